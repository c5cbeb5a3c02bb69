// The owner's side: the code that friends scan, and the suggestions that wait.
import { ask, inTurn } from "../api.js";
import { complaint, count, el, eventually, fill } from "../dom.js";
import { change, complain, kept } from "../store.js";
import { starterNote } from "./start.js";
import { suggestionWords } from "./suggest.js";

/** @import { Form, Values } from "./suggest.js" */
/** @typedef {{address: string, url: string, picture: string}} Code */
/** @typedef {{waiting: number, stamp: string, unread: Record<string, string>}} Tally */
/** @typedef {{id: string, form: Form, values: Values, name: string, is_repeat: boolean, misfit: string}} Suggestion */
/** @typedef {{added: number, repeats: number, held: number, undealt: number}} Intake */

const WATCH_MS = 1500;

/** @param {import("../store.js").OpenDeck} deck @returns {import("../store.js").View} */
export function friendsView(deck) {
  const inbox = deck.is_starter
    ? { element: starterNote("Friends can play it, but can't add to it.") }
    : inboxView(deck);
  const invite = eventually("Making the code…", async () => invitation(deck, await ask(`${deck.id}/friends/codes`)));
  const element = el(
    "div.friends",
    {},
    el("section.friends-panel", {}, el("h2", {}, "Invite your friends"), invite),
    el("section.friends-panel", {}, el("h2", {}, "Suggestions"), inbox.element),
  );
  return { update() {}, ...inbox, element };
}

/** @param {import("../store.js").OpenDeck} deck @param {Code[] | null} codes */
function invitation(deck, codes) {
  if (!codes) {
    return [
      el("p", {}, "Friends can suggest cards and play from their phones. For now, only this computer is let in."),
      el(
        "ol",
        {},
        el("li", {}, "In the window where you started the studio, press ", el("kbd", {}, "Ctrl+C"), "."),
        el(
          "li",
          {},
          "Start it again, adding ",
          el("kbd", {}, "--share"),
          " at the end:",
          el("kbd.command", {}, "cranium-cards studio --share"),
        ),
        el("li", {}, "Come back to Friends in the page that opens, for a code that they can scan."),
      ),
    ];
  }
  if (!codes.length)
    return el("p", {}, "This computer is on no network. Join your friends' Wi-Fi, and reload this page.");
  const memory = kept(deck.id, "address", { address: "" });
  const chosen = codes.find(({ address }) => address === memory.read().address) ?? codes[0];
  const shown = el("figure.friends-code");
  const show = (/** @type {Code} */ { address, url, picture }) => {
    memory.write({ address });
    fill(shown, el("img", { src: picture, alt: `QR code for ${address}` }), el("figcaption", {}, el("code", {}, url)));
  };
  const choice = (/** @type {Code} */ code) => {
    const radio = el("input", { type: "radio", name: "address", checked: code === chosen, onchange: () => show(code) });
    return el("label", {}, radio, code.address);
  };
  show(chosen);
  return [
    el("p", {}, "On the same Wi-Fi as this computer, they scan this with their phone's camera."),
    shown,
    codes.length > 1 && [
      el("p", {}, "If it doesn't open, try another of this computer's addresses. One may be a VPN's."),
      el("div.friends-choices", { role: "radiogroup", ariaLabel: "Network address" }, codes.map(choice)),
    ],
    el("p.muted", {}, "Whoever has the code can suggest cards and play, but can't change your deck."),
  ];
}

/** @param {Intake} intake */
function summary({ added, repeats, held, undealt }) {
  const those = (/** @type {number} */ number) => (number === 1 ? "1 is" : `${number} are`);
  return [
    added > 0 && `Added ${count(added, "card")}. `,
    undealt > 0 &&
      `${those(undealt)} not dealt yet: the deck limits or picks its cards, or lacks others to share a card with. `,
    repeats > 0 && `Left out ${count(repeats, "repeat")} of what the deck has. `,
    held > 0 && `${those(held)} still waiting, as the deck would no longer print.`,
  ];
}

/** @param {import("../store.js").OpenDeck} deck */
function inboxView(deck) {
  const [tally, outcome] = [el("p.friends-count", { role: "status", tabIndex: -1 }), el("p", { role: "status" })];
  const [trouble, list] = [el("div"), el("ul.suggestions")];
  const explanation = el("p.muted");
  const look = el("button", { onclick: toggle });
  const takeUnseen = el("button.main", { onclick: () => decide("take-unseen", []) }, "Take them all unseen");
  const acceptAll = el("button.main", { onclick: () => decide("accept", listed) }, "Accept them all");
  const actions = el("div", { hidden: true }, el("div.toolbar", {}, look, takeUnseen, acceptAll), explanation);
  /** @type {string[]} */
  let listed = [];
  let { version } = deck;
  let [isLooking, isBusy, drawn] = [false, false, ""];

  const refresh = inTurn(async () => {
    try {
      /** @type {Tally} */
      const now = await ask(`${deck.id}/friends`);
      if (!now.waiting) isLooking = false; // or the next to come in would show unasked
      const wanted = JSON.stringify([now, isLooking, version]);
      if (wanted === drawn) return;
      const suggestions = isLooking ? await ask(`${deck.id}/friends/suggestions`) : [];
      draw(now, isLooking ? suggestions : []);
      drawn = wanted;
    } catch (error) {
      if (drawn !== String(error)) fill(trouble, complaint(error));
      drawn = String(error);
    }
  });

  /** @param {Tally} now @param {Suggestion[]} suggestions */
  function draw({ waiting, unread }, suggestions) {
    fill(
      tally,
      waiting ? [el("strong", {}, waiting), " waiting"] : "None is waiting. They appear here as they come in.",
    );
    [actions.hidden, takeUnseen.hidden, acceptAll.hidden] = [!waiting, isLooking, !isLooking];
    look.textContent = isLooking ? "Hide them" : "Look at them";
    explanation.textContent = isLooking
      ? ""
      : "Their words stay hidden until you look. Taken unseen, they are a surprise for you too.";
    fill(
      trouble,
      Object.entries(unread).map(([file, why]) => el("p.complaint", {}, el("kbd", {}, file), ` ${why}.`)),
    );
    const focused = list.contains(document.activeElement) ? document.activeElement?.id : "";
    listed = suggestions.map(({ id }) => id);
    fill(list, suggestions.map(row));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  /** @param {Suggestion} suggestion */
  function row({ id, form, values, name, is_repeat, misfit }) {
    /** @param {string} way @param {string} label */
    const button = (way, label) =>
      el("button", { id: `${way}-${id}`, "aria-describedby": `words-${id}`, onclick: () => decide(way, [id]) }, label);
    return el(
      "li",
      {},
      el(
        "div",
        { id: `words-${id}` },
        el("p.muted", {}, form.title, name && [" · from ", el("bdi", {}, name)]),
        suggestionWords(form, values),
        misfit && el("p.complaint", {}, misfit),
        is_repeat && el("p.friends-repeat", {}, "The deck has this already, or it is higher up in this list."),
      ),
      el("div.toolbar", {}, !(misfit || is_repeat) && button("accept", "Accept"), button("reject", "Reject")),
    );
  }

  function toggle() {
    isLooking = !isLooking;
    refresh();
  }

  /** @param {string} way @param {string[]} ids */
  async function decide(way, ids) {
    if (isBusy) return;
    isBusy = takeUnseen.disabled = acceptAll.disabled = true;
    const position = listed.indexOf(ids[0]);
    const [following] = [...listed.slice(position + 1), ...listed.slice(0, position).reverse()];
    try {
      /** @type {Intake | null} */
      const intake = await change(`friends/${way}`, { ids });
      fill(outcome, intake && summary(intake));
    } catch (error) {
      complain(error);
    }
    await refresh();
    isBusy = takeUnseen.disabled = acceptAll.disabled = false;
    const next = ids.length === 1 ? document.getElementById(`${way}-${following}`) : null;
    (next ?? tally).focus({ preventScroll: true });
  }

  const watching = setInterval(() => document.hidden || refresh(), WATCH_MS);
  refresh();
  return {
    element: el("div", {}, tally, outcome, actions, list, trouble),
    /** @param {import("../store.js").OpenDeck} fresh */
    update(fresh) {
      version = fresh.version;
      if (fresh.redo) fill(outcome);
      refresh();
    },
    close: () => clearInterval(watching),
  };
}
