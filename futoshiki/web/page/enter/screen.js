// The Enter screen.
import { drawBoard } from "../board/board.js";
import { SIDES, SIDE_NAMES, indices, neighbour, sameGap } from "../board/geometry.js";
import { drawPad, editByKey, moveCursor } from "../board/input.js";
import { drawEdge } from "../board/relations.js";
import { button, icon, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { state } from "../lib/store.js";
import { phrase, t } from "../lib/words.js";
import { nextEdge } from "./clues.js";
import { isEmpty } from "./drafts.js";
import { clearDraft, draft, resize, setGiven, stepDraft, tapGap, tool } from "./editor.js";
import { drawDetails } from "./panels.js";
import { blamed, differing, noticeOf } from "./verdict.js";

/** @import { Board, Diagnosis, Editor, Puzzle, Screen } from "../types.js" */

const SIZES = indices(14).map((index) => index + 3);

/** @type {Screen} */
export const enterScreen = {
  draw() {
    const editor = /** @type {Editor} */ (state.editor);
    const puzzle = editor.drafts[editor.at];
    const { size } = puzzle;
    // Nothing is learnt from two solutions of an empty grid.
    const empty = isEmpty(puzzle);
    const sizes = [...new Set([...SIZES, size])];
    return {
      head: [
        h("div", { class: "title" }, h("h2", {}, t("enter.title"))),
        select(
          t("new.size"),
          editor.asked.size ?? size,
          sizes.map((side) => [side, `${side}×${side}`]),
          (side) => resize(Number(side)),
        ),
      ],
      stage: drawBoard(boardOf(puzzle, empty ? null : editor.verdict)),
      controls: drawControls(editor, puzzle),
      details: drawDetails(puzzle, empty ? null : editor.verdict),
      notice: empty
        ? { tone: "plain", lines: [phrase(`enter.how.${tool()}`)] }
        : noticeOf(editor, puzzle),
    };
  },

  onKey(event) {
    const { cursor } = state;
    const key = event.key.toLowerCase();
    const [back, forward] = event.ctrlKey || event.metaKey ? "zy" : "ur";
    if (key === back) stepDraft(key === "z" && event.shiftKey ? 1 : -1);
    else if (key === forward) stepDraft(1);
    else
      return editByKey(event, draft()?.size ?? 0, {
        write: setGiven,
        sign: (side) => tapGap(cursor, side),
      });
    return true;
  },
};

/** @param {Puzzle} puzzle @param {Diagnosis | null} diagnosis @returns {Board} */
function boardOf(puzzle, diagnosis) {
  const conflict = diagnosis?.status === "unsolvable" ? blamed(diagnosis, puzzle) : null;
  const open = diagnosis?.status === "multiple" ? differing(diagnosis) : [];
  return {
    clues: puzzle,
    label: t("board", { size: puzzle.size }),
    class: "editing",
    editable: true,
    cursor: state.cursor,
    look: (cell) =>
      diagnosis && open.includes(cell)
        ? { marks: [diagnosis.first[cell], diagnosis.second[cell]], states: ["differs"] }
        : { value: puzzle.givens[cell], states: [Boolean(conflict?.givens[cell]) && "conflict"] },
    gapState: (cells) =>
      Boolean(conflict?.edges.some((edge) => sameGap(edge.cells, cells))) && "broken",
    onCell: moveCursor,
    onGap: tapGap,
  };
}

/**
 * It shows the mark that it would set.
 * @param {Puzzle} puzzle @param {number} side
 */
function drawGapButton(puzzle, side) {
  const { cursor } = state;
  const other = neighbour(puzzle.size, cursor, side);
  const next = other >= 0 && nextEdge(puzzle, [cursor, other], tool());
  const props = { type: "button", "aria-disabled": other < 0 || undefined };
  return h(
    "button",
    { ...props, onclick: () => tapGap(cursor, side) },
    next ? drawEdge(next) : icon(other < 0 ? "none" : "erase"),
    t(`enter.${tool()}.${SIDE_NAMES[side]}`),
  );
}

/** @param {Editor} editor @param {Puzzle} puzzle */
function drawControls({ drafts, at }, puzzle) {
  return [
    drawPad(puzzle.size, (value) => setGiven({ value, toggle: true })),
    h(
      "div",
      { class: "tools sides" },
      SIDES.map((side) => drawGapButton(puzzle, side)),
    ),
    h(
      "div",
      { class: "tools" },
      button("undo", "undo", () => stepDraft(-1), { off: at === 0 }),
      button("redo", "redo", () => stepDraft(1), { off: at === drafts.length - 1 }),
      button("erase", "erase", () => setGiven({ value: 0 })),
      button("enter.clear", "restart", clearDraft),
    ),
  ];
}
