// Fills in the catalogue's templates, whose syntax futoshiki/catalogue/__init__.py defines.
import { bundle } from "./bundle.js";
import { state } from "./store.js";

/** @import { Message } from "../types.js" */

const SHORTEST_RANGE = 4;

/** @param {string} key */
export function template(key) {
  return bundle.catalogue[state.settings.lang][key];
}

/** @param {Message} message @returns {string} */
export function fill(message) {
  let text = template(message.key);
  if (typeof text !== "string") {
    text = template("grammar.singular").includes(message.count) ? text.one : text.other;
  }
  /** @type {(blank: string, name: string, kind?: string) => string} */
  const word = (_, name, kind = name) => (KINDS[kind] ?? plain)(message[name]);
  return text.replace(/\{(\w+)(?::(\w+))?\}/g, word);
}

/**
 * A message of the page's own topic.
 * @param {string} name
 * @returns {Message}
 */
export const phrase = (name, fields = {}) => ({ ...fields, key: `page.${name}` });

/** @param {string} name */
export const t = (name, fields = {}) => fill(phrase(name, fields));

/** @param {string} text */
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * The core's sentences have no capital or full stop. A name, such as r1c2, gets none.
 * @param {Message} message
 */
export function sentence(message) {
  const text = fill(message).trim();
  const named = /^[a-z]+[\d-]\S* /.test(text);
  return (named ? text : capital(text)) + (/[.…!?]$/.test(text) ? "" : ".");
}

/** @param {string} level */
export const levelName = (level) => capital(fill({ key: `rules.level.${level}` }));

/** @param {number} number */
export const figure = (number) => number.toLocaleString(state.settings.lang);

/** @param {number} seconds */
export function duration(seconds) {
  const clock = new Date((seconds % 3600) * 1000).toISOString().slice(14, 19);
  return seconds < 3600 ? clock.replace(/^0/, "") : `${Math.floor(seconds / 3600)}:${clock}`;
}

/** @param {Message | string | number} argument */
const plain = (argument) => (typeof argument === "object" ? fill(argument) : String(argument));

/** @param {(string | number)[]} items */
function listed(items, conjunction = "and") {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${template(`grammar.${conjunction}`)} ${items.at(-1)}`;
}

/** @param {number[]} place */
export const cellName = ([row, column]) =>
  fill({ key: "grammar.cell", row: row + 1, column: column + 1 });

/** @param {number[]} values */
function either(values) {
  const [first, last] = [values[0], values[values.length - 1]];
  const run = values.length >= SHORTEST_RANGE && last - first === values.length - 1;
  return run ? fill({ key: "grammar.range", first, last }) : listed(values, "or");
}

/** @type {Record<string, (argument: any) => string>} */
const KINDS = {
  cell: cellName,
  cells: (cells) => listed(cells.map(cellName)),
  chain: (cells) => cells.map(cellName).join(" < "),
  line: ([kind, index]) => fill({ key: `grammar.${kind}`, number: index + 1 }),
  values: listed,
  either,
  parts: (messages) => listed(messages.map(fill)),
};
