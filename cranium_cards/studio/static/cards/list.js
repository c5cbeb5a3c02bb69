// Every card of the deck, dealt or not, a page at a time.
import { ask, inTurn } from "../api.js";
import { count, el, fill, marked, messageOf, sentence } from "../dom.js";
import { kept } from "../store.js";
import { bulkBar } from "./bulk.js";
import { HIDDEN_WORDS, hueOf, inFormWords, labelOf } from "./rows.js";

/** @import { Form, Row } from "./rows.js" */
/** @typedef {{all: number, found: number, own_keys: string[], rows: Row[]}} Found */

const PAGE = 50;
const MOST_RECENT = 200;
const STATES = { own: "My own cards", undealt: "Not dealt", problems: "With problems" };

/**
 * @param {import("../store.js").OpenDeck} deck
 * @param {Form[]} forms
 * @param {(row: Row) => void} open
 */
export function cardList(deck, forms, open) {
  const memory = kept(deck.id, "list", { query: "", only: "", first: /** @type {string[]} */ ([]) });
  let { first } = memory.read();
  /** @type {Found} */
  let found = { all: 0, found: 0, own_keys: [], rows: [] };
  /** @type {Set<string>} */
  let ticked = new Set();
  /** @type {Map<string, HTMLElement>} */
  let items = new Map();
  let [most, openKey, showsSurprises, opensFirst] = [PAGE, "", false, false];

  const fieldNames = forms.flatMap((form) => form.fields.map((field) => field.name));
  const search = el("input", { type: "search", placeholder: "Search", "aria-label": "Search", oninput: searchAnew });
  const only = el("select", { "aria-label": "Show", onchange: searchAnew });
  const all = el("input", { type: "checkbox", onchange: tickAll });
  const allLabel = el("label", {}, all, el("span"));
  const status = el("span.muted", { role: "status" });
  const rows = el("ul.rows");
  const footer = el("div.toolbar");
  const bulk = bulkBar(forms, () => [...ticked], untick);
  const element = el(
    "div.listing",
    {},
    el("div.toolbar", {}, search, only),
    el("div.tally", {}, allLabel, status),
    bulk.element,
    rows,
    footer,
  );

  const refresh = inTurn(async () => {
    const asked = { query: search.value, only: only.value, first };
    memory.write(asked);
    try {
      found = await ask(`${deck.id}/cards`, { ...asked, most });
      ticked = new Set(found.own_keys.filter((key) => ticked.has(key)));
      draw();
      if (opensFirst && asked.query === search.value && found.rows.length) open(found.rows[0]);
      if (asked.query === search.value) opensFirst = false;
    } catch (error) {
      fill(status, marked(messageOf(error)));
    }
  });

  function searchAnew() {
    most = PAGE;
    refresh();
  }

  // A changed card has a new key, so only the cards that a change passed over would stay ticked.
  function untick() {
    ticked = new Set();
    drawMarks();
    search.focus({ preventScroll: true });
  }

  function tickAll() {
    ticked = new Set(all.checked ? found.own_keys : []);
    draw();
  }

  function draw() {
    const some = found.found < found.all ? `${found.found.toLocaleString("en")} of ` : "";
    status.textContent = `${some}${count(found.all, "card")} · ${deck.desk.dealt.toLocaleString("en")} to print`;
    const focused = [...rows.children].findIndex((item) => item.contains(document.activeElement));
    const named = found.rows.map(
      (row) => /** @type {const} */ ([JSON.stringify([row, showsSurprises, deck.desk.colors]), row]),
    );
    items = new Map(named.map(([name, row]) => [name, items.get(name) ?? item(row)]));
    const wanted = [...items.values()];
    for (const old of [...rows.children]) if (!wanted.includes(/** @type {HTMLElement} */ (old))) old.remove();
    wanted.forEach((each, index) => {
      if (rows.children[index] !== each) rows.insertBefore(each, rows.children[index] ?? null);
    });
    if (focused >= 0 && !rows.contains(document.activeElement))
      (wanted[focused] ?? wanted.at(-1))?.querySelector("button")?.focus();
    drawMarks();
    drawFooter();
  }

  function drawMarks() {
    for (const each of items.values()) {
      each.ariaCurrent = each.dataset.key === openKey ? "true" : null;
      Object.assign(each.querySelector("input") ?? {}, { checked: ticked.has(each.dataset.key ?? "") });
    }
    all.checked = ticked.size > 0 && ticked.size === found.own_keys.length;
    all.indeterminate = ticked.size > 0 && !all.checked;
    allLabel.hidden = !found.own_keys.length;
    fill(allLabel.children[1], `Tick all ${found.own_keys.length.toLocaleString("en")}`);
    bulk.update();
  }

  function drawFooter() {
    const showMore = () => {
      most += 4 * PAGE;
      rows.lastElementChild?.querySelector("button")?.focus();
      refresh();
    };
    const showSurprises = () => {
      showsSurprises = true;
      draw();
    };
    fill(
      footer,
      !found.found && el("p.muted", {}, found.all ? "No card matches." : "Your cards will be listed here."),
      found.found > found.rows.length && el("button", { onclick: showMore }, "Show more"),
      !showsSurprises &&
        found.rows.some((row) => row.is_surprise) &&
        el("button", { onclick: showSurprises }, "Show the surprises"),
    );
  }

  /** @param {Row} row */
  function item(row) {
    const isHidden = row.is_surprise && !showsSurprises;
    const words = isHidden ? HIDDEN_WORDS : row.text;
    const tick = el("input", { type: "checkbox", "aria-label": `Tick ${words}` });
    tick.onchange = () => {
      if (!ticked.delete(row.key)) ticked.add(row.key);
      drawMarks();
    };
    const where = row.number ? `Card ${row.number}` : sentence(row.unused);
    const labels = [...new Set([row.slot, ...row.labels])].filter(Boolean).map((label) => label.replaceAll("_", " "));
    const facts = [where, ...labels, row.has_picture && "photo", !row.is_own && "starter"].filter(Boolean);
    const [problem] = isHidden ? [] : row.problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
    const onclick = () => (!isHidden || confirm("Look at this surprise?")) && open(row);
    return el(
      `li${row.number ? "" : ".undealt"}`,
      { "data-key": row.key, style: hueOf(deck.desk, row.slot) },
      row.is_own ? el("label", {}, tick) : el("span"),
      el(
        "button",
        { onclick },
        el(isHidden ? "em" : "span.words", { dir: "auto" }, words),
        el("small", {}, facts.join(" · ")),
        problem && el(`small.${problem.severity}`, {}, inFormWords(problem.message, fieldNames)),
      ),
    );
  }

  /** @param {import("../store.js").OpenDeck} next */
  function update(next) {
    deck = next;
    refresh();
  }

  /** @param {string} query @param {boolean} opens Whether to open the first card that is found. */
  function find(query, opens) {
    [search.value, only.value, opensFirst] = [query, "", opens];
    searchAnew();
  }

  /** @param {string} key */
  function opened(key) {
    openKey = key;
    drawMarks();
  }

  /** @param {string} key */
  function added(key) {
    first = [key, ...first].slice(0, MOST_RECENT);
    refresh();
  }

  const slots = Object.keys(deck.desk.slots).map((slot) => [slot, labelOf(slot)]);
  const choices = [["", "All cards"], ...slots, ...Object.entries(STATES)];
  fill(
    only,
    choices.map(([value, label]) => el("option", { value }, label)),
  );
  [search.value, only.value] = [memory.read().query, memory.read().only];
  refresh();
  return { element, update, find, opened, added };
}
