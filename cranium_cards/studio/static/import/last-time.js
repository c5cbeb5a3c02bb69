// What was chosen when this file last went into its set.
import { el } from "../dom.js";
import { button } from "./parts.js";

/** @import { Recalled, Review, Settled, Wish } from "./shapes.js" */

/** Another way to count gives cards that look just as right. @type {Record<string, string>} */
const ANSWERS = { "from-0": "0 meant the first choice", "from-1": "1 meant the first choice" };

/** @param {Recalled | null} last @returns {Partial<Wish>} */
export function asLastTime(last) {
  if (!last) return {};
  const { settled, target, is_whole: isWhole, all_the_same: setAside } = last;
  const state = !isWhole ? "other" : Object.keys(settled).length ? "same" : "";
  return { ...(target ? { settled, target } : {}), last_time: state, set_aside: setAside };
}

/** @param {Review} review */
export function lastTime(review) {
  if (review.wish.last_time === "other") {
    const settled = review.wish.set_aside;
    const then = settled?.answers && settled.answers !== review.wish.settled.answers && ANSWERS[settled.answers];
    const check = then ? `Last time ${then}, so check the answers.` : "Check the cards.";
    const text = `This file differs so much from last time that some of your choices were set aside. ${check}`;
    const use = settled && button("Use them all the same", () => review.want({ settled, last_time: "same" }));
    return el("div.import-doubt", {}, el("p", {}, text), use && el("div.toolbar", {}, use));
  }
  return (
    review.wish.last_time === "same" &&
    el("div.panel.toolbar", {}, el("span", {}, "Your choices from last time are back."), forgetting(review))
  );
}

/** @param {Review} review */
export const forgetting = ({ want }) => button("Forget my choices", () => want({ settled: {}, last_time: "" }));

/** Last time's choices were for a set of the other kind. @param {Review} review @param {Settled} settled */
export function chooseKind({ wish, aimAt }, settled) {
  const own = wish.last_time === "same" ? { kind: settled.kind } : settled;
  aimAt({ settled: own, target: wish.target && null, last_time: "" });
}
