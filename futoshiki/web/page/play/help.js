// Check, and hints.
import { cellAt, placeOf } from "../board/geometry.js";
import { slidesOf, turnSlide } from "../lessons/slides.js";
import { positionAfter } from "../lessons/picture.js";
import { job } from "../lib/core.js";
import { amend, state, tell, update } from "../lib/store.js";
import { phrase } from "../lib/words.js";
import { squaresOf } from "./game.js";
import { move, withValue } from "./moves.js";
import { entriesOf, settled } from "./session.js";

/** @import { Hint, Lesson, Play, Slide } from "../types.js" */

// One wrong entry leads to many, whose sentences would push the grid off a phone.
const MOST_FAULTS_TOLD = 3;

/**
 * Whether the player has moved on while the core was thinking.
 * @param {Play} play
 */
const outdated = (play) => state.play?.game.updated !== play.game.updated;

export async function check() {
  const play = await settled();
  if (!play || play.paused) return;
  const entries = entriesOf(squaresOf(play.game));
  const { unsolvable, wrong, empty } = await job(
    phrase("busy.checking"),
    "check",
    play.puzzle.id,
    entries,
  );
  if (outdated(play)) return;
  update({ lesson: null, notice: null });
  amend("play", { wrong });
  const cells = wrong.map((cell) => placeOf(play.puzzle.size, cell));
  if (unsolvable) tell("bad", phrase("status.unsolvable"));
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
  const marks = squares.map((square) =>
    square.marks.reduce((set, mark) => set | (1 << (mark - 1)), 0),
  );
  const answer = await job(phrase("busy.hinting"), "hint", puzzle.id, entries, marks);
  if (outdated(play)) return;
  if (answer.status !== "unique")
    return tell("note", phrase(`status.${answer.status}`), phrase("hint.none"));
  if (answer.faults.length) {
    const cells = [...answer.mistakes, ...answer.lost];
    amend("play", { wrong: cells.map((place) => cellAt(puzzle.size, place)) });
    const lines =
      answer.faults.length > MOST_FAULTS_TOLD
        ? [answer.faults[0], phrase("hint.mistakes", { count: cells.length })]
        : answer.faults;
    return update({ notice: { tone: "bad", title: phrase("hint.mistake"), lines } });
  }
  const start = {
    values: entries.map((value, cell) => value || puzzle.givens[cell]),
    candidates: answer.start.flat(),
  };
  const slides = [...stagesOf(answer), ...slidesOf(answer.steps)];
  update({ notice: null, lesson: { puzzle, start, steps: answer.steps, slides, at: 0 } });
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
 * Writes in what a hint has shown: its value, and what it has ruled out among the player's marks.
 * @param {Lesson} lesson
 */
export function applyHint(lesson) {
  const { candidates } = positionAfter(lesson, lesson.steps.length - 1);
  const [[row, column, value]] = lesson.steps.flatMap((step) => step.placed);
  const cell = cellAt(lesson.puzzle.size, [row, column]);
  update({ cursor: cell });
  return move((squares, puzzle) => {
    const narrowed = squares.map((square, other) => {
      const marks = square.marks.filter((mark) => candidates[other].includes(mark));
      return square.value ? square : { ...square, marks };
    });
    return withValue(narrowed, puzzle, cell, value);
  });
}

/**
 * Erases the entries, or else the marks, of the cells found at fault.
 * @param {number[]} cells
 */
export const eraseMistakes = (cells) =>
  move((squares) =>
    squares.map((square, cell) =>
      cells.includes(cell) ? { ...square, value: 0, marks: [] } : square,
    ),
  );
