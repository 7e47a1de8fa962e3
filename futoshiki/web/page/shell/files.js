// Puzzles and games that come in as text or as a file, and go out as a file.
import { button } from "../lib/controls.js";
import { VERSION } from "../lib/storage.js";
import { state, tell, update } from "../lib/store.js";
import { phrase } from "../lib/words.js";
import { replacedBy } from "../play/game.js";
import { faultOf, faultOfNewer } from "../play/saves.js";
import { changeGame, setTime } from "../play/session.js";
import { asPlayLink, readPuzzle, show } from "./routes.js";

/** @import { Play } from "../types.js" */

const FORMAT = "futoshiki-game";
const LARGEST_FILE = 10_000_000;

/**
 * Opens a puzzle on the screen in view, or a saved game.
 * @param {string} text
 * @param {"text" | "file"} source
 */
export async function openText(text, source = "text") {
  update({ dialog: null });
  if (text.includes(`"${FORMAT}"`)) return openSavedGame(text, source);
  const read = await readPuzzle(asPlayLink(text), source);
  if (!read) return;
  await show(state.screen, read.puzzle);
  if (read.count > 1) tell("note", phrase("file.several", read));
}

/** @param {string} text @param {"text" | "file"} source */
async function openSavedGame(text, source) {
  let record;
  try {
    record = JSON.parse(text);
  } catch {
    return tell("bad", phrase("saved.damaged"));
  }
  // A later format may name its puzzle in another way.
  const newer = faultOfNewer(record);
  if (newer) return tell("bad", newer);
  if (typeof record.id !== "string") return tell("bad", phrase("saved.damaged"));
  const read = await readPuzzle(record.id, source);
  if (!read) return;
  const fault = faultOf(record, read.puzzle);
  if (fault) return tell("bad", fault);
  await show("play", read.puzzle, {});
  await changeGame(({ game }) => replacedBy(game, record));
  if (Number.isSafeInteger(record.seconds) && record.seconds >= 0) setTime(record.seconds);
}

/** @param {File} file */
export function openFile(file) {
  update({ dialog: null });
  if (file.size > LARGEST_FILE)
    return tell("bad", phrase("unreadable.file", { cause: phrase("unreadable.long") }));
  const reader = new FileReader();
  reader.onload = () => openText(String(reader.result), "file");
  reader.onerror = () => tell("bad", phrase("unreadable.file", { cause: reader.error?.message }));
  reader.readAsText(file);
}

function pickFile() {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = () => picker.files?.[0] && openFile(picker.files[0]);
  picker.click();
}

export const drawFilePicker = () => button("file.open", null, pickFile);

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** @param {Play} play */
export function downloadGame({ game, seconds }) {
  download(
    "futoshiki-game.json",
    JSON.stringify({ format: FORMAT, ...game, version: VERSION, seconds }),
  );
}
