// Views return plain descriptions of elements, and `render` makes the document match them.
// Strings only ever become text nodes and attribute values.

/**
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Props
 * @typedef {{tag: string, props: Props, children: View[]}} Tag
 * @typedef {Tag | string} View
 * @typedef {View | number | false | null | undefined} Child
 */

const SVG_TAGS = new Set(["svg", "g", "path", "circle", "text"]);
// The user changes these, so the element is asked for them rather than the last view.
const LIVE = new Set(["value", "checked"]);

/** @type {WeakMap<Node, Tag>} */
const drawn = new WeakMap();

/**
 * An absent child leaves an empty text, so that its siblings keep their elements and focus.
 * @param {string} tag
 * @param {Props} props
 * @param {...(Child | Child[])} children
 * @returns {Tag}
 */
export function h(tag, props = {}, ...children) {
  /** @param {Child} child */
  const view = (child) => (typeof child === "number" ? String(child) : child || "");
  return { tag, props, children: /** @type {Child[]} */ ([]).concat(...children).map(view) };
}

/** @param {...(string | false | undefined)} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** @param {Element} parent @param {View[]} views */
export function render(parent, views) {
  let next = parent.firstChild;
  for (const view of views) {
    const old = next;
    next = old?.nextSibling ?? null;
    const node = old && fits(old, view) ? old : create(view);
    if (typeof view !== "string") patch(/** @type {Element} */ (node), view);
    else if (node.nodeValue !== view) node.nodeValue = view;
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  }
  while (next?.nextSibling) next.nextSibling.remove();
  next?.remove();
}

/**
 * A `key` keeps an element from being reused for something else.
 * @param {Node} node
 * @param {View} view
 */
function fits(node, view) {
  if (typeof view === "string") return node instanceof Text;
  const old = drawn.get(node);
  return old?.tag === view.tag && old.props.key === view.props.key;
}

/** @param {View} view @returns {ChildNode} */
function create(view) {
  if (typeof view === "string") return new Text();
  if (!SVG_TAGS.has(view.tag)) return document.createElement(view.tag);
  return document.createElementNS("http://www.w3.org/2000/svg", view.tag);
}

/** @param {Element} element @param {Tag} view */
function patch(element, view) {
  const before = drawn.get(element)?.props ?? {};
  drawn.set(element, view);
  render(element, view.children);
  for (const name in before) if (!(name in view.props)) set(element, name, undefined);
  for (const name in view.props) {
    const value = view.props[name];
    const old = LIVE.has(name) ? Reflect.get(element, name) : before[name];
    if (value !== old && name !== "key") set(element, name, value);
  }
}

/** @param {Element} element @param {string} name @param {Props[string]} value */
function set(element, name, value) {
  const absent = value === undefined || (value === false && !name.startsWith("aria-"));
  if (LIVE.has(name) || name.startsWith("on")) Reflect.set(element, name, value ?? null);
  else if (absent) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}
