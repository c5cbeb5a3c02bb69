// Where the cards go, what that changes, and what comes next.
import { baseName, count, either, el, marked } from "../dom.js";
import { linkTo } from "../store.js";
import { button, chooser, folded, labelled, listOf, tick } from "./parts.js";

/** @import { Listed, Plan, Review, Update } from "./shapes.js" */

const FEW = 5;

/** @param {Review} review */
export function endingPanel(review) {
  const { preview, wish, confirm } = review;
  const { plan } = preview;
  if (!plan && !wish.target && !preview.target) return null;
  const label = preview.target ? "Update the set" : `Add ${plan ? count(plan.count, "card") : "the cards"}`;
  const obstacle = obstacleTo(plan);
  return el(
    "section.panel",
    {},
    destination(review),
    plan?.update && changes(review, plan.update),
    plan && forecast(review, plan),
    el(
      "div.toolbar.import-confirm",
      {},
      el("button.main", { onclick: confirm, disabled: !!obstacle, "data-key": "confirm" }, label),
      el("span.muted", {}, obstacle || "Nothing is saved until then, and Undo takes it all back."),
    ),
  );
}

/** @param {Plan | null} plan */
function obstacleTo(plan) {
  if (!plan) return "First settle what is marked in red above.";
  if (plan.needs_type) return "First choose how they are played, above.";
  return plan.changes_anything ? "" : "There is nothing to change.";
}

/** @param {Review} review */
function destination({ preview, desk, aimAt }) {
  const { plan, target } = preview;
  const sets = desk.sets.filter((set) => !plan || set.kind === plan.kind);
  const stem = (/** @type {string} */ file) => baseName(file).replace(/\.ya?ml$/i, "");
  const isShared = (/** @type {string} */ file) => sets.filter((set) => stem(set.file) === stem(file)).length > 1;
  /** @type {[string, string][]} */
  const options = sets.map(({ file, cards }) => [
    file,
    `${isShared(file) ? file : stem(file)} (${count(cards, "card")})`,
  ]);
  const newSet = `They become a new set${plan && !target ? `, “${plan.set}”` : ""}.`;
  const adding = [
    el("strong", {}, "Add"),
    el("small", {}, desk.has_deck_file ? newSet : "They join this set's cards."),
  ];
  const updating = [el("strong", {}, "Update"), el("small", {}, "These words replace a set's. Your own tags stay.")];
  const choose = (/** @type {string} */ file) => aimAt({ target: file });
  const likeliest = preview.own_sets.find((file) => sets.some((set) => set.file === file)) ?? sets[0]?.file;
  return el(
    "fieldset",
    {},
    el("legend", {}, "Where they go"),
    el(
      "div.import-tiles",
      {},
      tick("add", adding, !target, () => choose(""), "target"),
      sets.length > 0 && tick("update", updating, !!target, () => choose(likeliest), "target"),
    ),
    target && labelled("Set to update", chooser("set", options, target, choose)),
  );
}

/** @param {Review} review @param {Update} update */
function changes({ wish, want }, update) {
  /** @param {string} what @param {Listed<string>} cards */
  const part = (what, cards) =>
    cards.count > 0 && folded(what, `${count(cards.count, "card")} ${what}`, cards.count <= FEW, listOf(cards, String));
  const retiring = `Retire the ${count(update.missing.count, "missing card")}: kept, but no longer dealt`;
  return el(
    "div.import-changes",
    {},
    part("to add", update.added),
    part("to change", update.changed),
    part("in the set, but missing here", update.missing),
    update.missing.count > 0 && tick("retire", retiring, wish.retire_missing, (isOn) => want({ retire_missing: isOn })),
    part("retired in the set, and staying so", update.retired_here),
    update.unchanged > 0 && el("p.muted", {}, `${count(update.unchanged, "card stays", "cards stay")} the same.`),
  );
}

/** @param {Review} review @param {Plan} plan */
function forecast({ preview, want }, plan) {
  const { unprintable, unchecked, already_there: repeats, empty_slots: slots } = plan;
  const badRows = preview.bad_rows.count;
  const notes = [
    badRows > 0 && el("p", {}, `${count(badRows, "row")} will be left out, as listed above.`),
    unprintable.count > 0 &&
      folded(
        "unprintable",
        `${count(unprintable.count, "card")} won't print until mended`,
        unprintable.count <= FEW,
        listOf(unprintable, (text) => marked(`${text}.`)),
      ),
    unchecked > 0 &&
      el(
        "p",
        {},
        `Whether the last ${count(unchecked, "card")} will print is not checked yet. `,
        button("Check them all", () => want({ check_all: true })),
      ),
    repeats > 0 && el("p", {}, `${count(repeats, "of these is", "of these are")} in the deck already.`),
    slots.length > 0 && el("p", {}, `The deck will have no ${either(slots)} cards yet. It needs some to be printed.`),
  ].filter(Boolean);
  return notes.length > 0 && el("div.import-doubt", {}, notes);
}

/** @param {string} label @param {import("../store.js").Deck} deck @param {() => void} again @param {(() => void) | null} back */
export function donePanel(label, deck, again, back) {
  const errors = deck.problems.filter((problem) => problem.severity === "error").length;
  const link = (/** @type {string} */ view, /** @type {string} */ text) => el("a.button", { href: linkTo(view) }, text);
  return el(
    "section.panel.import-done",
    {},
    el("h2", { tabIndex: -1 }, label),
    el(
      "p",
      {},
      errors ? `Before it prints, the deck has ${count(errors, "problem")} to mend.` : "The deck is ready to print.",
    ),
    el(
      "div.toolbar",
      {},
      link("Cards", "See the cards"),
      errors > 0 && link("Problems", "See the problems"),
      link("Print", "Go to Print"),
      el("button.quiet", { onclick: again }, "Import more"),
      back && el("button.quiet", { onclick: back }, "Take another sheet of this file"),
    ),
  );
}
