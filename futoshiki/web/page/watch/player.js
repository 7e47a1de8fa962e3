// Two searches, kept at the same event or node. The core can give any frame, so none is kept here.
import { Core } from "../lib/core.js";
import { amend, state, update } from "../lib/store.js";

/** @import { Lane, Puzzle, Watch } from "../types.js" */

/** Steps a second. */
export const SPEEDS = [1, 2, 4, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000];
export const END = Number.MAX_SAFE_INTEGER;
const TREE_NODES = { near: 150, wide: 2000 };
const LONGEST_FRAME_SECONDS = 0.1;

const cores = [new Core(), new Core()];
/** @type {Omit<Watch, "puzzle">} */
const FIRST = {
  lanes: ["bt-binary", "fc-binary"].map((algorithm) => ({
    algorithm,
    heuristic: "",
    procedures: [],
    frame: null,
  })),
  target: 0,
  byNode: false,
  playing: false,
  speed: 2,
  wideTree: false,
};
const handles = [0, 0];
let running = false;
let wanted = false;

const watch = () => /** @type {Watch} */ (state.watch);

/** @param {Puzzle} puzzle */
export function openWatch(puzzle) {
  const old = state.watch ?? FIRST;
  update({ watch: { ...old, puzzle, lanes: old.lanes.map((lane) => ({ ...lane, frame: null })) } });
  goTo(0);
}

/**
 * Both searches start again, so that they stay comparable.
 * @param {number} index
 * @param {Partial<Lane>} choice
 */
export function choose(index, choice) {
  const { lanes } = watch();
  amend("watch", { lanes: lanes.with(index, { ...lanes[index], ...choice, frame: null }) });
  goTo(0);
}

/** How far the further search has got. */
export function reached({ lanes, byNode } = watch()) {
  return Math.max(
    ...lanes.map(({ frame }) => (byNode ? frame?.counters.nodes : frame?.position) ?? 0),
  );
}

export const finished = ({ lanes } = watch()) => lanes.every(({ frame }) => frame?.last);

/** @param {Partial<Watch>} changes */
export function steer(changes) {
  amend("watch", changes);
  wanted = true;
  if (!running) run();
}

/** @param {number} target */
export const goTo = (target) => steer({ target: Math.max(0, target), playing: target === END });

/** @param {number} by */
export function step(by) {
  const { playing, target } = watch();
  goTo((playing ? reached() : target) + by);
}

export function togglePlaying() {
  if (watch().playing) step(0);
  else steer({ playing: true, target: finished() ? 0 : watch().target });
}

export function stopWatching() {
  if (state.watch?.playing) step(0);
}

/** @param {boolean} byNode */
export const setUnit = (byNode) => steer({ byNode, target: reached({ ...watch(), byNode }) });

/** One round a screen refresh, for as long as there is somewhere to go. */
async function run() {
  running = true;
  let owed = 0;
  let time = performance.now();
  while (wanted) {
    wanted = false;
    const asked = watch().lanes;
    const moved = await Promise.all(cores.map(advance));
    // Both at once, so that a round is drawn once and the two sides stay level.
    amend("watch", {
      lanes: watch().lanes.map((lane, index) => (lane === asked[index] ? moved[index] : lane)),
    });
    // A command given meanwhile has its own target.
    if (wanted) continue;
    const { lanes, playing, speed, target } = watch();
    const arrived = lanes.every(({ frame }) => frame?.arrived);
    if (arrived && finished()) amend("watch", { playing: false, target: reached() });
    else if (arrived && playing) {
      const steps = Math.floor(owed);
      owed -= steps;
      amend("watch", { target: target + steps });
    }
    wanted = !arrived || watch().playing;
    const now = await new Promise(requestAnimationFrame);
    if (arrived)
      owed += SPEEDS[speed] * Math.min(Math.max(now - time, 0) / 1000, LONGEST_FRAME_SECONDS);
    time = now;
  }
  running = false;
}

/**
 * One lane, after a few milliseconds of moving towards the target.
 * @param {Core} core
 * @param {number} index
 */
async function advance(core, index) {
  const { puzzle, lanes, byNode, target, wideTree } = watch();
  const lane = lanes[index];
  let started = {};
  if (!lane.frame) {
    await core.call("unwatch", handles[index]);
    const { handle, ...rest } = await core.call("watch", puzzle.id, lane.algorithm, lane.heuristic);
    handles[index] = handle;
    started = rest;
  }
  let frame = await core.call(
    "seek",
    handles[index],
    Number(byNode),
    target,
    TREE_NODES[wideTree ? "wide" : "near"],
  );
  // To go far back, the core starts again. That is not shown.
  if (lane.frame && !frame.arrived && frame.position < lane.frame.position)
    frame = { ...lane.frame, arrived: false };
  return { ...lane, ...started, frame };
}
