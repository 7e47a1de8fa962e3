// The player's preferences.
import { bundle } from "../lib/bundle.js";
import { checkbox, chips } from "../lib/controls.js";
import { load, loadOver, save } from "../lib/storage.js";
import { amend, state, update } from "../lib/store.js";
import { t } from "../lib/words.js";

/** @import { Lang, Settings } from "../types.js" */

/** @type {[Lang, string][]} Each in its own words. */
const LANGUAGES = [
  ["en", "English"],
  ["fr", "Français"],
];
const THEMES = ["system", "light", "dark"];
const SWITCHES = /** @type {const} */ ([
  "showBroken",
  "showSame",
  "showTimer",
  "autoFill",
  "autoRemove",
]);

/** The language is the player's choice, or else that of `--lang`, or else the browser's. */
export function loadSettings() {
  const settings = loadOver("settings", { ...state.settings, lang: "" });
  const wishes = [settings.lang, bundle.lang, ...navigator.languages.map((tag) => tag.slice(0, 2))];
  const lang =
    wishes.flatMap((wish) => LANGUAGES.filter(([code]) => code === wish))[0]?.[0] ?? "en";
  update({ settings: { ...settings, lang } });
}

/** @param {Partial<Record<keyof Settings, unknown>>} changes */
function change(changes) {
  amend("settings", /** @type {Partial<Settings>} */ (changes));
  save("settings", { ...load("settings"), ...changes });
}

export function drawSettings() {
  const { settings } = state;
  return [
    chips(t("settings.language"), settings.lang, LANGUAGES, (lang) => change({ lang })),
    chips(
      t("settings.theme"),
      settings.theme,
      THEMES.map((theme) => [theme, t(`settings.${theme}`)]),
      (theme) => change({ theme }),
    ),
    ...SWITCHES.map((name) =>
      checkbox(t(`settings.${name}`), settings[name], (on) => change({ [name]: on })),
    ),
  ];
}
