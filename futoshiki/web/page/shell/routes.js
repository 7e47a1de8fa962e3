// The address says what is on screen: `#ID` to play, and `#watch=ID`, `#enter=ID` or `#explain=ID`.
import { draft, lastDraft, openDraft, stopJudging } from "../enter/editor.js";
import { openExplanation } from "../lessons/screen.js";
import { bundle } from "../lib/bundle.js";
import { cancelJob, quick } from "../lib/core.js";
import { load } from "../lib/storage.js";
import { state, tell, update } from "../lib/store.js";
import { phrase } from "../lib/words.js";
import { PLAIN, makePuzzle } from "../play/making.js";
import { fillMarks } from "../play/moves.js";
import { openGame } from "../play/session.js";
import { openWatch, stopWatching } from "../watch/player.js";

/** @import { Game, Message, Puzzle, State } from "../types.js" */

const LARGEST = 32;
const LONGEST_TEXT = 1_000_000;
const FRAGMENT = /^#?(?:(watch|enter|explain)(?:=|%3D|$))?(.*)/s;

/** @param {State["screen"]} screen */
export const link = (screen, id = "") =>
  screen === "play" ? `#${id}` : `#${screen}${id && "="}${id}`;

/**
 * The core reads a link to play. Any other of the page's links becomes one, and other text stays.
 * @param {string} text
 */
export const asPlayLink = (text) =>
  URL.canParse(text) ? text.replace(/#.*/s, (hash) => hash.replace(FRAGMENT, "#$2")) : text;

/** The puzzle on screen. */
export function puzzleShown() {
  const { screen, play, lesson, watch } = state;
  return { play: play?.puzzle, enter: draft(), explain: lesson?.puzzle, watch: watch?.puzzle }[
    screen
  ];
}

export function keepAddress() {
  history.replaceState(null, "", link(state.screen, puzzleShown()?.id));
}

/**
 * The first puzzle of a text. If there is none, the status says why.
 * @param {string} text
 * @param {"link" | "text" | "file"} source
 */
export async function readPuzzle(text, source) {
  /** @param {Message | string} cause */
  const refuse = (cause) => void tell("bad", phrase(`unreadable.${source}`, { cause }));
  if (text.length > LONGEST_TEXT) return refuse(phrase("unreadable.long"));
  // The core would take a NUL for the end.
  const read = await quick.call("read", text.replaceAll("\0", "\uFFFD"));
  if ("cause" in read)
    return refuse(
      text.trim().includes("\n")
        ? phrase("unreadable.at", { ...read, number: read.line })
        : read.cause,
    );
  return read.puzzle.size > LARGEST
    ? refuse(phrase("unreadable.large", { size: read.puzzle.size, most: LARGEST }))
    : read;
}

/** @param {State["screen"]} screen @param {Puzzle} puzzle @param {Partial<Game>} [origin] */
async function open(screen, puzzle, origin) {
  cancelJob();
  update({ dialog: null, notice: null });
  if (screen === "explain" && !(await openExplanation(puzzle))) return;
  stopWatching();
  if (screen === "enter") openDraft(puzzle);
  else stopJudging();
  if (screen === "watch" && state.watch?.puzzle.id !== puzzle.id) openWatch(puzzle);
  if (screen === "play" && (origin || state.play?.puzzle.id !== puzzle.id))
    await openGame(puzzle, origin);
  update({ screen, cursor: 0, lesson: screen === "explain" ? state.lesson : null });
  // On a phone, the button that led here may be far below the grid.
  scrollTo(0, 0);
  if (screen === "play" && state.settings.autoFill && !state.play?.game.moves.length)
    await fillMarks();
}

/**
 * Goes to a screen, so that the browser's Back returns.
 * @type {typeof open}
 */
export async function show(screen, puzzle, origin) {
  const first = !puzzleShown();
  await open(screen, puzzle, origin);
  if (!first && location.hash !== link(screen, puzzle.id)) history.pushState(null, "");
  keepAddress();
}

/** With no puzzle named: the game in play, the last one played, the first input, or a new one. */
async function resume() {
  const inputs = bundle.puzzles.map((input) => input.id);
  const last = load("last")?.id;
  const id = state.play?.puzzle.id ?? (inputs.length && !inputs.includes(last) ? inputs[0] : last);
  const read = await quick.call("read", String(id ?? ""));
  if ("puzzle" in read) await open("play", read.puzzle);
  else await makePuzzle({ ...PLAIN, size: 5, difficulty: "easy" });
}

/** Shows what the address asks for. If it cannot, says why and stays with the current game. */
export async function followAddress() {
  const [, name, id] = location.hash.match(FRAGMENT) ?? [];
  const screen = /** @type {State["screen"]} */ (name ?? "play");
  if (id) {
    const read = await readPuzzle(unescaped(id), "link");
    if (read) await open(screen, read.puzzle);
  } else if (screen === "enter") await open(screen, await lastDraft());
  else {
    await resume();
    if (name && state.play) await open(screen, state.play.puzzle);
  }
  await settle();
}

export function abandonJob() {
  cancelJob();
  return settle();
}

/** Whatever came of a request, there is a puzzle on screen, and the address names it. */
async function settle() {
  if (!puzzleShown()) {
    const { notice } = state;
    await resume();
    update({ notice });
  }
  keepAddress();
}

/**
 * Unlike `decodeURIComponent`, it leaves a stray % for the reader to name.
 * @param {string} text
 */
const unescaped = (text) =>
  new URLSearchParams(`id=${text.replace(/[&+]/g, encodeURIComponent)}`).get("id") ?? "";
