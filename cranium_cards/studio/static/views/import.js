// Import: from a pasted list or a dropped file to cards. The server does all the reading, and writes only on confirming.
import { ask, holdPhoto, inTurn, Refusal } from "../api.js";
import { complaint, count, el, fill, takeDrops } from "../dom.js";
import { columnsPanel } from "../import/columns.js";
import { doubts } from "../import/doubts.js";
import { donePanel, endingPanel } from "../import/ending.js";
import { asLastTime, lastTime } from "../import/last-time.js";
import { optionsPanel, questions } from "../import/options.js";
import { button, redraw } from "../import/parts.js";
import { isPhoto, matchPhotos, photosPanel } from "../import/photos.js";
import { samples } from "../import/samples.js";
import { isLink, sourcePanel } from "../import/source.js";
import { freshWish, keepWish, keptWish, withoutStrays } from "../import/wish.js";
import { change, complain, set } from "../store.js";
import { starterNote } from "./start.js";

/** @import { Preview, Recalled, Review, Wish } from "../import/shapes.js" */
/** @import { OpenDeck, View } from "../store.js" */

const MOST_BYTES = 32 * 1024 * 1024;
const GONE = 410;

/** @param {OpenDeck} deck @returns {View} */
export function importView(deck) {
  if (deck.is_starter) {
    const note = starterNote("Your own deck can borrow its cards, and take in your list too.");
    return { element: el("section.panel.narrow", {}, el("h2", {}, "Import into a deck of your own"), note) };
  }
  const wish = keptWish(deck.id);
  /** @type {Preview | null} */
  let preview = null;
  /** @type {{label: string, wish: Wish, hasSheets: boolean} | null} */
  let done = null;
  /** @type {File[]} Those that came along with the file, until it is known which it names. */
  let earlyPhotos = [];
  let [wanted, shown, jobs] = [0, 0, 0];

  const source = sourcePanel(deck.desk.game !== "dark", { type, take, fetch: fetchLink, clear: startOver });
  const [trouble, status] = [el("div"), el("p.import-status", { role: "status" })];
  const results = el("div.import-results", { tabIndex: -1 });
  const [working, finished] = [el("div", {}, source.element, trouble, status, results), el("div")];
  const element = el("section.import", {}, working, finished);
  takeDrops(element, take);

  const look = inTurn(async () => {
    const turn = wanted;
    const { ticket, text } = wish.dropped;
    try {
      const isEmpty = !ticket && (!text.trim() || isLink(text));
      const answer = isEmpty ? null : await ask(`${deck.id}/import/preview`, wish);
      if (turn !== wanted) return;
      const settled = answer && withoutStrays(wish.settled, answer);
      if (settled) return want({ settled });
      preview = answer;
    } catch (error) {
      if (turn !== wanted) return;
      const isGone = error instanceof Refusal && error.status === GONE;
      if (isGone) want({ dropped: { ...wish.dropped, ticket: "" }, photos: {} });
      preview = null;
      fill(trouble, complaint(error), !isGone && button("Try again", () => want({})));
    }
    shown = turn;
    draw();
    if (preview?.plan && earlyPhotos.length) takePhotos(earlyPhotos.splice(0));
  });

  /** @param {Partial<Wish>} changes */
  function want(changes) {
    Object.assign(wish, changes);
    keepWish(deck.id, wish);
    wanted++;
    fill(trouble);
    drawState();
    look();
  }

  function drawState() {
    const isBusy = shown !== wanted || jobs > 0;
    [working.hidden, finished.hidden] = [!!done, !done];
    source.show(wish.dropped, preview?.can_be_text ? editAsText : null);
    results.ariaBusy = String(isBusy);
    status.textContent = isBusy ? "Reading…" : "";
  }

  function draw() {
    drawState();
    if (!preview) return redraw(results, null);
    const settle = (/** @type {Wish["settled"]} */ changes) => want({ settled: { ...wish.settled, ...changes } });
    /** @type {Review} */
    const review = { desk: deck.desk, preview, wish, want, settle, aimAt, takePhotos, editAsText, confirm };
    const parts = [lastTime, doubts, photosPanel, columnsPanel, questions, samples, optionsPanel, endingPanel];
    redraw(
      results,
      parts.map((part) => part(review)),
    );
  }

  /** @param {() => Promise<void>} job */
  async function whileBusy(job) {
    jobs++;
    drawState();
    try {
      await job();
    } catch (error) {
      complain(error);
    }
    jobs--;
    drawState();
  }

  /** @param {string} text */
  function type(text) {
    const base = text && wish.dropped.text ? wish : freshWish();
    want({ ...base, dropped: { ...base.dropped, text } });
  }

  function startOver() {
    [done, preview, earlyPhotos] = [null, null, []];
    want(freshWish());
    source.focus();
  }

  /** A mended file of the same name is read as the last one was. @param {string} name @param {string} ticket */
  async function open(name, ticket) {
    const dropped = { name, ticket, text: "" };
    const isMended = name === wish.dropped.name;
    const next = { ...(isMended ? wish : freshWish()), dropped };
    const last = isMended ? null : await recall(next);
    [done, preview] = [null, null];
    want({ ...next, ...asLastTime(last) });
    draw();
    results.focus({ preventScroll: true });
  }

  /** @param {Wish} next @returns {Promise<Recalled | null>} */
  function recall(next) {
    return ask(`${deck.id}/import/recall`, next);
  }

  /** Another set may have had this file read in another way. @param {Partial<Wish>} changes */
  function aimAt(changes) {
    want({ ...changes, retire_missing: false });
    if (wish.target === "") return;
    whileBusy(async () => {
      const last = await recall(wish);
      const wereAnothers = last && wish.last_time === "same";
      want({ ...(wereAnothers ? { settled: {} } : {}), ...asLastTime(last) });
    });
  }

  /** To a set that is behind its sheet, or else to a new one. @param {Wish["dropped"]} dropped */
  function takeAnotherSheet(dropped) {
    whileBusy(async () => {
      const next = { ...freshWish(), dropped };
      const last = await recall(next);
      goBack({ ...next, ...(last?.has_news ? asLastTime(last) : { target: "" }) });
    });
  }

  /** @param {File[]} files */
  function take(files) {
    const [file, ...others] = files.filter((each) => !isPhoto(each));
    if (!file) return takePhotos(files);
    if (others.length) return complain("Drop one list or spreadsheet at a time. Its photos can come along.");
    if (file.size > MOST_BYTES)
      return complain(`“${file.name}” is over the limit of 32 MB. Split it into several files.`);
    whileBusy(async () => {
      await open(file.name, await ask("import/file", file));
      earlyPhotos = files.filter(isPhoto);
    });
  }

  function fetchLink() {
    whileBusy(async () => {
      const { name, ticket, notes } = await ask("import/link", { link: wish.dropped.text });
      await open(name, ticket);
      if (notes.length) set({ said: { text: notes.join(" ") } });
    });
  }

  /** @param {File[]} files @param {string} [name] The one in the file that this photo stands for. */
  function takePhotos(files, name) {
    const missing = preview?.plan?.missing_photos ?? [];
    if (!missing.length) {
      return complain("No column here names a photo that is missing. To put a photo on a card, drop it under Cards.");
    }
    /** @type {[string, File][]} */
    const pairs = name ? [[name, files[0]]] : matchPhotos(missing, files);
    const spare = files.length - pairs.length;
    if (spare) complain(`${count(spare, "photo")} matched no missing name. “One by one” takes any photo.`);
    whileBusy(async () => {
      /** @type {Record<string, string>} */
      const photos = {};
      for (const [named, file] of pairs) {
        await holdPhoto(file).then((ticket) => Object.assign(photos, { [named]: ticket }), complain);
      }
      want({ photos: { ...wish.photos, ...photos } });
    });
  }

  function editAsText() {
    whileBusy(async () => {
      const text = (await ask(`${deck.id}/import/text`, wish)).replace(/\r\n?/g, "\n");
      const asCells = preview?.source?.sheets.length ? { sheets: [], separator: "\t" } : {};
      want({ dropped: { name: wish.dropped.name, ticket: "", text }, settled: { ...wish.settled, ...asCells } });
      source.focus();
    });
  }

  function confirm() {
    const plan = preview?.plan;
    if (!plan || shown !== wanted || jobs) return;
    const result = { label: plan.label, wish: { ...wish }, hasSheets: (preview?.source?.sheets.length ?? 0) > 1 };
    scrollTo(0, 0);
    whileBusy(async () => {
      await change("import/confirm", { ...wish, seen: plan.key }).catch((error) => {
        want({});
        throw error;
      });
      [done, preview] = [result, null];
      want(freshWish());
      drawDone();
      finished.querySelector("h2")?.focus();
    });
  }

  /** @param {Wish} earlier */
  function goBack(earlier) {
    done = null;
    want(earlier);
  }

  function drawDone() {
    if (!done) return;
    const { dropped } = done.wish;
    const back = done.hasSheets ? () => takeAnotherSheet(dropped) : null;
    redraw(finished, donePanel(done.label, deck, startOver, back));
  }

  want({});
  return {
    element,
    update(changed) {
      deck = changed;
      if (done && deck.redo === done.label) goBack(done.wish);
      else if (done) drawDone();
      else if (!jobs) want({});
    },
  };
}
