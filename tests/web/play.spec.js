import { EXAMPLE, PHONE, SOLUTION, answers, expect, futoshiki, python, test } from "./page.js";

test("a whole game by keyboard alone", async ({ player }) => {
  await player.open();
  await player.says("Put 1 to 5 once in each row and column");
  for (const [cell, value] of SOLUTION.entries()) {
    await player.keys(String(value), ...(cell % 5 < 4 ? ["ArrowRight"] : ["ArrowDown", "Home"]));
  }
  await player.says("Solved");
  await player.keys("u");
  await player.says("1 cell to fill");
  await player.keys("Control+y");
  await player.says("Solved");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole game by touch", async ({ player }) => {
    await player.open();
    for (const [cell, value] of SOLUTION.entries()) {
      await player.cell(cell).tap();
      await player.button(String(value)).tap();
    }
    await player.says("Solved");
  });
});

test("a screen reader hears a cell's value and signs", async ({ player }) => {
  await player.open();
  await player.hears(
    2,
    "Row 1, column 3, empty, less than the cell to the left, less than the cell below",
  );
  await player.hears(9, "Row 2, column 5, given 5");
  await player.write(9, "3");
  await player.says("That value is given");
});

test("marks are filled, and rubbed out by an entry, in one move each", async ({ player }) => {
  await player.open();
  await player.write(0, "Shift+Digit2", "Space", "4", "Space", "m");
  await player.hears(0, /candidates 2, 4$/);
  await player.hears(3, /candidates 1, 2, 3, 4, 5$/);
  await player.write(4, "2");
  await player.hears(3, /candidates 1, 3, 4, 5$/);
  await player.press("Undo");
  await player.hears(3, /candidates 1, 2, 3, 4, 5$/);
  await player.set("Remove the marks", false);
  await player.write(4, "2");
  await player.hears(4, /, 2$/);
  await player.hears(0, /candidates 2, 4$/);
  await player.press("Clear marks");
  await player.hears(3, /empty$/);
});

test("broken rules are marked if wanted, and Check finds the rest", async ({ player }) => {
  await player.open();
  await player.write(0, "1");
  await player.says("Column 1 repeats 1, in r1c1 and r3c1.");
  await player.hears(10, /breaks a rule/);
  await player.set("Mark broken rules", false);
  await player.hears(10, /given 1$/);
  await player.write(0, "2");
  await player.write(4, "1");
  await player.press("Check");
  await player.says("1 mistake, in r1c1.");
  await player.press("Erase the mistakes", "Check");
  await player.says("No mistake so far");
});

test("a checkpoint outlives undone moves, and a restart can be undone", async ({ player }) => {
  await player.open();
  await player.write(0, "4");
  await player.press("Checkpoint", "Undo");
  await player.write(3, "2");
  await player.press("Return to 1: 1 entry");
  await player.hears(0, /, 4$/);
  await player.hears(3, /empty$/);
  await player.press("Restart");
  await player.hears(0, /empty$/);
  await player.press("Undo");
  await player.hears(0, /, 4$/);
  await player.press("Show solution");
  await player.says("The solution was shown");
});

test("marks come back when the entry that took them goes", async ({ player, page }) => {
  await player.open();
  await player.write(4, "2", "m");
  await player.hears(3, /candidates 1, 3, 4, 5$/);
  await player.write(0, "3");
  await player.hears(3, /candidates 1, 4, 5$/);
  await player.write(8, "3");
  await page.reload();
  await player.write(0, "4");
  await player.hears(3, /candidates 1, 5$/);
  await player.write(8, "Delete");
  await player.write(4, "Delete");
  await player.hears(3, /candidates 1, 2, 3, 5$/);
  await player.keys("h");
  await player.says("Where to look");
});

test("a shown solution counts only while it stands, and a solved grid is closed", async ({
  player,
  page,
}) => {
  await player.open();
  await player.press("Show solution");
  await player.write(0, "1", "Delete", "m");
  await player.press("Your puzzles");
  await expect(page.getByRole("dialog").getByRole("link")).toHaveText(/solution shown/);
  await player.press("Close", "Restart", "Undo");
  await player.says("The solution was shown");
  await player.press("Undo");
  await player.cell(0).click();
  for (const [cell, value] of SOLUTION.entries())
    await player.keys(String(value), ...(cell % 5 < 4 ? ["ArrowRight"] : ["ArrowDown", "Home"]));
  await player.says("Well done");
  await player.press("Your puzzles");
  await expect(page.getByRole("dialog").getByRole("link")).toHaveText(/finished/);
});

test("Restart clears the time, and Undo brings it back", async ({ player, page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await player.open();
  await player.write(0, "4");
  await page.clock.runFor(65_000);
  await player.press("Restart");
  await expect(page.getByRole("timer")).toHaveText("0:00");
  await page.clock.runFor(2000);
  await player.press("Undo");
  await expect(page.getByRole("timer")).toHaveText("1:07");
});

test("a sign is greyed by a click or by Shift and an arrow", async ({ player, page }) => {
  await player.open();
  await player.cell(1).locator(".gap").click();
  await expect(page.locator(".sign.dimmed")).toHaveCount(1);
  await player.write(2, "Shift+ArrowLeft");
  await expect(page.locator(".sign.dimmed")).toHaveCount(0);
});

test("the timer runs, pauses and hides", async ({ player, page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await player.open();
  await page.clock.runFor(65_000);
  await expect(page.getByRole("timer")).toHaveText("1:05");
  await player.press("Pause");
  await expect(player.cells).toHaveCount(0);
  await page.clock.runFor(10_000);
  await player.keys("p");
  await expect(player.cells).toHaveCount(25);
  await expect(page.getByRole("timer")).toHaveText("1:05");
  await player.set("Show the timer", false);
  await expect(page.getByRole("timer")).toHaveCount(0);
});

test("a paused game offers no move", async ({ player }) => {
  await player.open();
  await player.write(0, "4", "p");
  for (const name of ["1", "Undo", "Hint", "Fill marks", "Checkpoint", "Restart", "Show solution"])
    await expect(player.button(name)).toBeDisabled();
  await player.button("Restart").press("Enter");
  await player.says("Paused");
});

test("values above 9 are two digits or a letter", async ({ player, page }) => {
  await page.clock.setFixedTime(0);
  await player.open(`16:${"0,".repeat(256)}`);
  await player.write(0, "1", "2", "ArrowRight", "g");
  await player.hears(0, /, 12$/);
  await player.hears(1, /, 16$/);
  await player.keys("u", "u");
  await player.hears(0, /empty$/);
});

test("the form's options give the command's puzzle", async ({ player, page }) => {
  await player.open();
  await player.press("New");
  await page.getByRole("radio", { name: "6", exact: true }).check();
  await page.getByText("More options").click();
  await page.getByLabel("Givens").fill("2-4");
  await page.getByLabel("Needs the rule").selectOption("fork");
  await page.getByLabel("Symmetric").check();
  await page.getByLabel("Seed").fill("7");
  await player.press("Start");
  const options = "--size 6 --givens 2-4 --needs fork --symmetric --seed 7 --to unequal";
  const id = futoshiki("generate", ...options.split(" ")).trim();
  await expect(page).toHaveURL(`${player.url}#${id}`);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("6×6 · Hard");
  expect(answers("grade", id)[0].rules).toHaveProperty("fork");

  await player.press("New");
  await page.getByLabel("Number of signs").fill("99");
  await player.press("Start");
  await player.says("Number of signs: a 6x6 grid has room for only 60 signs");
  await page.goBack();
  await expect(page).toHaveURL(`${player.url}#${EXAMPLE}`);
  await expect(player.cells).toHaveCount(25);
});

test("a rule combines with a difficulty chosen after it", async ({ player, page }) => {
  await player.open();
  await player.press("New");
  await page.getByText("More options").click();
  await page.getByLabel("Needs the rule").selectOption("fork");
  await page.getByRole("radio", { name: "Expert" }).check();
  await page.getByLabel("Seed").fill("7");
  await player.press("Start");
  const options = "--size 5 --needs fork --difficulty expert --seed 7 --to unequal";
  const id = futoshiki("generate", ...options.split(" ")).trim();
  await expect(page).toHaveURL(`${player.url}#${id}`);
});

test("another puzzle is like the one solved, even after a refusal", async ({ player, page }) => {
  const [id] = futoshiki("convert", "grids/graded/4x4-hard.fut", "--to", "unequal").split("\n");
  const title = page.locator(".title h2");
  await player.open(id);
  await expect(title).toHaveText("4×4 · Hard");
  await player.press("New");
  await page.getByText("More options").click();
  await page.getByLabel("Number of signs").fill("99");
  await player.press("Start");
  await player.says("No such puzzle");
  await player.press("Show solution", "Another puzzle");
  await player.says("Put 1 to 4");
  await expect(title).toHaveText("4×4 · Hard");
});

test.describe("far to the east", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the puzzle of the day follows UTC", async ({ player, page }) => {
    await page.clock.setFixedTime("2027-01-07T23:00:00Z");
    await player.open();
    await player.press("New");
    await page.getByRole("button", { name: "Puzzle of the day" }).click();
    const script = `
from futoshiki.formats import unequal
from futoshiki.puzzles.clock import Clock
from futoshiki.puzzles.maker import make
from futoshiki.puzzles.recipes import recipe
print(unequal.write(make(recipe(6, difficulty="hard"), 20270107, Clock(None)).grid))`;
    await expect(page).toHaveURL(`${player.url}#${python("-c", script).trim()}`);
    await expect(page.getByText("Puzzle of 2027-01-07")).toBeVisible();
  });
});

test("a long job can be cancelled", async ({ player }) => {
  await player.open();
  await player.holdBack("make");
  await player.press("New", "Start");
  await player.says("Making a puzzle");
  await player.write(0, "4");
  await player.hears(0, /, 4$/);
  await player.press("Cancel", "Check");
  await player.says("No mistake so far");
});
