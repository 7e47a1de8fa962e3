import { EMPTY_4, EXAMPLE, answers, expect, graded, test } from "./page.js";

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

test("the earliest wrong entry comes first, and one can go back to it", async ({ player }) => {
  await player.open("5:0R,0,3R,0,0,0,0,0,0,0L,0R,0,0U,0,0D,0,0,1,4,0,0R,0R,0,0,0,");
  await player.keys("m");
  for (const [cell, value] of [
    [11, 4],
    [10, 5],
    [12, 2],
    [14, 3],
  ])
    await player.write(cell, `${value}`);
  await player.keys("k");
  await player.says("from the earliest: r3c2");
  await player.keys("h");
  await player.says("First, a mistake The 4 in r3c2 is wrong");
  await player.press("Go back to r3c2");
  await player.says("22 cells to fill");
  await player.hears(11, /candidates 1, 2, 3, 4, 5/);
  await player.press("Undo");
  await player.says(/18 cells to fill|sign says|repeats/);
  await player.hears(11, /, 4,/);
});

test("going back does not bring back a mistake that was mended", async ({ player }) => {
  await player.open();
  await player.write(0, "2");
  await player.write(3, "3");
  await player.write(0, "4", "k");
  await player.press("Go back to r1c4", "Check");
  await player.says("No mistake so far");
});

test("Check does not blame a right entry for its clash with a wrong one", async ({ player }) => {
  await player.open();
  await player.write(0, "4");
  await player.write(3, "4", "k");
  await player.says("1 mistake, in r1c4.");
});

test("a hint tells where, then the rule, then one step", async ({ player, page }) => {
  const [{ steps }] = answers("hint", EXAMPLE);
  await player.open();
  await player.press("Hint");
  await player.says("Where to look");
  await expect(page.getByRole("gridcell", { name: "look here" }).first()).toBeVisible();
  await expect(page.getByRole("gridcell", { name: "conclusion" })).toHaveCount(0);
  await player.press("Hint");
  await player.says("The rule");
  while (!(await player.button("Write it in").count())) await player.press("Show more");
  await player.says(steps[0].text);
  await player.press("Write it in");
  await player.says("cells to fill");
  const [row, column, value] = steps[0].placed[0];
  await expect(player.cell(row * 5 + column)).toHaveText(String(value));
});

test("a long argument counts its links, and can be skipped", async ({ player }) => {
  const hints = answers("hint", "grids/graded/6x6-expert.fut");
  const index = hints.findIndex(({ deduction }) => deduction.lines.length > 2);
  const { lines, text } = hints[index].deduction;
  await player.open(graded("6x6-expert")[index]);
  await player.press("Hint", "Show more", "Show more");
  await player.says(`link 1 of ${lines.length}`);
  await player.press("To the conclusion");
  await player.says(text);
  await player.press("Previous", "Previous");
  await player.keys("End", "Enter");
  await player.says("to fill");
});

test("a hint stays in view until it is written in, and is written once", async ({ player }) => {
  await player.open(graded("4x4-expert")[0]);
  await player.keys("m", "h");
  await player.says("Where to look");
  const letGo = await player.holdBack("review");
  await player.keys("End", "Enter", "Enter");
  await expect(player.button("Write it in")).toBeVisible();
  await letGo();
  await player.says("to fill");
  await player.press("Undo", "Undo");
  await expect(player.button("Undo")).toBeDisabled();
});

for (const marked of [false, true]) {
  test(`each hint goes on from the last, with marks ${marked ? "filled" : "unused"}`, async ({
    player,
    page,
  }) => {
    await player.open(graded("4x4-expert")[0]);
    if (marked) await player.keys("m");
    const seen = new Set();
    while (await page.getByRole("gridcell", { name: "empty" }).count()) {
      await player.takeHint();
      const position = await page.getByRole("grid").ariaSnapshot();
      expect(seen.has(position)).toBe(false);
      seen.add(position);
    }
    await player.says("Solved");
  });
}

test("an explanation keeps its step on reload, and prints whole", async ({ player, page }) => {
  const [id] = graded("6x6-expert");
  const [{ steps }] = answers("explain", id);
  const long = steps.findIndex(({ lines }) => lines.length > 2);
  await player.open(`explain=${id}`);
  await page.locator(".steps button").nth(long).click();
  await player.press("Next");
  await player.says(steps[long].lines[1]);
  await page.reload();
  await player.says(steps[long].lines[1]);
  await expect(player.button("Print")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".paper li")).toHaveCount(steps.length);
  const printed = (await page.locator("#page").innerText()).toLowerCase();
  for (const text of steps.flatMap((step) => [step.text, ...step.lines]))
    expect(printed).toContain(text.trim().toLowerCase());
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
