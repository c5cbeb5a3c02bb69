// A control for everything that the command's flags settle.
import { el, marked, sentence } from "../dom.js";
import { chooseKind, forgetting } from "./last-time.js";
import { chooser, folded, labelled, tick } from "./parts.js";

/** @import { Review, Settled, Offer } from "./shapes.js" */

const GUESS = "Work it out";

/** What has to be asked, or is too easily missed among the options. @param {Review} review */
export function questions(review) {
  return [sheets(review), kinds(review), howPlayed(review)];
}

/** @param {Review} review */
function sheets({ preview, wish, settle }) {
  const all = preview.source?.sheets ?? [];
  if (all.length < 2 && all.every((sheet) => sheet.is_taken)) return null;
  const taken = wish.settled.sheets?.length ? wish.settled.sheets : all.filter((s) => s.is_taken).map((s) => s.name);
  const ticks = all.map(({ name }) => {
    const turn = (/** @type {boolean} */ isOn) =>
      settle({ sheets: isOn ? [...taken, name] : taken.filter((other) => other !== name) });
    return tick(`sheet ${name}`, name, taken.includes(name), turn);
  });
  return el("fieldset.panel", {}, el("legend", {}, "Sheets to take"), el("div.import-row", {}, ticks));
}

/** @param {Review} review */
function kinds(review) {
  const { preview, wish, desk } = review;
  const { controls, plan, tables } = preview;
  if (controls.kinds.length < 2 || !desk.has_deck_file || !tables.length || preview.other_game) return null;
  const ticks = controls.kinds.map(({ name, about }) => {
    const label = [el("strong", {}, `${sentence(name)} cards`), el("small", {}, about)];
    const choose = () => chooseKind(review, { ...wish.settled, kind: name });
    return tick(`kind ${name}`, label, name === (plan?.kind ?? wish.settled.kind), choose, "kind");
  });
  return el("fieldset.panel", {}, el("legend", {}, "Kind of card"), el("div.import-tiles", {}, ticks));
}

/** @param {Review} review */
function howPlayed(review) {
  const { preview, wish, desk } = review;
  const { types, type_key: key } = preview.controls;
  const chosen = wish.settled.values?.[key];
  const performed = types.filter((type) => type.is_performed);
  const hasQuestions = preview.tables.some((table) => table.columns.some((column) => column.field === "prompt"));
  const wasAsked = !hasQuestions && performed.some((type) => type.value === chosen);
  if (!preview.plan?.needs_type && !wasAsked) return null;
  const tile = (/** @type {Offer} */ { value, label: name, about, slot }) => {
    const dots = (slot ? [slot] : preview.controls.slots).map((each) =>
      el("i.import-dot", { style: { background: `rgb(${desk.colors[each]})` } }),
    );
    const label = [el("strong", {}, name, dots), el("small", {}, `${sentence(slot || "any colour")}. ${about}`)];
    return tick(`type ${name}`, label, value === chosen, () => giveAll(review, key, value), "type");
  };
  return el(
    `fieldset.panel${chosen ? "" : ".import-asking"}`,
    {},
    el("legend", {}, "How are these played?"),
    el("p.muted", {}, "They have no questions, so one player performs each, and the team guesses."),
    el("div.import-tiles", {}, performed.map(tile)),
  );
}

/** @param {Review} review @param {string} key @param {string | undefined} value */
function giveAll({ wish, settle }, key, value) {
  const { [key]: _, ...others } = wish.settled.values ?? {};
  settle({ values: value ? { ...others, [key]: value } : others });
}

/** @param {Review} review */
export function optionsPanel(review) {
  const { preview, wish, settle } = review;
  const { source, controls, notes, plan } = preview;
  const { settled } = wish;
  /** After some changes there are other columns. @param {Settled} changes */
  const reread = (changes) => settle({ ...changes, columns: {} });
  /** @param {keyof Settled} name @param {string} label @param {(changes: Settled) => void} apply */
  const choice = (name, label, apply = settle) => {
    /** @type {[unknown, string][]} */
    const options = [[undefined, GUESS], ...controls.choices[name]];
    if (!options.some(([value]) => value === settled[name])) options.push([settled[name], `Split at ${settled[name]}`]);
    return labelled(
      label,
      chooser(name, options, settled[name], (value) => apply({ [name]: value })),
    );
  };
  /** @param {keyof Settled} name @param {string} label @param {(changes: Settled) => void} apply */
  const flag = (name, label, apply) => tick(name, label, !!settled[name], (isOn) => apply({ [name]: isOn }));
  const canSplit = source?.can_split ?? true;
  const isTextFile = wish.dropped.ticket && (!source || source.encoding);
  const isSettled = Object.values(settled).some((value) => value !== undefined);
  const fields = el(
    "div.import-fields",
    {},
    forAll(review),
    choice("has_headings", "Headings", reread),
    controls.fields.some(({ name }) => name === "choices") && choice("answers", "How answers point to choices"),
    canSplit && [choice("separator", "Columns", reread), otherSign(reread)],
    (source?.has_hidden_rows || settled.hidden_rows) && choice("hidden_rows", "Hidden rows"),
    choice("markup", "Web code and numbering"),
    isTextFile && choice("encoding", "Alphabet, if letters look wrong", reread),
  );
  return el(
    "section.panel",
    {},
    folded(
      "options",
      "How it is read",
      !plan && !preview.other_game,
      fields,
      el(
        "div.import-row",
        {},
        flag("each_cell", "Make a card of every cell", reread),
        (source?.is_rearranged || settled.as_it_stands) && flag("as_it_stands", "Keep the columns as they are", reread),
        flag("keep_entities", "Keep codes such as &amp; as typed", settle),
      ),
      isSettled && wish.last_time !== "same" && forgetting(review),
    ),
    notes.map((note) => el("p.muted", {}, marked(`${note}.`))),
  );
}

/** @param {Review} review */
function forAll(review) {
  const { slot_key: slotKey, slots, type_key: typeKey, types } = review.preview.controls;
  /** @param {string} key @param {string} label @param {[string | undefined, string][]} options */
  const field = (key, label, options) =>
    labelled(
      label,
      chooser(key, options, review.wish.settled.values?.[key], (value) => giveAll(review, key, value)),
    );
  /** @type {(name: string) => [string, string]} */
  const option = (name) => [name, sentence(name)];
  /** @type {(offer: Offer) => [string, string]} */
  const offered = ({ value, label }) => [value, label];
  return [
    slotKey &&
      field(slotKey, "Colour, where none is given", [
        [undefined, GUESS],
        ["spread", "Spread them evenly"],
        ...slots.map(option),
      ]),
    typeKey && field(typeKey, "Activity, where none is given", [[undefined, GUESS], ...types.map(offered)]),
  ];
}

/** @param {(changes: Settled) => void} reread */
function otherSign(reread) {
  const pattern = String.raw`[^"]|[^\p{L}\p{N}_"]{2,8}`;
  const input = el("input", { type: "text", pattern, title: "Signs only, such as = or ->", "data-key": "sign" });
  input.onchange = () => input.value && input.reportValidity() && reread({ separator: input.value });
  return labelled("Or split at another sign", input);
}
