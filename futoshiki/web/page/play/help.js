// Check, and hints.
import { cellAt, placeOf } from "../board/geometry.js";
import { slidesOf, turnSlide } from "../lessons/slides.js";
import { wordsOf } from "../../library/arguments.js";
import { job } from "../lib/core.js";
import { amend, state, tell, update } from "../lib/store.js";
import { phrase } from "../lib/words.js";
import { entriesOf, inOrderOfEntry, moved, squaresAfter, squaresOf, whenWritten } from "./game.js";
import { unmarked, withMarksFollowing, without } from "./marks.js";
import { move } from "./moves.js";
import { changeGame, settled } from "./session.js";

/** @import { Hint, Lesson, Place, Play, Puzzle, Slide, Square } from "../types.js" */

// One wrong entry leads to many, whose sentences would push the grid off a phone.
const MOST_FAULTS_TOLD = 3;

/**
 * Whether the player has moved on while the core was thinking.
 * @param {Play} play
 */
const outdated = (play) => state.play?.game.updated !== play.game.updated;

/**
 * Null if the puzzle itself has no solution.
 * @param {Puzzle} puzzle @param {number[]} entries
 */
async function wrongEntries({ id }, entries) {
  const doing = phrase("busy.checking");
  const { solution, solutions } = await job(doing, "search", id, 2, Infinity, Infinity);
  if (!solution) return null;
  if (solutions > 1) return (await job(doing, "check", id, entries)).wrong;
  // Of two entries that clash, one may well be right.
  return solution
    .flat()
    .flatMap((value, cell) => (entries[cell] && entries[cell] !== value ? cell : []));
}

export async function check() {
  const play = await settled();
  if (!play || play.paused) return;
  const { puzzle, game } = play;
  const entries = entriesOf(squaresOf(game));
  const found = await wrongEntries(puzzle, entries);
  if (outdated(play)) return;
  const wrong = inOrderOfEntry(game, found ?? []);
  update({ lesson: null, notice: null });
  amend("play", { wrong });
  const cells = wrong.map((cell) => placeOf(puzzle.size, cell));
  const empty = entries.filter((value, cell) => !value && !puzzle.givens[cell]).length;
  if (!found) tell("bad", phrase("status.unsolvable"));
  else if (cells.length) tell("bad", phrase("check.wrong", { count: cells.length, cells }));
  else if (empty) tell("good", { key: "diagnosis.check.correct", count: empty });
}

/** Starts a hint, or shows more of the one in view. */
export async function hint() {
  const play = await settled();
  if (!play || play.paused || play.review.solved) return;
  if (state.lesson) return turnSlide(1);
  const { puzzle } = play;
  const squares = squaresOf(play.game);
  const entries = entriesOf(squares);
  const marks = squares.flatMap((square) => wordsOf(square.marks));
  const answer = await job(phrase("busy.hinting"), "hint", puzzle.id, entries, marks);
  if (outdated(play)) return;
  if (answer.status !== "unique")
    return tell("note", phrase(`status.${answer.status}`), phrase("hint.none"));
  if (answer.faults.length) return tellFaults(play, answer);
  const start = {
    values: entries.map((value, cell) => value || puzzle.givens[cell]),
    candidates: answer.start.flat(),
  };
  const steps = answer.steps.slice(0, 1);
  const slides = [...stagesOf(answer), ...slidesOf(steps)];
  update({ notice: null, lesson: { puzzle, start, steps, slides, at: 0 } });
}

/**
 * The earliest wrong entry comes first, since the other faults may follow from it.
 * @param {Play} play @param {Hint} answer
 */
function tellFaults({ puzzle, game }, { mistakes, lost, faults }) {
  /** @param {Place} place */
  const cellOf = (place) => cellAt(puzzle.size, place);
  const wrong = [...inOrderOfEntry(game, mistakes.map(cellOf)), ...lost.map(cellOf)];
  const told = faults.toSorted(
    (a, b) => wrong.indexOf(cellOf(a.cell)) - wrong.indexOf(cellOf(b.cell)),
  );
  const lines =
    told.length > MOST_FAULTS_TOLD
      ? [told[0], phrase("hint.mistakes", { count: wrong.length })]
      : told;
  amend("play", { wrong });
  update({ notice: { tone: "bad", title: phrase("hint.mistake"), lines } });
}

/** @param {Hint} answer @returns {Slide[]} */
function stagesOf({ where, rule }) {
  const stages = [
    { title: phrase("hint.where"), lines: [where.text] },
    { title: phrase("explain.rule"), lines: [rule.text] },
  ];
  return stages.map((words) => ({
    step: 0,
    stage: { notice: { tone: "note", ...words }, cells: where.cells },
  }));
}

/**
 * Shows more of a hint or, at its end, writes it in.
 * @param {Lesson} lesson
 */
export const followHint = (lesson) =>
  lesson.at < lesson.slides.length - 1 ? turnSlide(1) : applyHint(lesson);

/**
 * A cell that loses candidates gets marks even if it had none, so that the next hint goes on.
 * @param {Lesson} lesson
 */
function applyHint({ puzzle, start, steps: [{ placed, removed }] }) {
  /** @type {(places: Place[], cell: number) => number[]} */
  const valuesIn = (places, cell) =>
    places.filter((place) => cellAt(puzzle.size, place) === cell).map((place) => place[2]);
  /** @type {(square: Square, cell: number) => Square} */
  const hinted = (square, cell) => {
    const [[value], lost] = [valuesIn(placed, cell), valuesIn(removed, cell)];
    if (value) return { ...square, value };
    // On the way to a value, what is ruled out is not worth new marks.
    if (!lost.length || (placed.length && !square.marks.length)) return square;
    return { ...square, marks: without(start.candidates[cell], lost) };
  };
  update({ cursor: cellAt(puzzle.size, [...placed, ...removed][0]) });
  // The move closes the hint as it shows. One that waited behind it finds nothing left to write.
  return move((squares) => (state.lesson ? squares.map(hinted) : squares));
}

/**
 * Erases the entries, or else the marks, of the cells found at fault.
 * @param {number[]} cells
 */
export const eraseMistakes = (cells) =>
  move((squares) =>
    squares.map((square, cell) => {
      if (!cells.includes(cell)) return square;
      return square.value ? { ...square, value: 0 } : unmarked(square);
    }),
  );

/**
 * Returns to just before a cell's entry, in a move that can be undone. Entries that were there then
 * and have been changed since stay out: they may be mistakes that the player has mended.
 * @param {number} cell
 */
export function goBackTo(cell) {
  update({ cursor: cell });
  return changeGame(({ game, puzzle, wrong }) => {
    const now = squaresOf(game);
    const then = squaresAfter(game.size, game.moves.slice(0, whenWritten(game, cell).last));
    const kept = then.map((square, other) =>
      square.value === now[other].value && !wrong.includes(other)
        ? square
        : { ...square, value: 0 },
    );
    return moved(game, withMarksFollowing(puzzle, then, kept, false));
  });
}
