// What was pasted or dropped, and what the user has said about it. It outlasts a reload, and follows to another deck.
import { kept } from "../store.js";

/** @import { Preview, Settled, Wish } from "./shapes.js" */

const MOST_CHARACTERS_KEPT = 1_000_000; // a browser's storage is small

/** @returns {Wish} */
export const freshWish = () => ({
  dropped: { name: "", ticket: "", text: "" },
  settled: {},
  target: null,
  retire_missing: false,
  photos: {},
  check_all: false,
  last_time: "",
  set_aside: null,
});

const storage = kept("any deck", "import", { deckId: "", wish: freshWish() });

/** @param {string} deckId @returns {Wish} */
export function keptWish(deckId) {
  const last = storage.read();
  return { ...freshWish(), ...(last.deckId === deckId ? last.wish : { dropped: last.wish.dropped }) };
}

/** @param {string} deckId @param {Wish} wish */
export function keepWish(deckId, wish) {
  storage.write({ deckId, wish: wish.dropped.text.length > MOST_CHARACTERS_KEPT ? freshWish() : wish });
}

/**
 * After an edit, a choice may be about a column or a sheet that has gone, and so have no control.
 * @param {Settled} settled
 * @param {Preview} preview
 * @returns {Settled | null} Null if there is none such.
 */
export function withoutStrays(settled, { plan, source, tables }) {
  if (plan || !source) return null;
  const sheets = (settled.sheets ?? []).filter((name) => source.sheets.some((sheet) => sheet.name === name));
  if (sheets.length < (settled.sheets?.length ?? 0)) return { ...settled, sheets };
  const names = tables.flatMap((table) => table.columns).flatMap((each) => [each.name, String(each.number)]);
  const chosen = Object.entries(settled.columns ?? {});
  const columns = chosen.filter(([name]) => names.includes(name));
  return columns.length < chosen.length ? { ...settled, columns: Object.fromEntries(columns) } : null;
}
