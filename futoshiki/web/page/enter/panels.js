// What stands below the controls on the Enter screen.
import { drawThumbnail, puzzleKnown } from "../board/thumbnail.js";
import { button, card, checkbox, chips, field, icon, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { amend, state, update } from "../lib/store.js";
import { dateAndTime, t } from "../lib/words.js";
import { drawFilePicker, openText } from "../shell/files.js";
import { link } from "../shell/links.js";
import { drawBoxChoice } from "../shell/order.js";
import { dropShelved, shelvedDrafts } from "./drafts.js";
import { addClues, setAdjacent, setBoxes } from "./editor.js";

/** @import { Diagnosis, Puzzle } from "../types.js" */

/** @param {Puzzle} puzzle @param {Diagnosis | null} diagnosis */
export function drawDetails(puzzle, diagnosis) {
  const { id } = puzzle;
  const shelved = shelvedDrafts().slice(0, state.listed);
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
    drawRules({ ...puzzle, ...state.editor?.asked }),
    shelved.length > 0 &&
      card(t("enter.shelf"), h("ul", { class: "entries" }, shelved.map(drawShelved))),
    drawImport(),
  ];
}

/** @param {Puzzle} puzzle */
function drawRules({ size, boxes, adjacent }) {
  /** @type {[string, string][]} */
  const tools = ["adjacent", "less"].map((relation) => [relation, t(`enter.tool.${relation}`)]);
  return card(
    t("enter.rules"),
    checkbox(t("enter.adjacent"), adjacent, setAdjacent),
    adjacent &&
      chips(t("enter.tool"), state.editor?.tool ?? "adjacent", tools, (chosen) =>
        amend("editor", { tool: chosen === "less" ? chosen : "adjacent" }),
      ),
    drawBoxChoice(size, boxes?.join("x") ?? "", (shape) =>
      setBoxes(shape ? shape.split("x").map(Number) : null),
    ),
  );
}

/** @param {{id: string, updated: number}} shelved */
function drawShelved({ id, updated }) {
  const size = parseInt(id);
  const drop = () => {
    if (confirm(t("enter.sure"))) dropShelved(id);
    update({});
  };
  return h(
    "li",
    {},
    h(
      "a",
      { class: "button quiet", href: link("enter", id) },
      drawThumbnail(puzzleKnown(id)),
      h(
        "span",
        { class: "lines" },
        h("strong", {}, `${size}×${size} `),
        h("span", { class: "muted" }, dateAndTime(updated)),
      ),
    ),
    iconButton("delete", "close", drop, { class: "quiet" }),
  );
}

function drawImport() {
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
  return card(
    t("enter.import"),
    h(
      "form",
      { class: "stack", onsubmit },
      field(t("enter.paste"), text),
      h("div", { class: "pair" }, h("button", {}, t("enter.load")), drawFilePicker()),
    ),
  );
}
