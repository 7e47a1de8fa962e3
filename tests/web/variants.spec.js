// Adjacent puzzles and boxes, on every screen.
import { writeFileSync } from "node:fs";
import { generate, hint, solve } from "futoshiki";
import { EMPTY_4, Player, answers, expect, expectAccessible, futoshiki, test } from "./page.js";
import { pathToFileURL } from "node:url";

const ADJACENT = "4a:1R,0RL,0RL,0L,0RD,0DL,0RD,0DL,0UR,0URL,0URL,0UL,0R,0L,0R,0L,";
const ONLY_BARS_IN_ROWS = "4a:1R,0LR,0LR,0L,0R,0L,0R,0L,0R,0L,0R,0L,0R,0LR,0LR,0L,";
const BOXES = `4b2x2:${"0,".repeat(16)}`;
const KINDS = {
  "--size 4 --adjacent": { size: 4, adjacent: true },
  "--size 4 --boxes 2x2 --no-givens": { size: 4, boxes: [2, 2], givens: false },
  "--size 4 --boxes 2x2 --adjacent --no-givens": {
    size: 4,
    boxes: [2, 2],
    adjacent: true,
    givens: false,
  },
};

for (const [options, order] of Object.entries(KINDS)) {
  test(`${options}: the package agrees, hints solve it, and a search finds it`, async ({
    page,
  }, info) => {
    const [file, html] = ["puzzle.json", "page.html"].map((name) => info.outputPath(name));
    futoshiki("generate", ...options.split(" "), "--seed", "3", "-o", file);
    const grid = await generate({ ...order, seed: 3 });
    expect(grid).toEqual(JSON.parse(futoshiki("convert", file, "--to", "json")));
    const { deduction, rule, where } = answers("hint", file)[0];
    expect(await hint(grid)).toMatchObject({ deduction, rule, where });
    const values = (await solve(grid)).solution.flat().map(String);

    futoshiki("web", file, "-o", html);
    const player = new Player(page, pathToFileURL(html).href);
    await player.open("");
    await expect(page.locator(".board .bar")).toHaveCount(grid.adjacent?.length ?? 0);
    await expect(page.locator(".board .sign")).toHaveCount(grid.less.length);
    await expectAccessible(page);
    while (await page.getByRole("gridcell", { name: "empty" }).count()) await player.takeHint();
    await page.reload();
    await player.says("Solved");
    await expect(player.cells).toHaveText(values);

    await page.getByRole("link", { name: "Watch" }).click();
    await player.press("To the end");
    await player.says(
      `Solved at node ${answers("solve", file, "--algorithm", "fc-binary")[0].nodes}.`,
    );
    await expect(player.cells).toHaveText([...values, ...values]);
  });
}

test("a broken bar, a missing bar and a box are each marked and named", async ({
  player,
  page,
}) => {
  await player.open(ADJACENT);
  await player.says("Neighbours differ by 1 where a bar joins them");
  await player.hears(0, /1 away from the cell to the right/);
  await player.write(1, "3");
  await player.says("A bar joins r1c1 and r1c2");
  await expect(page.locator(".bar.broken")).toHaveCount(1);
  await player.keys("Delete");
  await player.write(4, "2");
  await player.says("No bar joins r1c1 and r2c1");
  await expect(page.locator(".no-bar.broken")).toHaveCount(1);

  await player.open(BOXES);
  await expect(page.locator(".boxes span")).toHaveCount(4);
  await player.write(0, "1", "m");
  await player.hears(5, "Row 2, column 2, box 1, empty, candidates 2, 3, 4");
  await player.write(5, "1");
  await player.says("Box 1 repeats 1");
});

test("bars and boxes can be entered, beside signs", async ({ player, page }) => {
  await player.open(`enter=${EMPTY_4}`);
  await page.getByLabel("Adjacent").check();
  await player.write(0, "Shift+ArrowRight");
  await expect(page).toHaveURL(/#enter=4a:0R,0L,0,/);
  await page.getByLabel("A sign").check();
  await player.cell(0).locator(".gap.right").click();
  await page.getByLabel("2×2").check();
  await expect(page).toHaveURL(/#enter=4ab2x2:/);
  await page.reload();
  await player.hears(
    0,
    /box 1.*less than the cell to the right, 1 away from the cell to the right/,
  );

  await player.open(`enter=${ONLY_BARS_IN_ROWS}`);
  await player.says(/No solution.*enter every bar/);
  await player.open(`enter=4a:1,2,${"0,".repeat(14)}`);
  await player.says(/No solution.*These clues conflict: .*no bar between/);
  await expect(page.locator(".board .no-bar.broken").first()).toBeAttached();
});

test("a half-entered Adjacent puzzle points at the one bar that is missing", async ({
  player,
  page,
}) => {
  const grid = await generate({ size: 6, adjacent: true, seed: 1 });
  const file = test.info().outputPath("draft.json");
  const [r1, c1, r2, c2] = grid.adjacent.shift().map((index) => index + 1);
  writeFileSync(file, JSON.stringify(grid));
  await player.open(`enter=${futoshiki("convert", file, "--to", "unequal").trim()}`);
  await player.says(`With a bar between r${r1}c${c1} and r${r2}c${c2}, it would have a solution`);
  expect(await page.locator(".board .edge.broken").count()).toBeLessThan(9);
});

test("New makes them, and so does Another puzzle", async ({ player, page }) => {
  await player.open();
  await player.press("New");
  await page.getByRole("radio", { name: "6", exact: true }).check();
  await page.getByLabel("Bars (Adjacent)").check();
  await page.getByLabel("2×3").check();
  await player.press("Start");
  await expect(page).toHaveURL(/#6ab2x3:/);
  await expect(page.locator(".title p")).toHaveText("Adjacent · 2×3 boxes");
  await player.press("Show solution", "Another puzzle");
  await player.says("row, column and box");
  await expect(page).toHaveURL(/#6ab2x3:/);
});
