/** @typedef {Record<string, string | number | undefined>} Attributes */

/**
 * @template {Element} Made
 * @param {Made} element @param {Attributes} attributes @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Attributes} [attributes] @param {(Node | string)[]} children */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} [attributes] @param {(Node | string)[]} children */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} text @param {number} x @param {number} y @param {Attributes} [attributes] */
export function label(text, x, y, attributes = {}) {
  return svg("text", { x, y, ...attributes }, text);
}

/** @param {number[]} box @param {string} name @param {Node[]} parts */
export function figure(box, name, parts) {
  return svg("svg", { viewBox: box.join(" "), role: "img", "aria-label": name }, ...parts);
}

const COLOURS = ["red", "green", "blue", "yellow", "purple", "orange"];

/** The class that paints a value: by its own name or initial, or else by its place in a list.
 * @param {string} value @param {number} place */
export function paint(value, place) {
  const named = COLOURS.findIndex((colour) => colour === value || colour[0] === value);
  return `paint-${named < 0 ? place % 10 : named}`;
}
