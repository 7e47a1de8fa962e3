// Each game has its own record, so tabs on different puzzles never overwrite each other. Its time
// has another, so a ticking tab never overwrites a move.
import { VERSION, forget, load, namesAfter, peek, save } from "../lib/storage.js";
import { phrase } from "../lib/words.js";
import { isGameOf, newGame } from "./game.js";

/** @import { Game, Message, Puzzle } from "../types.js" */

/** @param {Game} game */
export const saveGame = (game) => save(`game/${game.id}`, game);

/** @param {string} id @param {number} seconds */
export const saveTime = (id, seconds) => save(`time/${id}`, { seconds });

/** @param {string} id */
export function loadTime(id) {
  const seconds = load(`time/${id}`)?.seconds;
  return Number.isSafeInteger(seconds) && seconds > 0 ? Number(seconds) : 0;
}

/** @param {any} record */
export const faultOfNewer = ({ version }) =>
  version > VERSION ? phrase("saved.newer", { version }) : null;

/**
 * Why a record is no game of this puzzle, if it is not.
 * @param {any} record
 * @param {Puzzle} puzzle
 */
export function faultOf(record, puzzle) {
  if (record.version === VERSION && isGameOf(record, puzzle)) return null;
  return faultOfNewer(record) ?? phrase("saved.damaged");
}

/**
 * The saved game, or else a new one.
 * @param {Puzzle} puzzle
 * @returns {{game: Game, fault: Message | null}}
 */
export function loadGame(puzzle) {
  const record = peek(`game/${puzzle.id}`);
  const fault = record && faultOf(record, puzzle);
  return { game: record && !fault ? record : newGame(puzzle), fault };
}

/**
 * The latest first. Their moves are checked only when one is opened.
 * @returns {Game[]}
 */
export const savedGames = () =>
  namesAfter("game/")
    .map((id) => load(`game/${id}`))
    .filter((game) => typeof game?.id === "string" && Array.isArray(game.moves))
    .sort((a, b) => b.updated - a.updated);

/** @param {string} id */
export function forgetGame(id) {
  forget(`game/${id}`);
  forget(`time/${id}`);
}
