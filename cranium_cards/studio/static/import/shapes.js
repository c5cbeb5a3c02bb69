// What the page and the server tell each other about an import. Only types are here.

/**
 * @typedef {object} Settled What the user has said about the file.
 * @property {string} [kind]
 * @property {Record<string, string>} [columns]
 * @property {Record<string, string>} [values]
 * @property {string} [encoding]
 * @property {string} [separator]
 * @property {boolean} [has_headings]
 * @property {string[]} [sheets]
 * @property {boolean} [keep_entities]
 * @property {string} [answers]
 * @property {string} [markup]
 * @property {string} [hidden_rows]
 * @property {boolean} [each_cell]
 * @property {string[]} [ignore]
 * @property {boolean} [as_it_stands]
 */

/**
 * @typedef {object} Wish
 * @property {{name: string, ticket: string, text: string}} dropped A file has a ticket.
 * @property {Settled} settled
 * @property {string | null} target The set to update; empty to add; null to go by the file's name.
 * @property {boolean} retire_missing
 * @property {Record<string, string>} photos Tickets, by the names in the file.
 * @property {boolean} check_all
 * @property {"" | "same" | "other"} last_time Whether the choices of the last import were recalled, or no longer fit.
 * @property {Settled | null} set_aside Those that no longer fit, if the file can be read with them.
 */

/**
 * @typedef {object} Recalled
 * @property {string | null} target
 * @property {Settled} settled
 * @property {boolean} is_whole
 * @property {Settled | null} all_the_same
 * @property {boolean} has_news
 */

/** @template T @typedef {{count: number, first: T[]}} Listed */
/** @typedef {{label: string, when?: string, settled?: Settled, control?: string}} Cure */
/** @typedef {{severity: string, rule: string, text: string, cures: Cure[], line: number, is_in_the_set: boolean}} Retold */
/** @typedef {{value: string, label: string, about: string, slot: string, is_performed: boolean}} Offer */
/** @typedef {{name: string, heading: string, number: number, field: string, label: string, is_guessed: boolean}} Column */

/**
 * @typedef {object} Controls
 * @property {{name: string, label: string, takes_several: boolean}[]} fields
 * @property {{name: string, about: string}[]} kinds
 * @property {Record<string, [string | boolean, string][]>} choices
 * @property {string} slot_key
 * @property {string[]} slots
 * @property {string} type_key
 * @property {Offer[]} types
 */

/**
 * @typedef {object} Table
 * @property {string} name
 * @property {boolean} has_headings
 * @property {string[]} above
 * @property {Column[]} columns
 * @property {{number: number, cells: string[]}[]} rows
 * @property {number} row_count
 */

/**
 * @typedef {object} Sample A card as it was understood.
 * @property {string} slot
 * @property {string} type
 * @property {string} text
 * @property {{text: string, is_right: boolean}[]} choices
 * @property {string} answer
 * @property {string} explanation
 * @property {string[]} pictures Empty for one that is missing.
 * @property {string[]} marks
 */

/** @typedef {Record<"added" | "changed" | "missing" | "retired_here", Listed<string>> & {unchanged: number}} Update */

/**
 * @typedef {object} Plan
 * @property {string} key
 * @property {string} label
 * @property {string} kind
 * @property {string} set
 * @property {number} count
 * @property {Sample[]} cards
 * @property {boolean} needs_type
 * @property {boolean} changes_anything
 * @property {Update | null} update
 * @property {number} already_there
 * @property {string[]} missing_photos
 * @property {Listed<string>} unprintable
 * @property {number} unchecked
 * @property {string[]} empty_slots
 */

/**
 * @typedef {object} Source
 * @property {string} encoding
 * @property {string} separator
 * @property {boolean} can_split
 * @property {boolean} is_rearranged
 * @property {boolean} has_hidden_rows
 * @property {{name: string, is_taken: boolean}[]} sheets
 */

/**
 * @typedef {object} Preview
 * @property {Controls} controls
 * @property {boolean} can_be_text
 * @property {Source | null} source
 * @property {Table[]} tables
 * @property {{name: string, cures: Cure[]} | ""} other_game
 * @property {Listed<Retold>} problems
 * @property {Listed<Retold>} bad_rows
 * @property {string[]} notes
 * @property {string} target
 * @property {string[]} own_sets Those that were made from a file of this name.
 * @property {Plan | null} plan
 */

/**
 * @typedef {object} Review What each part of the view is drawn from, and what it can do.
 * @property {import("../store.js").Desk} desk
 * @property {Preview} preview
 * @property {Readonly<Wish>} wish It is always the latest.
 * @property {(changes: Partial<Wish>) => void} want
 * @property {(changes: Settled) => void} settle
 * @property {(changes: Partial<Wish>) => void} aimAt
 * @property {(files: File[], name?: string) => void} takePhotos
 * @property {() => void} editAsText
 * @property {() => void} confirm
 */

export {};
