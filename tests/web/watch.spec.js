import { EXAMPLE, answers, expect, futoshiki, test } from "./page.js";

const lane = (page, number) => page.getByRole("region", { name: `Search ${number}` });
const counters = (page, number) => lane(page, number).locator("dd");
const figures = ({ nodes, checks, comparisons, backtracks }) =>
  [nodes, checks, comparisons, backtracks].map((count) => count.toLocaleString("en"));

test("the counters at the end are the command's", async ({ player, page }) => {
  await player.open(`watch=${EXAMPLE}`);
  await lane(page, 1).getByLabel("Heuristic").selectOption("dom/deg");
  await lane(page, 2).getByLabel("Algorithm").selectOption("fc-improved");
  await expect(lane(page, 2).getByLabel("Heuristic")).toHaveValue("dom/wdeg");
  await player.press("To the end");
  const [first] = answers("solve", EXAMPLE, "--algorithm", "bt-binary", "--heuristic", "dom/deg");
  const [second] = answers("solve", EXAMPLE, "--algorithm", "fc-improved");
  await expect(counters(page, 1)).toHaveText(figures(first));
  await expect(counters(page, 2)).toHaveText(figures(second));
  await expect(lane(page, 1).getByRole("gridcell")).toHaveText(first.solution.flat().map(String));
  await player.says(`Solved at node ${second.nodes}`);
});

test("a step shows the pruning, the failed constraint, the tree and the code", async ({
  player,
  page,
}) => {
  await player.open(`watch=${EXAMPLE}`);
  await player.keys("ArrowRight", "ArrowRight", "ArrowRight");
  await player.says("r1c2 loses 1, keeps 2 3 4 5 (r1c1 != r1c2)");
  await expect(lane(page, 2).getByRole("gridcell").nth(1)).toHaveAccessibleName(/loses 1/);
  await expect(lane(page, 2).locator(".code [aria-current]")).toContainText("remove from D(y)");
  const before = await page.locator(".lanes").ariaSnapshot();
  await player.keys("ArrowRight", "ArrowRight");
  await player.says("dead end (r1c2 != r1c1)");
  await expect(lane(page, 1).getByRole("gridcell", { name: "contradiction" })).toHaveCount(2);
  await expect(lane(page, 1).locator(".node.dead")).toHaveCount(1);
  await player.press("Step back", "Step back");
  await expect.poll(() => page.locator(".lanes").ariaSnapshot()).toBe(before);
});

test("playing can be paused, and runs to the end", async ({ player, page }) => {
  await player.open(`watch=${EXAMPLE}`);
  await page.getByLabel("Speed").fill("0");
  await player.press("Play");
  await player.says("searching");
  await player.press("Pause");
  await page.getByLabel("Speed").fill("9");
  await player.press("Play");
  await player.says(/Solved.*Solved/);
  await expect(player.button("Play")).toBeVisible();
});

test("both sides move in one drawing", async ({ player, page }) => {
  await player.open(`watch=${EXAMPLE}`);
  await page.getByLabel("A step is").selectOption("node");
  await expect(counters(page, 2).first()).toHaveText("0");
  await page.evaluate(() => {
    window.gaps = new Set();
    new MutationObserver(() => {
      const [left, right] = document.querySelectorAll(".counters > :first-child dd");
      window.gaps.add(left.textContent - right.textContent);
    }).observe(document.body, { subtree: true, characterData: true });
  });
  await player.press("Step forward", "Step forward");
  for (const number of [1, 2]) await expect(counters(page, number).first()).toHaveText("2");
  expect(await page.evaluate(() => [...window.gaps])).toEqual([0]);
});

test("a million nodes leave the page small, and can be stepped back", async ({ player, page }) => {
  const [id] = futoshiki("convert", "grids/graded/9x9-fiendish.fut", "--to", "unequal").split("\n");
  await player.open(`watch=${id}`);
  await page.getByLabel("A step is").selectOption("node");
  await page.evaluate(async () => (await import("page/watch/player.js")).goTo(1_000_000));
  await expect(counters(page, 2).first()).toHaveText("1,000,000");
  await player.press("Step back");
  for (const number of [1, 2]) await expect(counters(page, number).first()).toHaveText("999,999");
  expect(await page.locator("*").count()).toBeLessThan(4000);
  for (const worker of page.workers()) {
    const bytes = await worker.evaluate("ready.then((core) => core.memory.buffer.byteLength)");
    expect(bytes).toBeLessThan(16_000_000);
  }
});
