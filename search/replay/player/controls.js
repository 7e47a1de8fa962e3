import { byId } from "./dom.js";

/** Milliseconds a step, for each position of the speed slider. */
const PAUSES = [2400, 1200, 600, 250, 100, 40, 10];

/**
 * Wire the buttons, the sliders and the keys, and show the first step.
 * @param {number} last @param {(step: number) => void} show
 * @returns {(step: number) => void} goes to a step
 */
export function control(last, show) {
  const slider = /** @type {HTMLInputElement} */ (byId("step"));
  const speed = /** @type {HTMLInputElement} */ (byId("speed"));
  let [at, timer] = [0, 0];

  /** @param {number} step */
  function go(step) {
    at = Math.max(0, Math.min(last, step));
    slider.value = String(at);
    byId("count").textContent = `Step ${at} of ${last}`;
    for (const id of ["first", "back"]) byId(id).ariaDisabled = String(at === 0);
    for (const id of ["forward", "last"]) byId(id).ariaDisabled = String(at === last);
    show(at);
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearTimeout(timer);
    timer = playing ? setTimeout(advance, PAUSES[speed.valueAsNumber]) : 0;
    byId("play").textContent = playing ? "Pause" : "Play";
  }

  function advance() {
    go(at < last ? at + 1 : 0);
    setPlaying(at < last);
  }

  /** @param {number} step */
  function seek(step) {
    setPlaying(false);
    go(step);
  }

  /** @type {[string, string, () => void][]} */
  const actions = [
    ["first", "Home", () => seek(0)],
    ["back", "ArrowLeft", () => seek(at - 1)],
    ["play", " ", () => (timer ? setPlaying(false) : advance())],
    ["forward", "ArrowRight", () => seek(at + 1)],
    ["last", "End", () => seek(last)],
  ];
  for (const [id, , act] of actions) byId(id).addEventListener("click", act);
  document.addEventListener("keydown", (event) => {
    const act = actions.find(([, key]) => key === event.key)?.[2];
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    const isModified = event.altKey || event.ctrlKey || event.metaKey;
    if (!act || pressesButton || isModified || event.target === speed) return;
    event.preventDefault();
    act();
  });
  slider.max = String(last);
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  // A speed set by the mouse must not keep the arrow keys.
  speed.addEventListener("pointerup", () => speed.blur());
  go(0);
  return seek;
}
