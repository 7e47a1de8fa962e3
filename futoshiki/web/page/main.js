// Starts the page, and ties the browser's events to it.
import { endNumber } from "./board/input.js";
import { closeLesson } from "./lessons/slides.js";
import { bundle } from "./lib/bundle.js";
import { quick } from "./lib/core.js";
import { render } from "./lib/dom.js";
import { loadOver } from "./lib/storage.js";
import { onUpdate, state, tell, update } from "./lib/store.js";
import { phrase } from "./lib/words.js";
import { catchUp, tick } from "./play/session.js";
import { openFile, openText } from "./shell/files.js";
import { SCREENS, drawPage } from "./shell/frame.js";
import { abandonJob, followAddress, puzzleShown } from "./shell/routes.js";
import { loadSettings } from "./shell/settings.js";

// Where the focus goes when its element is gone.
const FOCUS_HOME = `.curtain button, :is(.explain, .watch) .stepper .primary,
  :is(.play, .enter) :not(.paused) > .board [tabindex="0"]`;
const root = /** @type {HTMLElement} */ (document.getElementById("page"));
/** @type {WeakMap<Element, Element>} */
const followed = new WeakMap();
/** @type {unknown} */
let lastNews;

function draw() {
  const { lang, theme } = state.settings;
  const html = document.documentElement;
  // Setting either one, even to the same value, restyles every element.
  if (html.lang !== lang) html.lang = lang;
  if (html.dataset.theme !== theme) html.dataset.theme = theme;
  const dialog = root.querySelector("dialog");
  // Closed first, so that the focus goes back to where it was.
  if (!state.dialog) dialog?.close();
  const focused = document.activeElement;
  render(root, drawPage());
  if (!focused?.isConnected)
    /** @type {HTMLElement | null} */ (root.querySelector(FOCUS_HOME))?.focus({
      preventScroll: true,
    });
  if (state.dialog && !dialog?.open) dialog?.showModal();
  for (const list of root.querySelectorAll(".follows")) follow(list);
  showNews();
  const grid = document.activeElement?.closest("[role=grid]");
  /** @type {HTMLElement | undefined} */ (grid?.querySelector("[tabindex='0']"))?.focus({
    preventScroll: true,
  });
}

/** On a small screen, the status may be out of view when it has something to say. */
function showNews() {
  const { notice, screen, lesson, play } = state;
  const inPlay = screen === "play" && (lesson ?? play?.review.solved);
  const news = (notice?.tone !== "plain" && notice) || inPlay;
  if (news && news !== lastNews) root.querySelector(".status")?.scrollIntoView({ block: "end" });
  lastNews = news;
}

/**
 * Scrolls a list, but not the page, when another item becomes its current one.
 * @param {Element} list
 */
function follow(list) {
  const item = list.querySelector("[aria-current]");
  if (!(item instanceof HTMLElement) || followed.get(list) === item) return;
  followed.set(list, item);
  const [top, spare] = [item.offsetTop, list.clientHeight - item.offsetHeight];
  if (top < list.scrollTop || top > list.scrollTop + spare) list.scrollTop = top - spare / 2;
}

/** @param {Event} event */
const inField = ({ target }) =>
  target instanceof Element && target.matches("input, select, textarea");

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (state.dialog || inField(event) || event.altKey || !puzzleShown()) return;
  const key = event.ctrlKey || event.metaKey ? "" : event.key.toLowerCase();
  if (key === "?") update({ dialog: "help" });
  else if (key === "n") update({ dialog: "new" });
  else if (key === "escape") {
    abandonJob();
    if (state.screen === "play") closeLesson();
  } else if (!SCREENS[state.screen].onKey(event)) return;
  event.preventDefault();
}

/** @param {unknown} cause */
const fail = (cause) => tell("bad", phrase("failure", { cause: String(cause) }));

onUpdate(draw);
loadSettings();
update({ recipe: loadOver("recipe", state.recipe) });
addEventListener("error", (event) => fail(event.message));
addEventListener("unhandledrejection", (event) => fail(event.reason));
addEventListener("keydown", onKey);
for (const type of ["keydown", "click"]) addEventListener(type, endNumber);
addEventListener("storage", (event) =>
  event.key?.endsWith("/settings") ? loadSettings() : catchUp(),
);
addEventListener("pageshow", catchUp);
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  if (text && !inField(event)) openText(text);
});
addEventListener(
  "dragover",
  (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  openFile(file);
});
setInterval(tick, 1000);
if (bundle.installable) navigator.serviceWorker?.register("service-worker.js");

update({ names: await quick.call("names") });
addEventListener("hashchange", followAddress);
await followAddress();
