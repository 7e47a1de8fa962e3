// Values and moves, from the keyboard and from the number pad.
import { classes, h } from "../lib/dom.js";
import { state, update } from "../lib/store.js";
import { t } from "../lib/words.js";
import { DOWN, LEFT, RIGHT, UP, indices, neighbour } from "./geometry.js";

/** @import { Typed } from "../types.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: UP, ArrowRight: RIGHT, ArrowDown: DOWN, ArrowLeft: LEFT };
const SECOND_DIGIT_MILLISECONDS = 1200;
let lastDigit = { digit: 0, cell: -1, time: 0 };

/** @param {number} cursor */
export const moveCursor = (cursor) => update({ cursor });

/**
 * Arrows, Home and End move the cursor, and bring the focus to it. Returns whether the key did.
 * @param {KeyboardEvent} event @param {number} size
 */
export function navigate({ key, ctrlKey, target }, size) {
  const { cursor } = state;
  const [first, last] = ctrlKey
    ? [0, size * size - 1]
    : [0, size - 1].map((column) => cursor - (cursor % size) + column);
  const next =
    key in ARROWS ? neighbour(size, cursor, ARROWS[key]) : { Home: first, End: last }[key];
  if (next === undefined) return false;
  const grid = /** @type {Element} */ (target).closest("[role=grid]") ?? document;
  const cells = /** @type {NodeListOf<HTMLElement>} */ (grid.querySelectorAll("[role=gridcell]"));
  cells[next < 0 ? cursor : next]?.focus();
  return true;
}

/**
 * The keys of a grid that can be written in. Returns whether the key was one of them.
 * @param {KeyboardEvent} event
 * @param {number} size
 * @param {{write: (typed: Typed) => unknown, sign: (side: number) => unknown}} actions
 */
export function editByKey(event, size, { write, sign }) {
  if (event.shiftKey && event.key in ARROWS) sign(ARROWS[event.key]);
  else if (!navigate(event, size)) {
    const typed = event.ctrlKey || event.metaKey ? null : typedValue(event, size);
    if (!typed || typed.value > size) return false;
    write(typed);
  }
  return true;
}

/**
 * @param {KeyboardEvent} event
 * @param {number} size
 * @returns {Typed | null}
 */
function typedValue(event, size) {
  const { key, shiftKey, timeStamp } = event;
  if (key === "Backspace" || key === "Delete") return { value: 0 };
  if (/^[a-g]$/i.test(key)) return { value: parseInt(key, 17), shifted: shiftKey };
  const digit = digitOf(event);
  if (Number.isNaN(digit)) return null;
  const shifted = shiftKey && key !== String(digit);
  const pair = lastDigit.digit * 10 + digit;
  const soon = timeStamp - lastDigit.time < SECOND_DIGIT_MILLISECONDS;
  const second = soon && lastDigit.cell === state.cursor && pair >= 10 && pair <= size;
  lastDigit = { digit: second ? 0 : digit, cell: state.cursor, time: timeStamp };
  return { value: second ? pair : digit, shifted, second };
}

/**
 * Or else NaN. A French keyboard has its digits on Shift, and other signs without.
 * @param {KeyboardEvent} event
 */
const digitOf = ({ key, code }) => Number(/^\d$/.test(key) ? key : code?.match(/^Digit(\d)$/)?.[1]);

/**
 * Two digits make one value only if nothing is done between them.
 * @param {Event} event
 */
export function endNumber(event) {
  const typing = event instanceof KeyboardEvent && (event.key === "Shift" || digitOf(event) >= 0);
  if (!typing) lastDigit.digit = 0;
}

/**
 * @param {number} size
 * @param {(value: number) => unknown} press
 * @param {{pencil?: boolean, off?: boolean, done?: (value: number) => boolean}} looks
 */
export function drawPad(size, press, { pencil, off, done } = {}) {
  const keys = indices(size).map((index) => {
    const value = index + 1;
    const props = {
      type: "button",
      class: classes(done?.(value) && "done"),
      "aria-disabled": off || undefined,
    };
    return h("button", { ...props, onclick: () => press(value) }, value);
  });
  /** Keys in a row, so that rows of up to `most` come out even. @param {number} most */
  const across = (most) => Math.ceil(size / Math.ceil(size / most));
  const style = `--keys: ${across(9)}; --wide-keys: ${across(6)}`;
  return h(
    "div",
    { class: classes("pad", pencil && "pencil"), role: "group", "aria-label": t("pad"), style },
    keys,
  );
}
