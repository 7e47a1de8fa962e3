// The one dialog, and the panels that it can hold.
import { bundle } from "../lib/bundle.js";
import { button, field, icon, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { state, update } from "../lib/store.js";
import { duration, t } from "../lib/words.js";
import { originOf, titleOf } from "../play/panels.js";
import { forgetGame, loadTime, savedGames } from "../play/saves.js";
import { download, downloadGame, drawFilePicker } from "./files.js";
import { drawOrder } from "./order.js";
import { link, puzzleShown } from "./routes.js";
import { drawSettings } from "./settings.js";

/** @import { Game } from "../types.js" */

const PANELS = {
  new: drawOrder,
  games: drawGames,
  share: drawShare,
  settings: drawSettings,
  help: drawHelp,
};
const KEYS = [
  "move",
  "write",
  "mark",
  "pencil",
  "erase",
  "sign",
  "undo",
  "hint",
  "fill",
  "pause",
  "new",
];

const close = () => update({ dialog: null });

export function drawDialog() {
  const { dialog } = state;
  /**
   * A click on the element itself is on its backdrop.
   * @param {Event} event
   */
  const onmousedown = (event) => void (event.target === event.currentTarget && close());
  const content =
    dialog &&
    h(
      "div",
      { class: "stack", key: dialog },
      h(
        "div",
        { class: "row" },
        h("h2", { id: "dialog-title" }, t(`${dialog}.title`)),
        iconButton("close", "close", close, { class: "quiet" }),
      ),
      PANELS[dialog](),
    );
  return h("dialog", { "aria-labelledby": "dialog-title", oncancel: close, onmousedown }, content);
}

function drawGames() {
  const saved = savedGames();
  const given = bundle.puzzles.map(
    ({ id }) => saved.find((game) => game.id === id) ?? { id, size: parseInt(id) },
  );
  const others = saved.filter((game) => game.moves.length && !given.includes(game));
  return [
    given.length > 0 && h("h3", {}, t("games.given")),
    given.length > 0 && h("ul", { class: "entries" }, given.map(drawGame)),
    h("h3", {}, t("games.saved")),
    others.length
      ? h("ul", { class: "entries" }, others.map(drawGame))
      : h("p", { class: "muted" }, t("games.none")),
    drawFilePicker(),
  ];
}

/** @param {Pick<Game, "id" | "size"> & Partial<Game>} game */
function drawGame(game) {
  const { id, solved, moves } = game;
  const progress =
    moves?.length && `${t(solved ? "games.done" : "games.begun")}, ${duration(loadTime(id))}`;
  const forget = () => {
    if (confirm(t("games.sure"))) forgetGame(id);
    update({});
  };
  return h(
    "li",
    {},
    h(
      "a",
      { class: "button quiet", href: link("play", id), onclick: close },
      icon(solved ? "check" : "play"),
      h(
        "span",
        {},
        h("strong", {}, titleOf(game)),
        h("span", { class: "muted" }, [originOf(game), progress].filter(Boolean).join(" · ")),
      ),
    ),
    Boolean(progress) &&
      id !== state.play?.puzzle.id &&
      iconButton("delete", "close", forget, { class: "quiet" }),
  );
}

function drawShare() {
  const { id = "", fut = "" } = puzzleShown() ?? {};
  const { play, screen } = state;
  return [
    drawCopy("share.link", new URL(link("play", id), location.href).href),
    drawCopy("share.id", id),
    Boolean(fut) && drawCopy("share.fut", fut),
    h(
      "div",
      { class: "pair" },
      button("share.download", null, () => download("puzzle.fut", fut), { off: !fut }),
      screen === "play" && play && button("share.game", null, () => downloadGame(play)),
    ),
  ];
}

/** @param {string} name @param {string} text */
function drawCopy(name, text) {
  const lines = text.trimEnd().split("\n").length;
  const box = h("textarea", {
    readonly: true,
    rows: Math.min(lines, 9),
    wrap: "off",
    value: text,
    onfocus: (event) => event.target.select(),
  });
  const copy = async () => {
    // A page that is not served securely has no clipboard, and its text is copied by hand.
    await navigator.clipboard.writeText(text);
    update({ copied: text });
  };
  const done = state.copied === text;
  return h(
    "div",
    { class: "copy" },
    field(t(name), box),
    isSecureContext && button(done ? "share.copied" : "share.copy", null, copy),
  );
}

function drawHelp() {
  const rows = KEYS.map((name) =>
    h("div", {}, h("dt", {}, t(`key.${name}`)), h("dd", {}, t(`key.${name}.does`))),
  );
  return [
    h("p", {}, t("rules", { size: puzzleShown()?.size })),
    h("p", {}, t("help.touch")),
    h("p", {}, t("help.hints")),
    h("h3", {}, t("help.keys")),
    h("dl", { class: "keys" }, rows),
  ];
}
