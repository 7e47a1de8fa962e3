// Puzzles that come together: those of the page itself, and those of a file with several.
import { bundle, unpack } from "../lib/bundle.js";
import { load, save } from "../lib/storage.js";
import { state, update } from "../lib/store.js";
import { phrase } from "../lib/words.js";

/** @import { Collection } from "../types.js" */

// Pages with different puzzles share one storage, if they come from one disk or one site.
const EDITION = `edition/${bundle.edition}`;

/** @param {string} name @param {string[]} ids @param {number} since @returns {Collection} */
const ofFile = (name, ids, since) => ({
  title: name ? phrase("games.file", { name }) : phrase("games.pasted"),
  since,
  puzzles: ids.map((id, index) => ({ id, name: `${name} #${index + 1}`.trim() })),
});

export async function loadCollections() {
  const since = Number(load(EDITION)?.since) || Date.now();
  const file = load("opened");
  const opened = Array.isArray(file?.ids)
    ? ofFile(String(file.name), file.ids.map(String), Number(file.since))
    : null;
  const given = { title: phrase("games.given"), since, puzzles: await unpack("puzzles") };
  update({ collections: { given, opened } });
}

/** @param {string} name @param {string[]} ids */
export function keepOpened(name, ids) {
  const since = Date.now();
  save("opened", { name, ids, since });
  update({ collections: { ...state.collections, opened: ofFile(name, ids, since) } });
}

export const collections = () =>
  [state.collections.given, state.collections.opened].flatMap((one) =>
    one?.puzzles.length ? one : [],
  );

/**
 * A puzzle's entry in a collection, and the one after it.
 * @param {string} id
 */
export function placeInCollection(id) {
  for (const { puzzles } of collections()) {
    const index = puzzles.findIndex((entry) => entry.id === id);
    const next = puzzles.slice(puzzles.findLastIndex((entry) => entry.id === id) + 1).at(0);
    if (index >= 0) return { name: puzzles[index].name, next };
  }
}

/** @param {string} id */
export function rememberLast(id) {
  save("last", { id });
  const { puzzles, since } = state.collections.given;
  if (puzzles.length) save(EDITION, { since, last: id });
}

/** The puzzle last played with this page. One that brings new puzzles starts with its first. */
export function lastPlayed() {
  const last = String(load("last")?.id ?? "");
  const { puzzles } = state.collections.given;
  if (!puzzles.length) return last;
  const first = puzzles.some(({ id }) => id === last) ? last : puzzles[0].id;
  return String(load(EDITION)?.last ?? first);
}
