// Starts the page, and ties the browser's events to it.
import { bundle } from "./lib/bundle.js";
import { quick } from "./lib/core.js";
import { render } from "./lib/dom.js";
import { loadOver } from "./lib/storage.js";
import { onUpdate, state, tell, update } from "./lib/store.js";
import { loadWords, phrase } from "./lib/words.js";
import { catchUp, tick } from "./play/session.js";
import { loadCollections } from "./shell/collections.js";
import { openFile, openText } from "./shell/files.js";
import { drawPage } from "./shell/frame.js";
import { focusHome, inText, listenToKeys } from "./shell/keys.js";
import { followAddress } from "./shell/routes.js";
import { scrollToNews } from "./shell/scrolling.js";
import { loadSettings } from "./shell/settings.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));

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
  if (!focused?.isConnected) focusHome();
  if (state.dialog && !dialog?.open) dialog?.showModal();
  scrollToNews(root);
  const grid = document.activeElement?.closest("[role=grid]");
  /** @type {HTMLElement | undefined} */ (grid?.querySelector("[tabindex='0']"))?.focus({
    preventScroll: true,
  });
}

/** @param {unknown} cause */
const fail = (cause) => tell("bad", phrase("failure", { cause: String(cause) }));

await loadWords();
onUpdate(draw);
loadSettings();
update({ recipe: loadOver("recipe", state.recipe) });
addEventListener("error", (event) => fail(event.message));
addEventListener("unhandledrejection", (event) => fail(event.reason));
listenToKeys();
addEventListener("storage", (event) =>
  event.key?.endsWith("/settings") ? loadSettings() : catchUp(),
);
addEventListener("pageshow", catchUp);
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  if (text && !inText(event)) openText(text);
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
// Browsers differ in which of the two they send before they lay out the paper.
addEventListener("beforeprint", () => update({ printing: true }));
addEventListener("afterprint", () => update({ printing: matchMedia("print").matches }));
matchMedia("print").onchange = ({ matches }) => update({ printing: matches });
setInterval(tick, 1000);
if (bundle.installable) navigator.serviceWorker?.register("service-worker.js");

const [names] = await Promise.all([quick.call("names"), loadCollections()]);
update({ names });
addEventListener("hashchange", followAddress);
await followAddress();
