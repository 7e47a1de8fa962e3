// New puzzles, by recipe or by date.
import { indices } from "../board/geometry.js";
import { job } from "../lib/core.js";
import { loadOver, save } from "../lib/storage.js";
import { state, tell, update } from "../lib/store.js";
import { phrase } from "../lib/words.js";
import { show } from "../shell/routes.js";

/** @import { Game, Recipe } from "../types.js" */

const NO_LIMIT = 10000;
/** @type {[number, string][]} From Sunday to Saturday. */
const WEEK = [
  [7, "expert"],
  [5, "easy"],
  [5, "medium"],
  [6, "medium"],
  [6, "hard"],
  [7, "medium"],
  [7, "hard"],
];

export const SIZES = indices(13).map((index) => index + 4);
export const PLAIN = { symmetric: false, givens: "", signs: "", needs: "", seed: "" };

/** In UTC, so that the whole world has one puzzle at a time. */
export const today = () => new Date().toISOString().slice(0, 10);

/** @param {string} day */
export function recipeOf(day) {
  const [size, difficulty] = WEEK[new Date(day).getUTCDay()];
  return { ...PLAIN, size, difficulty };
}

/**
 * "3" or "2-4", as the form has checked.
 * @param {string} text
 */
function range(text) {
  const numbers = text.match(/\d+/g)?.map(Number) ?? [0, NO_LIMIT];
  return [Math.min(...numbers), Math.max(...numbers)];
}

/**
 * A typed seed is hashed as `futoshiki generate --seed` does for its first puzzle.
 * @param {Recipe} recipe
 */
async function seedOf({ seed, size, difficulty, givens }) {
  if (!seed) return crypto.getRandomValues(new BigUint64Array(1))[0];
  const withGivens = range(givens)[1] > 0 ? "True" : "False";
  const key = `${BigInt(seed).toString(16)} ${size} ${difficulty || "None"} ${withGivens} False 0`;
  return new DataView(
    await crypto.subtle.digest("SHA-256", new TextEncoder().encode(key)),
  ).getBigUint64(0);
}

/**
 * Returns whether it could be made. An empty difficulty follows from the rule that is needed.
 * @param {Recipe} recipe
 * @param {string} [day]
 */
export async function makePuzzle(recipe, day) {
  update({ dialog: null });
  const { size, difficulty, needs, givens, signs, symmetric } = recipe;
  const seed = recipe.seed.trim();
  const made = await job(
    phrase("busy.making"),
    "make",
    size,
    state.names.levels.indexOf(difficulty),
    state.names.rules.indexOf(needs),
    [...range(givens), ...range(signs)],
    Number(symmetric),
    day ? BigInt(day.replaceAll("-", "")) : await seedOf(recipe),
  );
  if ("refusal" in made) {
    tell(
      "bad",
      phrase("new.refused", { option: phrase(`new.${made.option}`), reason: made.refusal }),
    );
    return false;
  }
  await show(
    state.screen === "watch" && !day ? "watch" : "play",
    made.puzzle,
    day ? { day } : { seed },
  );
  return true;
}

/** @param {Recipe} recipe */
export const difficultyOf = ({ needs, difficulty }) =>
  needs && !state.levelGiven ? "" : difficulty;

export async function makeToOrder() {
  const { recipe } = state;
  // A seed is for one puzzle; the other choices are for every next one.
  const kept = { ...recipe, seed: "" };
  update({ recipe: kept });
  if (await makePuzzle({ ...recipe, difficulty: difficultyOf(recipe) })) save("recipe", kept);
}

/**
 * One like the game just solved, with the options last ordered if those could have made it.
 * @param {Game} game
 */
export function makeAnother(game) {
  const size = SIZES.includes(game.size) ? game.size : state.recipe.size;
  const difficulty = game.difficulty ?? state.recipe.difficulty;
  const last = loadOver("recipe", { ...PLAIN, size, difficulty });
  const alike = last.size === size && (last.needs || last.difficulty === difficulty);
  return makePuzzle(
    alike ? { ...last, difficulty: difficultyOf(last) } : { ...PLAIN, size, difficulty },
  );
}

export const makeDaily = () => makePuzzle(recipeOf(today()), today());
