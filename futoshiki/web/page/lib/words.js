// The catalogue's sentences, and numbers and dates, in the player's language.
import { wording } from "../../library/sentences.js";
import { unpack } from "./bundle.js";
import { state } from "./store.js";

/** @import { Lang, Message, Packed } from "../types.js" */

/** @type {Packed["catalogue"]} */
let catalogue;
/** @type {Record<Lang, ReturnType<typeof wording>>} */
let wordings;

/** Comes before anything is worded. */
export async function loadWords() {
  catalogue = await unpack("catalogue");
  wordings = { en: wording(catalogue.en), fr: wording(catalogue.fr) };
}

/** @param {string} key */
export function template(key) {
  return catalogue[state.settings.lang][key];
}

/** @param {Message} message */
export const fill = (message) => wordings[state.settings.lang](message);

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

/** The browser's own form of the language, which knows whether the day or the month comes first. */
const locale = () =>
  navigator.languages.find((tag) => tag.split("-")[0] === state.settings.lang) ??
  state.settings.lang;

/** @param {number} time */
export const date = (time) => new Date(time).toLocaleString(locale(), { dateStyle: "medium" });

/** @param {number} time */
export const dateAndTime = (time) =>
  new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });

/** @param {number[]} place */
export const cellName = ([row, column]) =>
  fill({ key: "grammar.cell", row: row + 1, column: column + 1 });
