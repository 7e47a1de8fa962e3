import { EMPTY_4, EXAMPLE, answers, expect, futoshiki, test } from "./page.js";

const graded = (name) =>
  futoshiki("convert", `grids/graded/${name}.fut`, "--to", "unequal").split("\n");

test("a mistake comes first, in an entry or in the marks", async ({ player }) => {
  await player.open();
  await player.write(0, "2", "ArrowRight", "Shift+Digit3", "h");
  await player.says("The 2 in r1c1 is wrong");
  await player.says("The pencil marks of r1c2 lack its true value");
  await player.hears(0, /mistake$/);
  await player.press("Erase the mistakes", "Hint");
  await player.says("Where to look");
});

test("of many mistakes, a hint words the first and marks them all", async ({ player, page }) => {
  await player.open();
  for (const cell of [0, 1, 3, 4, 5]) await player.write(cell, "3");
  await player.keys("h");
  await player.says("The grid marks all 5 mistakes");
  await expect(player.status.locator("p")).toHaveCount(2);
  await expect(page.getByRole("gridcell", { name: "mistake" })).toHaveCount(5);
});

test("a hint tells where, then the rule, then the step", async ({ player, page }) => {
  const [{ placement, steps }] = answers("hint", EXAMPLE);
  const [row, column, value] = placement;
  await player.open();
  await player.press("Hint");
  await player.says("Where to look");
  await expect(page.getByRole("gridcell", { name: "look here" }).first()).toBeVisible();
  await expect(page.getByRole("gridcell", { name: "conclusion" })).toHaveCount(0);
  await player.press("Hint");
  await player.says("The rule");
  while (!(await player.button("Write it in").count())) await player.press("Show more");
  await player.says(steps.at(-1).text);
  await player.press("Write it in");
  await player.says("cells to fill");
  await expect(player.cell(row * 5 + column)).toHaveText(String(value));
});

test("hints alone finish an expert puzzle, with its marks filled", async ({ player, page }) => {
  await player.open(graded("4x4-expert")[0]);
  await player.keys("m");
  while (await page.getByRole("gridcell", { name: "empty" }).count()) {
    await player.keys("h");
    await player.says("Where to look");
    while (!(await player.button("Write it in").count())) await player.keys("h");
    await player.press("Write it in");
    await player.says(/to fill|Solved/);
  }
  await player.says("Solved");
});

test("an explanation draws a chain link by link", async ({ player, page }) => {
  const puzzles = graded("6x6-expert");
  const explanations = answers("explain", "grids/graded/6x6-expert.fut");
  const isChain = (step) => step.rule === "forcing-chain";
  const index = explanations.findIndex(({ steps }) => steps.some(isChain));
  const { steps, solution } = explanations[index];
  const chain = steps.find(isChain);
  await player.open(`explain=${puzzles[index]}`);
  await page.locator(".steps button").nth(steps.indexOf(chain)).click();
  for (const line of chain.lines) {
    await player.says(line);
    await expect(page.getByRole("gridcell", { name: "supposed" }).first()).toBeVisible();
    if (line === chain.lines.at(-1)) {
      await expect(page.getByRole("gridcell", { name: "contradiction" }).first()).toBeVisible();
    }
    await player.press("Next");
  }
  await player.says(chain.text);
  await expect(page.getByRole("gridcell", { name: "supposed" })).toHaveCount(0);
  await player.keys("End");
  await expect(player.cells).toHaveText(solution.flat().map(String));
});

test("a puzzle with several solutions gets no hint, but any solution solves it", async ({
  player,
}) => {
  await player.open(EMPTY_4);
  await player.press("Hint");
  await player.says("Hints need exactly one");
  await player.press("Show solution");
  await player.says("Solved");
});

test("a link that cannot be explained does not blame the game in view", async ({ player }) => {
  await player.open();
  await player.open(`explain=${EMPTY_4}`);
  await player.says("The puzzle to explain has several solutions");
  await expect(player.cells).toHaveCount(25);
});
