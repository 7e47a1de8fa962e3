// The game in play: opening it, changing it, keeping it saved, and its clock.
import { Core, queue, quick } from "../lib/core.js";
import { save } from "../lib/storage.js";
import { amend, state, update } from "../lib/store.js";
import { squaresOf } from "./game.js";
import { loadGame, loadTime, saveGame, saveTime } from "./saves.js";

/** @import { Game, Play, Puzzle, Square } from "../types.js" */

const grader = new Core();
const inTurn = queue();

/** The game in play, once the keys pressed so far have done their work. */
export const settled = () => inTurn(() => {}).then(() => state.play);

/** @param {Square[]} squares */
export const entriesOf = (squares) => squares.map((square) => square.value);

/** @param {Puzzle} puzzle @param {Game} game */
const reviewOf = (puzzle, game) => quick.call("review", puzzle.id, entriesOf(squaresOf(game)));

/** @param {Puzzle} puzzle @param {Partial<Game>} origin The day or seed that made it. */
export function openGame(puzzle, origin = {}) {
  return inTurn(async () => {
    const { game, fault } = loadGame(puzzle);
    const review = await reviewOf(puzzle, game);
    const seconds = loadTime(puzzle.id);
    update({
      play: {
        puzzle,
        game: { ...game, ...origin },
        seconds,
        paused: false,
        review,
        wrong: [],
        status: null,
      },
      cursor: 0,
      notice: fault && { tone: "bad", lines: [fault] },
    });
    save("last", { id: puzzle.id });
    if (origin.seed || origin.day) saveGame({ ...game, ...origin });
    grade(puzzle);
  });
}

/** @param {Puzzle} puzzle */
async function grade(puzzle) {
  grader.cancel();
  const { status, difficulty } = await grader.call("grade", puzzle.id);
  await inTurn(async () => {
    if (state.play?.puzzle === puzzle)
      amend("play", { status, game: { ...state.play.game, difficulty } });
  });
}

/**
 * The one way to change the game.
 * @param {(play: Play) => Game | Promise<Game>} change
 */
export function changeGame(change) {
  const meant = state.play?.puzzle.id;
  return inTurn(async () => {
    await adoptSaved();
    const { play } = state;
    if (!play || play.paused || play.puzzle.id !== meant) return;
    const changed = await change(play);
    if (changed === play.game) return;
    const game = { ...changed, updated: Math.max(Date.now(), play.game.updated + 1) };
    // Saved before the core is asked, in case the tab closes meanwhile.
    update({ storageFault: !saveGame(game) });
    const review = await reviewOf(play.puzzle, game);
    if (review.solved !== Boolean(game.solved))
      saveGame(Object.assign(game, { solved: review.solved }));
    amend("play", { game, review, wrong: [] });
    update({ notice: null, lesson: state.screen === "play" ? null : state.lesson });
  });
}

/** Takes up the moves that another tab has made, and the time that they took. */
async function adoptSaved() {
  if (!state.play) return;
  const { puzzle, game: own } = state.play;
  const { game } = loadGame(puzzle);
  if (game.updated <= own.updated) return;
  const review = await reviewOf(puzzle, game);
  const seconds = Math.max(state.play.seconds, loadTime(puzzle.id));
  amend("play", { game, review, seconds, wrong: [] });
  if (state.screen === "play") update({ notice: null, lesson: null });
}

export const catchUp = () => inTurn(adoptSaved);

export function togglePause() {
  if (!state.play || state.play.review.solved) return;
  amend("play", { paused: !state.play.paused });
  update({ notice: null, lesson: null });
}

/** Called once a second. Time runs only while the puzzle is in view. */
export function tick() {
  const { play, screen, dialog } = state;
  if (!play || play.paused || play.review.solved || screen !== "play" || dialog || document.hidden)
    return;
  // Two windows on one game count each second once.
  const seconds = Math.max(play.seconds + 1, loadTime(play.puzzle.id));
  amend("play", { seconds });
  saveTime(play.puzzle.id, seconds);
}

/** @param {number} seconds */
export function setTime(seconds) {
  amend("play", { seconds });
  if (state.play) saveTime(state.play.puzzle.id, seconds);
}
