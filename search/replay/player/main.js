/** @import { Frame, Replay } from "./data.js" */
import { drawBoard } from "./board.js";
import { control } from "./controls.js";
import { byId, html } from "./dom.js";
import { frameAt } from "./frames.js";
import { drawDiagram, drawFloor } from "./maps.js";
import { drawPanels } from "./panels.js";
import { Tree } from "./tree.js";

/** @param {Replay} replay @param {Frame} frame */
function drawScene(replay, frame) {
  const { scene, nodes, states } = replay;
  if (scene?.kind === "board") return drawBoard(replay, scene, frame);
  if (scene?.kind === "floor") return drawFloor(replay, scene, frame);
  if (scene?.kind === "diagram") return drawDiagram(replay, scene, frame);
  const state = frame.step.state?.[0] ?? nodes[frame.step.node ?? 0].state ?? 0;
  return html("pre", { tabindex: 0 }, states[state].text ?? "");
}

/** @param {Replay} replay */
function play(replay) {
  const { scene, nodes, states, steps } = replay;
  const kind = scene && (scene.kind !== "text" || states.length) ? scene.kind : "none";
  const tree = nodes.length ? new Tree(replay, goToNode) : null;
  let frame = frameAt(replay, 0);
  document.body.dataset.scene = kind === "board" && replay.variables ? "candidates" : kind;
  byId("scene").hidden = kind === "none";
  byId("tree").hidden = !tree;

  function showTree() {
    tree?.show(frame, byId("fit").ariaPressed === "true");
  }

  /** @param {number} node */
  function goToNode(node) {
    const visit = steps.findIndex((step) => step.node === node);
    if (visit >= 0) seek(visit);
  }

  const seek = control(steps.length - 1, (index) => {
    frame = frameAt(replay, index);
    const isCutHere = index === steps.length - 1 && byId("notice").textContent;
    byId("sentence").textContent = frame.step.say + (isCutHere ? " The replay is cut here." : "");
    byId("sentence").classList.toggle("solved", Boolean(frame.step.solved));
    if (kind !== "none") byId("picture").replaceChildren(drawScene(replay, frame));
    byId("lists").replaceChildren(...drawPanels(replay, frame));
    showTree();
  });
  byId("fit").addEventListener("click", () => {
    byId("fit").ariaPressed = String(byId("fit").ariaPressed !== "true");
    showTree();
  });
  addEventListener("resize", showTree);
}

play(JSON.parse(byId("data").textContent ?? ""));
