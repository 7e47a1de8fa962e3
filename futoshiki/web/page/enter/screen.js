// The Enter screen.
import { drawBoard } from "../board/board.js";
import { SIDES, SIDE_NAMES, indices, neighbour, placeOf } from "../board/geometry.js";
import { drawPad, editByKey, moveCursor } from "../board/input.js";
import { button, card, field, icon, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { state, update } from "../lib/store.js";
import { phrase, t } from "../lib/words.js";
import { drawFilePicker, openText } from "../shell/files.js";
import { link } from "../shell/routes.js";
import { addClues, clearDraft, draft, resize, setGiven, stepDraft, turnSign } from "./editor.js";

/** @import { Board, Clues, Diagnosis, Editor, Message, Notice, Puzzle, Screen } from "../types.js" */

const SIZES = indices(14).map((index) => index + 3);
const MOST_NAMED = 8;

/** @type {Screen} */
export const enterScreen = {
  draw() {
    const editor = /** @type {Editor} */ (state.editor);
    const puzzle = editor.drafts[editor.at];
    const { size } = puzzle;
    // Nothing is learnt from two solutions of an empty grid.
    const empty = !puzzle.givens.some(Boolean) && !puzzle.signs.some(Boolean);
    const sizes = [...new Set([...SIZES, size])];
    return {
      head: [
        h("div", { class: "title" }, h("h2", {}, t("enter.title"))),
        select(
          t("new.size"),
          size,
          sizes.map((side) => [side, `${side}×${side}`]),
          (side) => resize(Number(side)),
        ),
      ],
      stage: drawBoard(boardOf(puzzle, empty ? null : editor.verdict)),
      controls: drawControls(editor, size),
      details: drawDetails(puzzle, empty ? null : editor.verdict),
      notice: empty ? { tone: "plain", lines: [phrase("enter.how")] } : noticeOf(editor, size),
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
        sign: (side) => turnSign(cursor, side),
      });
    return true;
  },
};

/** @param {Diagnosis} diagnosis */
const differing = ({ first, second }) =>
  indices(first.length).filter((cell) => first[cell] !== second[cell]);

/** @param {Puzzle} puzzle @param {Diagnosis | null} diagnosis @returns {Board} */
function boardOf(puzzle, diagnosis) {
  const conflict = diagnosis?.status === "unsolvable" ? diagnosis.clues : null;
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
    signState: (cell, side) => Boolean(conflict && conflict.signs[cell] & side) && "broken",
    onCell: moveCursor,
    onGap: turnSign,
  };
}

/** @param {Editor} editor @param {number} size */
function drawControls({ drafts, at }, size) {
  const signs = SIDES.map((side) =>
    button(`enter.sign.${SIDE_NAMES[side]}`, "back", () => turnSign(state.cursor, side), {
      class: SIDE_NAMES[side],
      off: neighbour(size, state.cursor, side) < 0,
    }),
  );
  return [
    drawPad(size, (value) => setGiven({ value, toggle: true })),
    h("div", { class: "tools sides" }, signs),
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

/** @param {Puzzle} puzzle @param {Diagnosis | null} diagnosis */
function drawDetails({ id }, diagnosis) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    openText(String(new FormData(event.target).get("text")));
  };
  const text = h("textarea", {
    name: "text",
    rows: 3,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
  });
  return [
    diagnosis?.status === "multiple" &&
      button("enter.add", "plus", () => addClues(diagnosis.clues)),
    h(
      "div",
      { class: "pair" },
      h("a", { class: "button primary", href: link("play", id) }, icon("play"), t("play.this")),
      h("a", { class: "button", href: link("explain", id) }, icon("list"), t("explain")),
      button("enter.export", "share", () => update({ dialog: "share" })),
      button("print", "print", () => print()),
    ),
    card(
      t("enter.import"),
      h(
        "form",
        { class: "stack", onsubmit },
        field(t("enter.paste"), text),
        h("div", { class: "pair" }, h("button", {}, t("enter.load")), drawFilePicker()),
      ),
    ),
  ];
}

/** @param {Clues} clues @returns {Message[]} */
function inWords({ size, givens, signs }) {
  return indices(size * size).flatMap((cell) => {
    const place = placeOf(size, cell);
    const lessers = SIDES.filter((side) => signs[cell] & side).map((side) =>
      placeOf(size, neighbour(size, cell, side)),
    );
    return [
      ...(givens[cell] ? [{ key: "diagnosis.given", cell: place, value: givens[cell] }] : []),
      ...lessers.map((lesser) => ({ key: "diagnosis.sign", chain: [lesser, place] })),
    ];
  });
}

/** @param {Editor} editor @param {number} size @returns {Notice} */
function noticeOf({ verdict: diagnosis }, size) {
  if (!diagnosis) return { tone: "plain", lines: [phrase("busy.checking")] };
  const title = phrase(`enter.${diagnosis.status}`);
  const parts = inWords(diagnosis.clues);
  if (diagnosis.status === "unsolvable")
    return { tone: "bad", title, lines: [phrase("enter.conflict", { parts })] };
  if (diagnosis.status === "multiple") {
    const cells = differing(diagnosis).map((cell) => placeOf(size, cell));
    const count = cells.length;
    const lines = [
      phrase("enter.two"),
      {
        key: count > MOST_NAMED ? "diagnosis.why.differ-widely" : "diagnosis.why.differ",
        cells,
        count,
      },
      { key: diagnosis.settles ? "diagnosis.why.settles" : "diagnosis.why.parts", clue: parts[0] },
    ];
    return { tone: "note", title, lines };
  }
  const level = { key: `rules.level.${diagnosis.difficulty}` };
  return {
    tone: "good",
    title,
    lines: [phrase("enter.difficulty", { level })],
  };
}
