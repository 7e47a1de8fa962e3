import { EMPTY_4, expect, test } from "./page.js";

test("the focus goes to the grid when its button is gone", async ({ player }) => {
  await player.open();
  await player.write(3, "5", "k");
  await player.button("Erase the mistakes").press("Enter");
  await expect(player.cell(3)).toBeFocused();
  await player.keys("h");
  await player.button("Close the hint").press("Enter");
  await expect(player.cell(3)).toBeFocused();
  await player.keys("p");
  await expect(player.button("Resume").last()).toBeFocused();
  await player.keys("Enter");
  await expect(player.cell(3)).toBeFocused();
});

test("the focus follows a link to another screen", async ({ player, page }) => {
  await player.open();
  await page.getByRole("link", { name: "Explain" }).press("Enter");
  await expect(player.button("Next")).toBeFocused();
  await page.getByRole("link", { name: "Play this puzzle" }).press("Enter");
  await expect(player.cell(0)).toBeFocused();
});

test("two digits with anything between them are two values", async ({ player, page }) => {
  await page.clock.setFixedTime(0);
  await player.open(`12:${"0,".repeat(144)}`);
  await player.write(0, "5", "ArrowRight", "1", "u", "2");
  await player.hears(1, /, 2$/);
  await player.hears(0, /, 5$/);
  await player.write(2, "1");
  await player.press("Erase");
  await player.keys("1");
  await player.hears(2, /, 1$/);
});

test("the keys that Help lists work in capitals, and in Enter", async ({ player, page }) => {
  await player.open(`enter=${EMPTY_4}`);
  await player.write(0, "3", "U");
  await player.says("Tap a cell");
  await player.keys("r");
  await player.hears(0, /given 3/);
  await player.keys("N");
  await expect(page.getByRole("dialog", { name: "New puzzle" })).toBeVisible();
});

test("Space plays a search from its grid too", async ({ player }) => {
  await player.open(`watch=9:${"0,".repeat(81)}`);
  await player.write(0, "Space");
  await player.says("searching");
});
