// The Explain screen: a whole solution, step by step.
import { drawBoard } from "../board/board.js";
import { moveCursor, navigate } from "../board/input.js";
import { button, card, iconButton } from "../lib/controls.js";
import { job, quick } from "../lib/core.js";
import { h } from "../lib/dom.js";
import { state, tell, update } from "../lib/store.js";
import { fill, phrase, sentence, t } from "../lib/words.js";
import { link } from "../shell/routes.js";
import { pictureOf } from "./picture.js";
import { drawProgress, noticeOf, showSlide, slidesOf, turnSlide } from "./slides.js";

/** @import { Lesson, Puzzle, Screen } from "../types.js" */

/**
 * Returns whether there is an explanation to show.
 * @param {Puzzle} puzzle
 */
export async function openExplanation(puzzle) {
  const { status, steps } = await job(phrase("busy.explaining"), "explain", puzzle.id);
  if (status !== "unique" || !steps.length) {
    tell(
      "note",
      phrase(`explain.${status === "unique" ? "full" : status}`),
      phrase("explain.none"),
    );
    return false;
  }
  const start = {
    values: puzzle.givens,
    ...(await quick.call("candidates", puzzle.id, puzzle.givens)),
  };
  update({ screen: "explain", lesson: { puzzle, start, steps, slides: slidesOf(steps), at: 0 } });
  return true;
}

/** @type {Record<string, number>} */
const TURNS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** @type {Screen} */
export const explainScreen = {
  draw() {
    const lesson = /** @type {Lesson} */ (state.lesson);
    const { puzzle, steps, slides, at } = lesson;
    const { looks, arrows, position } = pictureOf(lesson);
    const { step } = slides[at];
    const last = at === slides.length - 1;
    return {
      head: [
        h("div", { class: "title" }, h("h2", {}, t("explain.title"))),
        h("a", { class: "button", href: link("play", puzzle.id) }, t("play.this")),
      ],
      stage: drawBoard({
        clues: puzzle,
        label: t("board", { size: puzzle.size }),
        class: "lesson",
        cursor: state.cursor,
        arrows,
        look: (cell) =>
          looks.get(cell) ?? { value: position.values[cell], marks: position.candidates[cell] },
        onCell: moveCursor,
      }),
      controls: [
        h(
          "div",
          { class: "stepper" },
          iconButton("first", "first", () => showSlide(0), { off: at === 0 }),
          iconButton("previous", "back", () => turnSlide(-1), { off: at === 0 }),
          drawProgress(step + 1, steps.length),
          button("next", null, () => turnSlide(1), { class: "primary", off: last }),
          iconButton("last", "last", () => showSlide(Infinity), { off: last }),
        ),
      ],
      details: [
        card(
          t("explain.rule"),
          h("p", { class: "muted" }, fill({ key: `rules.${steps[step].rule}.about` })),
        ),
        card(t("explain.steps"), drawSteps(lesson)),
      ],
      notice: noticeOf(lesson),
    };
  },

  onKey(event) {
    const inGrid = /** @type {Element} */ (event.target).closest("[role=grid]");
    if (inGrid) return navigate(event, state.lesson?.puzzle.size ?? 0);
    if (event.key in TURNS) turnSlide(TURNS[event.key]);
    return event.key in TURNS;
  },
};

/** @param {Lesson} lesson */
function drawSteps({ steps, slides, at }) {
  const items = steps.map(({ text }, step) => {
    const props = {
      type: "button",
      class: "quiet",
      "aria-current": step === slides[at].step ? "step" : undefined,
      onclick() {
        showSlide(slides.findIndex((slide) => slide.step === step));
        // On a phone, the list is below the grid.
        document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
      },
    };
    return h("li", {}, h("button", props, sentence(text)));
  });
  return h("ol", { class: "steps follows" }, items);
}
