// A game is a list of moves, and a place in it. Every function here is pure.

/** @import { Game, Move, Puzzle, Square } from "../types.js" */

/** @type {Square} */
export const BLANK = { value: 0, marks: [], dimmed: 0 };

/** @param {Puzzle} puzzle @returns {Game} */
export const newGame = ({ id, size }) => ({
  id,
  size,
  moves: [],
  at: 0,
  checkpoints: [],
  updated: 0,
});

/**
 * What the player has written in each cell.
 * @param {number} size
 * @param {Move[]} moves
 */
export function squaresAfter(size, moves) {
  /** @type {Square[]} */
  const squares = Array(size * size).fill(BLANK);
  for (const [cell, value, marks, dimmed] of moves.flat()) squares[cell] = { value, marks, dimmed };
  return squares;
}

/** @param {Game} game */
export const squaresOf = ({ size, moves, at }) => squaresAfter(size, moves.slice(0, at));

/** @param {Square[]} before @param {Square[]} after @returns {Move} */
function difference(before, after) {
  /** @type {(square: Square, cell: number) => Move[number]} */
  const change = ({ value, marks, dimmed }, cell) => [cell, value, marks, dimmed];
  return after.map(change).filter((item, cell) => `${item}` !== `${change(before[cell], cell)}`);
}

/**
 * One move further, unless nothing changes.
 * @param {Game} game
 * @param {Square[]} squares
 * @returns {Game}
 */
export function moved(game, squares) {
  const move = difference(squaresOf(game), squares);
  if (!move.length) return game;
  return { ...game, moves: [...game.moves.slice(0, game.at), move], at: game.at + 1 };
}

/**
 * Undo is -1, and redo 1.
 * @param {Game} game
 * @param {number} steps
 * @returns {Game}
 */
export const stepped = (game, steps) => ({
  ...game,
  at: Math.max(0, Math.min(game.moves.length, game.at + steps)),
});

/**
 * A checkpoint is a whole position, so it outlives undone moves.
 * @param {Game} game
 * @returns {Game}
 */
export function withCheckpoint(game) {
  const position = difference(squaresAfter(game.size, []), squaresOf(game));
  return { ...game, checkpoints: distinct([...game.checkpoints, position]) };
}

/** @param {Move[]} positions */
const distinct = (positions) => [
  ...new Map(positions.map((position) => [JSON.stringify(position), position])).values(),
];

/**
 * Takes up a game from a file. The position that it replaces becomes a checkpoint.
 * @param {Game} game
 * @param {Game} other
 * @returns {Game}
 */
export function replacedBy(game, { moves, at, checkpoints, revealed }) {
  const own = (game.at ? withCheckpoint(game) : game).checkpoints;
  return { ...game, moves, at, revealed, checkpoints: distinct([...checkpoints, ...own]) };
}

/** @param {Square} square @param {number} mark @returns {Square} */
export function withMarkToggled({ marks, dimmed }, mark) {
  const toggled = marks.includes(mark) ? marks.filter((old) => old !== mark) : [...marks, mark];
  return { value: 0, marks: toggled.sort((a, b) => a - b), dimmed };
}

/**
 * Whether a record from storage or from a file is a game of this puzzle.
 * @param {any} game
 * @param {Puzzle} puzzle
 * @returns {game is Game}
 */
export function isGameOf(game, { id, size, givens }) {
  /** @type {(number: any, least: number, most: number) => boolean} */
  const within = (number, least, most) =>
    Number.isInteger(number) && number >= least && number <= most;
  /** @type {(list: any, test: (item: any) => boolean) => boolean} */
  const all = (list, test) => Array.isArray(list) && list.every(test);
  /** @param {any} change */
  const isChange = (change) =>
    within(change?.[0], 0, size * size - 1) &&
    within(change[1], 0, givens[change[0]] ? 0 : size) &&
    all(change[2], (mark) => within(mark, 1, size)) &&
    within(change[3], 0, 15);
  return (
    game?.id === id &&
    game.size === size &&
    all([game.moves, game.checkpoints], (moves) => all(moves, (move) => all(move, isChange))) &&
    within(game.at, 0, game.moves.length) &&
    within(game.updated, 0, Infinity)
  );
}
