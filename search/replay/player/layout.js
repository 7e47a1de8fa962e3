/** @import { TreeNode } from "./data.js" */

const GAP = 10;

/**
 * The x of each node's centre. Subtrees are pushed together until they touch, and a parent stands
 * over the middle of its children.
 * @param {TreeNode[]} nodes @param {number[]} shown each after its parent @param {number[]} widths
 */
export function centres(nodes, shown, widths) {
  /** @type {Map<number | null, number[]>} */
  const children = new Map([null, ...shown].map((node) => [node, []]));
  for (const node of shown) children.get(nodes[node].parent)?.push(node);
  /** The left and right edge of each level about the node's x, deepest first.
   * @type {number[][][]} */
  const outlines = [];
  /** @type {number[]} */
  const xs = [];

  /** @param {number[]} siblings */
  function pack(siblings) {
    /** @type {number[][]} */
    let merged = [];
    for (const node of siblings) {
      const outline = outlines[node];
      const shared = Math.min(merged.length, outline.length);
      let shift = 0;
      for (let up = 1; up <= shared; up++) {
        shift = Math.max(
          shift,
          merged[merged.length - up][1] - outline[outline.length - up][0] + GAP,
        );
      }
      xs[node] = shift;
      const moved = shifted(outline, shift);
      const longer = moved.length > merged.length ? moved : merged;
      for (let up = 1; up <= shared; up++) {
        longer[longer.length - up] = [merged[merged.length - up][0], moved[moved.length - up][1]];
      }
      merged = longer;
    }
    const middle = siblings.length ? xs[siblings[siblings.length - 1]] / 2 : 0;
    for (const node of siblings) xs[node] -= middle;
    return shifted(merged, -middle);
  }

  for (const node of shown.toReversed()) {
    outlines[node] = pack(children.get(node) ?? []);
    outlines[node].push([-widths[node] / 2, widths[node] / 2]);
  }
  const whole = pack(children.get(null) ?? []);
  const left = Math.min(...whole.map(([edge]) => edge));
  for (const node of shown) {
    const { parent } = nodes[node];
    xs[node] += parent === null ? -left : xs[parent];
  }
  return { xs, width: Math.max(...whole.map(([, edge]) => edge)) - left };
}

/** @param {number[][]} outline @param {number} by */
function shifted(outline, by) {
  return by ? outline.map(([left, right]) => [left + by, right + by]) : outline;
}
