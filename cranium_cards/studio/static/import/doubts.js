// What is in the way of an import, or may be wrong with it, each with its cures.
import { count, el, marked, sentence } from "../dom.js";
import { linkTo } from "../store.js";
import { chooseKind } from "./last-time.js";
import { button, controlIn, folded, listOf } from "./parts.js";

/** @import { Cure, Retold, Review } from "./shapes.js" */

const FEW = 3;

/** @param {Review} review */
export function doubts(review) {
  const { problems, bad_rows: badRows, plan } = review.preview;
  const more = problems.count - problems.first.length;
  const cures = new Map(badRows.first.flatMap((row) => row.cures).map((cure) => [cure.label, cure]));
  return [
    otherGame(review),
    problems.first.map((problem) => doubt(review, problem)),
    more > 0 && el("p.muted", {}, `And ${count(more, "more warning")}.`),
    badRows.count > 0 &&
      el(
        "div.import-doubt",
        {},
        folded(
          "bad rows",
          `${count(badRows.count, "row makes", "rows make")} no card${plan ? ", and will be left out" : ""}`,
          badRows.count <= FEW,
          listOf(badRows, ({ text }) => marked(`${sentence(text)}.`)),
        ),
        buttons(review, [...cures.values()], true),
      ),
  ];
}

/** @param {Review} review @param {Retold} problem */
function doubt(review, { severity, rule, text, cures, line, is_in_the_set: isInTheSet }) {
  const isError = severity === "error";
  const isMedia = rule === "lost-media";
  return el(
    `div.import-doubt${isError ? ".stops" : ""}`,
    isError ? { role: "alert" } : {},
    el("p", {}, line > 0 && `Line ${line}: `, marked(`${sentence(text)}${text.endsWith("?") ? "" : "."}`)),
    isMedia && !cures.length && el("p.muted", {}, "Afterwards, you can drop a photo on any card under Cards."),
    isInTheSet && !isError && el("p.muted", {}, "Later, you can edit a card, retire it or bring it back under Cards."),
    buttons(review, cures, !cures.length && !isMedia && !isInTheSet),
  );
}

/** @param {Review} review */
function otherGame(review) {
  const { preview, desk } = review;
  if (!preview.other_game) return null;
  const [theirs, ours] = [sentence(preview.other_game.name), sentence(desk.game)];
  const why = preview.controls.type_key
    ? `These look like cards for the game ${theirs}, and this deck is for ${ours}.`
    : `This looks like a quiz, and ${ours} has no questions: each of its cards holds one thing to perform.`;
  return el(
    "div.import-doubt.stops",
    { role: "alert" },
    el("p", {}, el("strong", {}, why)),
    el(
      "p",
      {},
      `To keep it all, start a deck for ${theirs} and come back to Import: it will be waiting. `,
      "Or take just one column into this deck.",
    ),
    el(
      "div.toolbar",
      {},
      el("a.button", { href: linkTo("Start") }, `Start a deck for ${theirs}`),
      preview.other_game.cures.map((cure) => cureButton(review, cure)),
    ),
  );
}

/** @param {Review} review @param {Cure[]} cures @param {boolean} isInTheFile Then it is mended there. */
function buttons(review, cures, isInTheFile) {
  const edit = isInTheFile && review.preview.can_be_text && button("Mend it here", review.editAsText);
  const all = [...cures.map((cure) => cureButton(review, cure)), edit].filter(Boolean);
  return all.length > 0 && el("div.toolbar", {}, all);
}

/** @param {Review} review @param {Cure} cure */
function cureButton(review, { label, when, settled, control }) {
  const onclick = () => {
    if (control) leadTo(control);
    else if (settled?.kind && settled.kind !== review.wish.settled.kind) chooseKind(review, settled);
    else review.want({ settled: settled ?? {} });
  };
  return el("button.import-cure", { onclick, "data-key": label }, when && el("small", {}, `${when}: `), label);
}

/** @param {string} key */
function leadTo(key) {
  const control = controlIn(document, key);
  control?.closest("details")?.setAttribute("open", "");
  control?.focus();
}
