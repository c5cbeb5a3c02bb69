import { cardsView } from "./cards.js";
import { ask, count, el, fill, marked, sentence } from "./dom.js";
import { playView } from "./play.js";
import { playtestView } from "./playtest.js";
import { problemList, problemsView } from "./problems.js";
import { sheetsView } from "./sheets.js";

// A view takes the deck and returns its element, and `update` if it can follow a change by itself.
const VIEWS = { Cards: cardsView, Sheets: sheetsView, Problems: problemsView, Playtest: playtestView, Play: playView };
const WATCH_MS = 100;
const LIST_MS = 2000;

const [chooser, nav, notice, main] = ["#deck", "nav", "#notice", "main"].map((name) => document.querySelector(name));
let decks = [];
let deck = null;
let view = null;
let isOffline = false;
let listedAt = 0;

function route() {
  const [id, name] = location.hash.slice(1).split("/");
  const [known] = [id, deck?.id].flatMap((wanted) => decks.filter((each) => each.id === wanted));
  return { id: (known ?? decks[0]).id, name: name in VIEWS ? name : "Cards" };
}

function pointLinks() {
  const { id, name } = route();
  for (const link of nav.children) {
    link.href = `#${id}/${link.dataset.view}`;
    link.ariaCurrent = link.dataset.view === name ? "page" : null;
  }
}

function show(isUpdate) {
  const { id, name } = route();
  chooser.value = id;
  document.title = `${deck.edition?.name ?? deck.file} · ${name}`;
  pointLinks();
  nav.querySelector(".badge").textContent = deck.problems.length || "";
  showErrors(name);
  // Until a view is drawn anew it is short, and the page would jump to its top.
  main.style.minHeight = isUpdate && scrollY ? `${scrollY + innerHeight - main.offsetTop}px` : "";
  if (isUpdate && view?.update) return view.update(deck);
  view?.close?.();
  view = deck.edition || name === "Problems" ? VIEWS[name](deck) : null;
  fill(main, view?.element);
}

function showErrors(name) {
  const errors = deck.problems.filter((problem) => problem.severity === "error");
  const heading = count(errors.length, "error") + (deck.edition ? ". These are the last good cards." : " to mend.");
  const isShown = errors.length > 0 && name !== "Problems";
  fill(notice, isShown && el("div.errors", {}, el("strong", {}, heading), problemList(errors.slice(0, 3))));
}

async function load() {
  const { id } = route();
  const loaded = { id, ...(await ask(id)) };
  if (id !== route().id) return;
  const isUpdate = deck?.id === id;
  deck = loaded;
  show(isUpdate);
}

async function watch() {
  try {
    if (!decks.length || isOffline || (!document.hidden && Date.now() - listedAt > LIST_MS)) await listDecks();
    const { id } = route();
    if (!document.hidden || !deck) {
      if (isOffline || deck?.id !== id || (await ask(`${id}/version`)) !== deck.version) await load();
      isOffline = false;
    }
  } catch (error) {
    const message = el("div.errors", {}, marked(sentence(error.message)));
    if (notice.textContent !== message.textContent) fill(notice, message);
    isOffline = true;
  }
  setTimeout(watch, isOffline || route().name === "Play" ? 10 * WATCH_MS : WATCH_MS);
}

async function listDecks() {
  const found = await ask("decks");
  listedAt = Date.now();
  if (JSON.stringify(found) === JSON.stringify(decks)) return;
  decks = found;
  const label = ({ name, file }) => (decks.filter((each) => each.name === name).length > 1 ? file : name);
  fill(chooser, decks.map((each) => el("option", { value: each.id }, label(each))));
  chooser.value = route().id;
}

fill(nav, Object.keys(VIEWS).map((name) => el("a", { "data-view": name }, name, name === "Problems" && el("span.badge"))));
// What gets the focus must not scroll to behind the errors.
new ResizeObserver(() => (document.documentElement.style.scrollPaddingTop = `${notice.offsetHeight + 8}px`)).observe(notice);
chooser.onchange = () => {
  location.hash = `${chooser.value}/${route().name}`;
  pointLinks(); // at once, as a large deck takes a while to load
};
window.onhashchange = () => (deck?.id === route().id ? show(false) : load());
watch();
