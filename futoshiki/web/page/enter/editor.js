// A puzzle being entered, with the core's verdict on each draft.
import { composition } from "../../library/arguments.js";
import { neighbour } from "../board/geometry.js";
import { Core, queue, quick } from "../lib/core.js";
import { amend, state, update } from "../lib/store.js";
import { keepAddress } from "../shell/routes.js";
import { blank, resized, withAdjacent, withGapTapped } from "./clues.js";
import { storeDraft, storedDraftId } from "./drafts.js";

/** @import { Clues, Diagnosis, Editor, Puzzle, Typed } from "../types.js" */

const FIRST_SIZE = 5;
const STALE_MILLISECONDS = 150;
/** @type {Editor} */
const FIRST = { drafts: [], at: -1, verdict: null, unresized: null, asked: {}, tool: "adjacent" };
const judge = new Core();
let expiry = 0;
const inTurn = queue();
/** @type {WeakSet<Puzzle>} The drafts that came from a link, a text or a file. */
const imported = new WeakSet();

export const draft = () => state.editor?.drafts[state.editor.at];

/** What a tap on a gap sets. */
export const tool = () => (draft()?.adjacent && state.editor?.tool) || "less";

/** @param {Clues} clues */
const compose = async (clues) =>
  (await quick.call("compose", ...composition(clues, state.names))).puzzle;

/** The draft in hand, or else the stored one, or else an empty grid. */
export const lastDraft = async () =>
  draft() ?? (await quick.puzzle(storedDraftId())) ?? compose(blank(FIRST_SIZE));

/**
 * Makes a puzzle the draft. Undo brings the former one back, even that of an earlier visit.
 * @param {Puzzle} puzzle
 */
export async function openDraft(puzzle) {
  const stored = state.editor ? undefined : await quick.puzzle(storedDraftId());
  if (stored) update({ editor: { ...FIRST, drafts: [stored], at: 0 } });
  if (draft()?.id !== puzzle.id) imported.add(puzzle);
  push(puzzle, true);
}

/** @param {Puzzle} puzzle @param {boolean} loses Whether it drops clues that the user did not touch. */
function push(puzzle, loses) {
  const { drafts, at } = state.editor ?? FIRST;
  if (drafts[at]?.id === puzzle.id) select(drafts, at, loses);
  else select([...drafts.slice(0, at + 1), puzzle], at + 1, loses);
}

/** @param {Puzzle[]} drafts @param {number} at @param {boolean} loses */
async function select(drafts, at, loses) {
  const [old, puzzle] = [draft(), drafts[at]];
  const alike = state.screen === "enter" && old?.size === puzzle.size;
  // The last verdict stays for a moment, so that the page does not flicker at each key.
  const verdict = (alike && state.editor?.verdict) || null;
  const editor = { ...(state.editor ?? FIRST), drafts, at, verdict, unresized: null };
  update({ editor, notice: null, cursor: alike ? state.cursor : 0 });
  storeDraft(puzzle, { typed: !imported.has(puzzle), successorOf: loses ? undefined : old?.id });
  if (state.screen === "enter") keepAddress();
  stopJudging();
  expiry = setTimeout(() => amend("editor", { verdict: null }), STALE_MILLISECONDS);
  const diagnosis = await judge.call("diagnose", puzzle.id);
  const grade = diagnosis.status === "unique" ? await judge.call("grade", puzzle.id) : {};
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
    const { drafts, at } = state.editor ?? FIRST;
    if (drafts[at + by]) select(drafts, at + by, imported.has(drafts[at + by]) && by > 0);
  });
}

/** @param {Clues} clues */
const countClues = ({ givens, edges }) => givens.filter(Boolean).length + edges.length;

/**
 * @param {(clues: Clues) => Clues} change
 * @param {boolean} sweeping Whether the clues that it takes away are a side effect.
 */
function edit(change, sweeping = false) {
  return inTurn(async () => {
    const old = /** @type {Puzzle} */ (draft());
    const puzzle = await compose(change(old));
    push(puzzle, sweeping && countClues(puzzle) < countClues(old));
  });
}

/** @param {Typed & {toggle?: boolean}} typed */
export function setGiven({ value, toggle }) {
  const { cursor } = state;
  edit((clues) => {
    const again = toggle && clues.givens[cursor] === value;
    const fits = value <= clues.size && cursor < clues.givens.length;
    return fits ? { ...clues, givens: clues.givens.with(cursor, again ? 0 : value) } : clues;
  });
}

/** @param {number} cell @param {number} side */
export const tapGap = (cell, side) =>
  edit((clues) => {
    const other = neighbour(clues.size, cell, side);
    return other < 0 ? clues : withGapTapped(clues, [cell, other], tool());
  });

/** @param {Diagnosis["clues"]} more */
export const addClues = (more) =>
  edit((clues) => ({
    ...clues,
    givens: clues.givens.map((value, cell) => value || more.givens[cell]),
    edges: [...clues.edges, ...more.edges],
  }));

export const clearDraft = () =>
  edit(({ size, boxes, adjacent }) => ({ ...blank(size), boxes, adjacent }));

/**
 * The core takes a moment over an edit, and a redraw meanwhile must not put its control back.
 * @param {Editor["asked"]} choice @param {Promise<unknown>} done
 */
async function showUntil(choice, done) {
  const asked = { ...state.editor?.asked, ...choice };
  amend("editor", { asked });
  await done;
  if (state.editor?.asked === asked) amend("editor", { asked: {} });
}

/** @param {number[] | null} boxes */
export function setBoxes(boxes) {
  const done = edit((clues) => ({ ...clues, boxes }));
  showUntil({ boxes }, done);
}

/** @param {boolean} adjacent */
export function setAdjacent(adjacent) {
  const done = edit((clues) => withAdjacent(clues, adjacent), true);
  showUntil({ adjacent }, done);
}

/**
 * Each of a run of sizes starts from the draft before the run, so passing a small one loses nothing.
 * @param {number} size
 */
export function resize(size) {
  /** @type {Clues | null} */
  let unresized = null;
  edit((clues) => resized((unresized = state.editor?.unresized ?? clues), size), true);
  const done = inTurn(() => amend("editor", { unresized }));
  showUntil({ size }, done);
}
