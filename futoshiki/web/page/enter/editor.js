// A puzzle being entered, with the core's verdict on each draft.
import { SIDES, indices, neighbour, opposite } from "../board/geometry.js";
import { Core, queue, quick } from "../lib/core.js";
import { load, save } from "../lib/storage.js";
import { amend, state, update } from "../lib/store.js";
import { keepAddress } from "../shell/routes.js";

/** @import { Clues, Puzzle, Typed } from "../types.js" */

const FIRST_SIZE = 5;
const STALE_MILLISECONDS = 150;
const judge = new Core();
let expiry = 0;
const inTurn = queue();

export const draft = () => state.editor?.drafts[state.editor.at];

/** @param {Clues} clues */
const compose = async ({ size, givens, signs }) =>
  (await quick.call("compose", size, givens, signs)).puzzle;

/** @param {number} size @returns {Clues} */
const blank = (size) => ({
  size,
  givens: Array(size * size).fill(0),
  signs: Array(size * size).fill(0),
});

/** The draft in hand, or else the stored one, or else an empty grid. */
export async function lastDraft() {
  const stored = await quick.call("read", String(load("draft")?.id ?? ""));
  return draft() ?? ("puzzle" in stored ? stored.puzzle : compose(blank(FIRST_SIZE)));
}

/**
 * Makes a puzzle the draft. Undo brings the former one back.
 * @param {Puzzle} puzzle
 */
export function openDraft(puzzle) {
  const { drafts, at } = state.editor ?? { drafts: [], at: -1 };
  if (drafts[at]?.id === puzzle.id) select(drafts, at);
  else select([...drafts.slice(0, at + 1), puzzle], at + 1);
}

/** @param {Puzzle[]} drafts @param {number} at */
async function select(drafts, at) {
  const { id, size } = drafts[at];
  const alike = state.screen === "enter" && draft()?.size === size;
  // The last verdict stays for a moment, so that the page does not flicker at each key.
  const verdict = (alike && state.editor?.verdict) || null;
  update({ editor: { drafts, at, verdict }, notice: null, cursor: alike ? state.cursor : 0 });
  save("draft", { id });
  if (state.screen === "enter") keepAddress();
  stopJudging();
  expiry = setTimeout(() => amend("editor", { verdict: null }), STALE_MILLISECONDS);
  const diagnosis = await judge.call("diagnose", id);
  const grade = diagnosis.status === "unique" ? await judge.call("grade", id) : {};
  clearTimeout(expiry);
  amend("editor", { verdict: { ...diagnosis, ...grade } });
}

export function stopJudging() {
  clearTimeout(expiry);
  judge.cancel();
}

/** @param {number} by -1 to undo, 1 to redo */
export function stepDraft(by) {
  inTurn(() => {
    const { editor } = state;
    if (editor?.drafts[editor.at + by]) select(editor.drafts, editor.at + by);
  });
}

/** @param {(clues: Clues) => Clues} change */
function edit(change) {
  inTurn(async () => openDraft(await compose(change(/** @type {Puzzle} */ (draft())))));
}

/** @param {Typed & {toggle?: boolean}} typed */
export function setGiven({ value, toggle }) {
  const { cursor } = state;
  edit((clues) => {
    const again = toggle && clues.givens[cursor] === value;
    return { ...clues, givens: clues.givens.with(cursor, again ? 0 : value) };
  });
}

/**
 * From no sign, to the cell being the lesser, to the greater, and round.
 * @param {number} cell
 * @param {number} side
 */
export const turnSign = (cell, side) =>
  edit((clues) => {
    const other = neighbour(clues.size, cell, side);
    if (other < 0) return clues;
    const signs = [...clues.signs];
    const [less, greater] = [signs[other] & opposite(side), signs[cell] & side];
    signs[cell] &= ~side;
    signs[other] &= ~opposite(side);
    if (less) signs[cell] |= side;
    else if (!greater) signs[other] |= opposite(side);
    return { ...clues, signs };
  });

/** @param {Clues} more */
export const addClues = (more) =>
  edit(({ size, givens, signs }) => ({
    size,
    givens: givens.map((value, cell) => value || more.givens[cell]),
    signs: signs.map((sides, cell) => sides | more.signs[cell]),
  }));

export const clearDraft = () => edit(({ size }) => blank(size));

/**
 * Keeps the clues that still fit.
 * @param {number} size
 */
export const resize = (size) =>
  edit((old) => {
    const clues = blank(size);
    const kept = indices(Math.min(size, old.size));
    for (const [row, column] of kept.flatMap((line) => kept.map((along) => [line, along]))) {
      const [cell, from] = [row * size + column, row * old.size + column];
      const inward = SIDES.filter((side) => neighbour(size, cell, side) >= 0);
      clues.givens[cell] = old.givens[from] <= size ? old.givens[from] : 0;
      clues.signs[cell] = inward.reduce((sides, side) => sides | (old.signs[from] & side), 0);
    }
    return clues;
  });
