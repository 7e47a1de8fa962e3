// Cells are numbered row by row. A cell's signs are bits: the sides on which it is the greater.

/** @import { Clues } from "../types.js" */

export const UP = 1;
export const RIGHT = 2;
export const DOWN = 4;
export const LEFT = 8;
export const SIDES = [LEFT, UP, DOWN, RIGHT];

/** @type {Record<number, string>} */
export const SIDE_NAMES = { [UP]: "up", [RIGHT]: "right", [DOWN]: "down", [LEFT]: "left" };

/**
 * From 0 to count - 1.
 * @param {number} count
 */
export const indices = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {number} size @param {number} cell */
export const placeOf = (size, cell) => [Math.floor(cell / size), cell % size];

/** @param {number} size @param {number[]} place */
export const cellAt = (size, [row, column]) => row * size + column;

/** @param {number} side */
export const opposite = (side) => (side < DOWN ? side << 2 : side >> 2);

/**
 * The cell on that side, or -1 at the edge.
 * @param {number} size
 * @param {number} cell
 * @param {number} side
 */
export function neighbour(size, cell, side) {
  const [row, column] = placeOf(size, cell);
  if (side === UP) return row > 0 ? cell - size : -1;
  if (side === DOWN) return row < size - 1 ? cell + size : -1;
  if (side === LEFT) return column > 0 ? cell - 1 : -1;
  return column < size - 1 ? cell + 1 : -1;
}

/**
 * The signs in the gap on one side of a cell, each as its greater cell and that cell's side.
 * @param {Clues} clues @param {number} cell @param {number} side
 */
export function signsBeside({ size, signs }, cell, side) {
  const other = neighbour(size, cell, side);
  if (other < 0) return [];
  const both = [
    { cell, side },
    { cell: other, side: opposite(side) },
  ];
  return both.filter((sign) => signs[sign.cell] & sign.side);
}

/** @param {number} size @param {string} kind "row" or "column" @param {number} index */
export const cellsOfLine = (size, kind, index) =>
  indices(size).map((along) => cellAt(size, kind === "row" ? [index, along] : [along, index]));
