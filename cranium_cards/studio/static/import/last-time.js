// What was chosen when this file last went into its set.
import { el } from "../dom.js";
import { button } from "./parts.js";

/** @import { Recalled, Review, Settled, Wish } from "./shapes.js" */

/** @param {Recalled | null} last @returns {Partial<Wish>} */
export function asLastTime(last) {
  if (!last) return {};
  return last.fits ? { last_time: "same", settled: last.settled, target: last.target } : { last_time: "other" };
}

/** @param {Review} review */
export function lastTime(review) {
  if (review.wish.last_time === "other") {
    const text = "This file differs so much from last time that your choices were set aside. Check how it is read.";
    return el("div.import-doubt", {}, el("p", {}, text));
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
