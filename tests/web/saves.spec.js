import { readFileSync } from "node:fs";
import { EMPTY_4, EXAMPLE, Player, expect, test } from "./page.js";

// As the first release of the page stored them. Never remake these two.
const STORED = JSON.parse(readFileSync(new URL("version-1-storage.json", import.meta.url), "utf8"));
const GAME_FILE = readFileSync(new URL("version-1-game.json", import.meta.url));
const KEY = `futoshiki/game/${EXAMPLE}`;

async function openWith(player, records) {
  await player.open(EMPTY_4);
  await player.page.evaluate((items) => Object.assign(localStorage, items), records);
  await player.page.goto("about:blank");
  await player.page.goto(player.url);
}

async function expectTheSampleGame(player) {
  await player.hears(0, /, 4$/);
  await player.hears(3, /candidates 2, 3$/);
  await expect(player.page.locator(".sign.dimmed")).toHaveCount(1);
  await expect(player.button("Return to 1: 1 entry")).toBeVisible();
  await expect(player.page.getByRole("timer")).toHaveText(/^[2-9]:\d\d$/);
  await player.press("Redo");
  await player.hears(4, /, 1$/);
}

async function openFile(player, buffer) {
  await player.press("Your puzzles");
  const chooser = player.page.waitForEvent("filechooser");
  await player.press("Open a file…");
  await (await chooser).setFiles({ name: "game.json", mimeType: "text/plain", buffer });
}

test("a reload or a closed tab loses nothing", async ({ player, page, context }) => {
  await player.open();
  await player.write(0, "4", "ArrowRight", "Shift+Digit5");
  await player.hears(1, /candidates 5/);
  await page.reload();
  await player.hears(1, /candidates 5/);
  await page.close();
  const later = new Player(await context.newPage(), player.url);
  await later.open("");
  await later.press("Undo");
  await later.hears(1, /empty, greater/);
  await later.hears(0, /, 4$/);
});

test("two tabs share a game, and keep different games apart", async ({ player, context }) => {
  const other = new Player(await context.newPage(), player.url);
  await player.open();
  await other.open();
  await player.write(0, "4");
  await other.hears(0, /, 4$/);
  await other.write(3, "2");
  await player.hears(3, /, 2$/);
  await other.open(EMPTY_4);
  await expect(other.cells).toHaveCount(16);
  await other.write(0, "1");
  await other.hears(0, /, 1$/);
  await player.page.reload();
  await player.hears(0, /, 4$/);
  await player.press("Your puzzles");
  await player.page.getByRole("link", { name: "4×4" }).click();
  await player.hears(0, /, 1$/);
});

test("a game solved in another tab brings its time", async ({ player, context }) => {
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(1000);
  const other = new Player(await context.newPage(), player.url);
  await player.open();
  await other.open();
  // An open dialog stops this tab's timer, as being hidden would.
  await other.press("Help");
  await context.clock.runFor(65_000);
  await player.press("Show solution");
  await other.press("Close");
  await other.says("Solved");
  await expect(other.page.getByRole("timer")).toHaveText("1:05");
});

const BREAKAGES = {
  off: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [name, breakage] of Object.entries(BREAKAGES)) {
  test(`with the storage ${name}, play goes on and says so`, async ({ player, page }) => {
    await page.addInitScript(breakage);
    await player.open();
    await player.write(0, "4");
    await player.hears(0, /, 4$/);
    await player.says("Saving is off or the storage is full");
    await player.press("Your puzzles", "Close", "Show solution");
    await player.says("Solved");
  });
}

test("what version 1 stored opens whole", async ({ player, page }) => {
  await openWith(player, STORED);
  await expectTheSampleGame(player);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await player.press("New");
  await expect(page.getByRole("radio", { name: "Hard" })).toBeChecked();
  await player.press("Close");
  await page.getByRole("link", { name: "Enter" }).click();
  await player.hears(0, /given 3/);
});

test("a game file of version 1 opens whole, and survives a round trip", async ({
  player,
  page,
}) => {
  await player.open(EMPTY_4);
  await openFile(player, GAME_FILE);
  await expectTheSampleGame(player);
  await player.press("Undo", "Share");
  const download = page.waitForEvent("download");
  await player.press("Save game to a file", "Close");
  await player.write(0, "3");
  await player.hears(0, /, 3$/);
  await openFile(player, readFileSync(await (await download).path()));
  await expect(player.button("Return to 2: 1 entry")).toBeVisible();
  await expectTheSampleGame(player);
});

test("a game of a later version is left as it is", async ({ player, page }) => {
  const later = JSON.stringify({ version: 2, anything: "else" });
  await openWith(player, { ...STORED, [KEY]: later });
  await player.says("later version of this page (format 2)");
  await player.write(0, "3");
  await player.hears(0, /, 3$/);
  expect(await page.evaluate((key) => localStorage[key], KEY)).toBe(later);
  await openFile(player, Buffer.from('{"format": "futoshiki-game", "version": 3}'));
  await player.says("later version of this page (format 3)");
});

test("a damaged game is named, and the puzzle can be played", async ({ player }) => {
  const game = JSON.parse(STORED[KEY]);
  for (const damaged of ["{", JSON.stringify({ ...game, moves: [[[99, 1, [], 0]]], at: 1 })]) {
    await openWith(player, { ...STORED, [KEY]: damaged });
    await player.says("damaged");
    await player.write(0, "3");
    await player.hears(0, /, 3$/);
  }
  await openFile(player, GAME_FILE.subarray(0, 60));
  await player.says("damaged");
});
