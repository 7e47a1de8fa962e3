// What a player does to the grid.
import { signsBeside } from "../board/geometry.js";
import { job, quick } from "../lib/core.js";
import { state, tell, update } from "../lib/store.js";
import { phrase } from "../lib/words.js";
import {
  BLANK,
  moved,
  squaresAfter,
  squaresOf,
  stepped,
  withCheckpoint,
  withMarkToggled,
} from "./game.js";
import { changeGame, entriesOf, settled } from "./session.js";

/** @import { Puzzle, Square, Typed } from "../types.js" */

// Whether the 1 of a 12 made a move, which the 2 must then take back.
let firstDigitMoved = false;

/**
 * One move.
 * @param {(squares: Square[], puzzle: Puzzle) => Square[] | Promise<Square[]>} edit
 */
export const move = (edit) =>
  changeGame(async ({ game, puzzle }) => moved(game, await edit(squaresOf(game), puzzle)));

/** @param {Square[]} squares @param {Puzzle} puzzle */
const candidatesOf = async (squares, puzzle) =>
  (await quick.call("candidates", puzzle.id, entriesOf(squares))).candidates;

/**
 * Writes a value and, if the player wants, rubs out the marks that this rules out.
 * @param {Square[]} squares @param {Puzzle} puzzle @param {number} cell @param {number} value
 */
export async function withValue(squares, puzzle, cell, value) {
  const written = squares.with(cell, { ...squares[cell], value });
  if (!state.settings.autoRemove || !squares.some(({ marks }) => marks.length)) return written;
  const before = await candidatesOf(squares, puzzle);
  const after = await candidatesOf(written, puzzle);
  return written.map((square, other) => {
    /** @param {number} mark */
    const stays = (mark) => after[other].includes(mark) || !before[other].includes(mark);
    return other === cell ? square : { ...square, marks: square.marks.filter(stays) };
  });
}

/** @param {Typed & {toggle?: boolean}} typed */
export function write({ value, shifted = false, second, toggle }) {
  const { cursor: cell, pencil } = state;
  return changeGame(async ({ game: current, puzzle }) => {
    if (puzzle.givens[cell]) {
      tell("plain", phrase("play.given"));
      return current;
    }
    const game = second && firstDigitMoved ? stepped(current, -1) : current;
    const squares = squaresOf(game);
    const square = squares[cell];
    let after;
    if (value && pencil !== shifted) after = squares.with(cell, withMarkToggled(square, value));
    else if (value && !(toggle && value === square.value))
      after = await withValue(squares, puzzle, cell, value);
    // Erasing a value uncovers the marks under it; erasing again takes those.
    else
      after = squares.with(cell, square.value ? { ...square, value: 0 } : { ...square, marks: [] });
    const next = moved(game, after);
    firstDigitMoved = next !== game;
    return next;
  });
}

export const togglePencil = () => update({ pencil: !state.pencil });

/**
 * Greys a sign that has nothing more to tell, or restores it.
 * @param {number} cell
 * @param {number} side
 */
export const dimSign = (cell, side) =>
  move((squares, puzzle) => {
    const [sign] = signsBeside(puzzle, cell, side);
    if (!sign) return squares;
    return squares.with(sign.cell, {
      ...squares[sign.cell],
      dimmed: squares[sign.cell].dimmed ^ sign.side,
    });
  });

/** Cells that have marks keep them, since those may hold the player's own deductions. */
export const fillMarks = () =>
  move(async (squares, puzzle) => {
    const candidates = await candidatesOf(squares, puzzle);
    return squares.map((square, cell) => {
      const skip = square.value || square.marks.length || puzzle.givens[cell];
      return skip ? square : { ...square, marks: candidates[cell] };
    });
  });

export const clearMarks = () =>
  move((squares) => squares.map((square) => ({ ...square, marks: [] })));

export const undo = () => changeGame(({ game }) => stepped(game, -1));
export const redo = () => changeGame(({ game }) => stepped(game, 1));

export async function restart() {
  await move((squares) => squares.map(() => BLANK));
  tell("plain", phrase("play.restarted"));
}

export async function addCheckpoint() {
  await changeGame(({ game }) => withCheckpoint(game));
  tell("plain", phrase("checkpoint.set"));
}

/** @param {number} index */
export const returnToCheckpoint = (index) =>
  changeGame(({ game }) =>
    moved(game, squaresAfter(game.size, game.checkpoints.slice(index, index + 1))),
  );

/** @param {number} index */
export const dropCheckpoint = (index) =>
  changeGame(({ game }) => ({ ...game, checkpoints: game.checkpoints.toSpliced(index, 1) }));

export async function reveal() {
  const play = await settled();
  if (!play) return;
  const { status, first } = await job(phrase("busy.solving"), "diagnose", play.puzzle.id);
  if (status === "unsolvable") return tell("bad", phrase("status.unsolvable"));
  await changeGame(({ game, puzzle }) => {
    const solution = first.map((value, cell) =>
      puzzle.givens[cell] ? BLANK : { ...BLANK, value },
    );
    return { ...moved(game, solution), revealed: true };
  });
}
