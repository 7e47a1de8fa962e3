import { readFileSync } from "node:fs";
import { EMPTY_4, EXAMPLE, expect, test } from "./page.js";

async function paste(player, text) {
  await player.page.getByLabel("Paste a game ID").fill(text);
  await player.press("Load");
}

test("the verdict follows each tap", async ({ player, page }) => {
  await player.open(`enter=${EMPTY_4}`);
  await player.write(0, "3");
  await player.says("Several solutions");
  await expect(page.getByRole("gridcell", { name: "differs" }).first()).toBeVisible();
  await player.cell(0).locator(".gap.right").click();
  await player.write(1, "Shift+ArrowRight");
  await player.says("No solution These clues conflict: r1c1 = 3, r1c1 < r1c2 and r1c2 < r1c3.");
  await player.hears(0, /in conflict/);
  await player.press("Sign right");
  await player.hears(1, /greater than the cell to the right/);
  await player.says("Several solutions");
  await page.reload();
  await expect(async () => {
    await player
      .button("Add that clue")
      .click({ timeout: 200 })
      .catch(() => {});
    await expect(player.status).toContainText("Unique solution", { timeout: 200 });
  }).toPass({ intervals: [0] });
  await player.says(/Difficulty: \w+/);
  await page.getByRole("link", { name: "Play this puzzle" }).click();
  await player.says("Put 1 to 4");
  await player.hears(0, /given 3/);
});

test("resizing keeps what fits, and can be undone", async ({ player, page }) => {
  await player.open(`enter=${EXAMPLE}`);
  await page.getByLabel("Size").selectOption("3");
  await expect(page).toHaveURL(/#enter=3:0,0R,0,0,0L,0U,1,0R,0,$/);
  await player.press("Undo");
  await player.says("Unique solution");
});

test("pasted text is read, exported and explained", async ({ player, page }) => {
  const fut = readFileSync("grids/example.fut", "utf8");
  await player.open("enter");
  await paste(player, `\uFEFF${fut.replaceAll("\n", "\r\n")}`);
  await player.says("Unique solution Difficulty: easy.");
  await player.press("Export");
  await expect(page.getByLabel("Game ID, as in Unequal")).toHaveValue(EXAMPLE);
  const download = page.waitForEvent("download");
  await player.press("Download .fut", "Close", "Clear");
  await player.says("Tap a cell");
  await paste(player, readFileSync(await (await download).path(), "utf8"));
  await expect(page).toHaveURL(`${player.url}#enter=${EXAMPLE}`);
  await page.getByRole("link", { name: "Explain" }).click();
  await expect(page.getByRole("heading", { name: "Step by step" })).toBeVisible();
});

test("each kind of the page's links can be pasted", async ({ player, page }) => {
  await player.open("enter");
  for (const start of ["", "watch=", "explain=", "enter%3D"]) {
    await player.press("Clear");
    await player.says("Tap a cell");
    await paste(player, ` http://127.0.0.1:8349/#${start}${EXAMPLE}\n`);
    await expect(page).toHaveURL(`${player.url}#enter=${EXAMPLE}`);
  }
});

test("a bad paste names its cause, and keeps the draft", async ({ player, page }) => {
  await player.open(`enter=${EXAMPLE}`);
  await paste(player, "3\n0 0 0\n...\n0 7 0\n...\n0 0 0");
  await player.says(/cannot be read: line 4: .*7/);
  await paste(player, `33:${"0,".repeat(33 * 33)}`);
  await player.says("sizes up to 32, not 33");
  await paste(player, "");
  await player.says("cannot be read");
  await expect(page).toHaveURL(`${player.url}#enter=${EXAMPLE}`);
});

test("a bad link names its cause, stays text, and keeps the game", async ({ player, page }) => {
  await player.open();
  await player.write(0, "4");
  await player.hears(0, /, 4$/);
  for (const link of ["4:1,2", "watch=5:%", '2:<img src=x onerror="alert(1)">\\,0,0,0,']) {
    await player.open(link);
    await player.says(/That link cannot be read: .{10}/);
    await expect(page).toHaveURL(`${player.url}#${EXAMPLE}`);
    await player.hears(0, /, 4$/);
    await player.write(1, "5", "Delete");
  }
  await expect(page.locator("img")).toHaveCount(0);
  await page.goto("about:blank");
  await player.open("4:1,2");
  await player.says("That link cannot be read");
  await player.hears(0, /, 4$/);
});

test("a link that a mail program has escaped opens", async ({ player, page }) => {
  await player.open(encodeURIComponent(`watch=${EXAMPLE}`));
  await expect(page).toHaveURL(`${player.url}#watch=${EXAMPLE}`);
});

test("a link is read as it stands in a sentence", async ({ player, page }) => {
  await player.open(`${EXAMPLE}.`);
  await expect(page).toHaveURL(`${player.url}#${EXAMPLE}`);
  const texts = [`https://example.org/#${EXAMPLE}.`, `(https://example.org/#watch=${EXAMPLE}).`];
  for (const text of [...texts, `Game ID: ${EXAMPLE}`, `Game ID: ${EXAMPLE}.`]) {
    await player.open(EMPTY_4);
    await expect(player.cells).toHaveCount(16);
    await player.paste(text);
    await expect(page).toHaveURL(`${player.url}#${EXAMPLE}`);
  }
});

test("a link cut inside its last cell opens only on request", async ({ player, page }) => {
  const cut = "3:0,0,0,0,0,0,0,0,0";
  await player.open();
  await player.paste(`https://example.org/#${cut}U`);
  await player.says("lacks its final comma");
  await player.reopen(cut);
  await player.says("lacks its final comma");
  await expect(player.cells).toHaveCount(25);
  await page.getByRole("link", { name: "Open it as it is" }).click();
  await expect(player.cells).toHaveCount(9);
});

test("Share offers a link only if others can open it", async ({ player, page }) => {
  await player.open();
  await player.press("Share");
  await expect(page.getByLabel("Game ID")).toHaveValue(EXAMPLE);
  await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveCount(0);
  const links = await page.evaluate(async (id) => {
    const { isPrivate, linkToShare } = await import("page/shell/links.js");
    return ["127.0.0.1:8349", "localhost", "[::1]", "example.org/a"]
      .map((host) => new URL(`http://${host}/`))
      .map((address) => !isPrivate(address) && linkToShare(address, `#${id}`));
  }, EXAMPLE);
  expect(links).toEqual([false, false, false, `http://example.org/a/#${EXAMPLE.slice(0, -1)}%2C`]);
  await player.reopen(new URL(links[3]).hash.slice(1));
  await player.says("Put 1 to 5");
});

test("a typed draft outlasts a paste, and a link in another tab", async ({ player, page }) => {
  const shelf = page.locator(".entries a");
  await player.open("enter");
  await player.write(0, "3");
  await player.hears(0, /given 3/);
  await player.paste(EXAMPLE);
  await player.says("Unique solution");
  await page.reload();
  await shelf.click();
  await player.hears(0, /given 3/);
  await expect(shelf).toHaveCount(0);
  await player.reopen(`enter=${EMPTY_4}`);
  await expect(shelf).toHaveCount(1);
  await player.press("Undo");
  await player.hears(0, /given 3/);
});

test("passing through a smaller size loses nothing, and a digit is a value", async ({
  player,
  page,
}) => {
  await player.open(`enter=${EXAMPLE}`);
  await page.getByLabel("Size").focus();
  await player.keys("ArrowUp", "ArrowUp");
  await expect(player.cells).toHaveCount(9);
  await player.keys("ArrowDown");
  await expect(player.cells).toHaveCount(16);
  await player.keys("ArrowDown");
  await expect(page).toHaveURL(`${player.url}#enter=${EXAMPLE}`);
  await player.keys("4");
  await player.hears(0, /given 4/);
  await expect(player.cells).toHaveCount(25);
});

test("a redraw while the core takes an edit leaves the controls as chosen", async ({
  player,
  page,
}) => {
  await player.open(`enter=${EMPTY_4}`);
  for (const control of [
    page.getByRole("radio", { name: "2×2" }),
    page.getByRole("checkbox"),
    page.getByLabel("Size"),
  ]) {
    const isKept = await control.evaluate(async (element) => {
      const { update } = await import("page/lib/store.js");
      const [name, value] = element.options ? ["value", "6"] : ["checked", true];
      element[name] = value;
      element.dispatchEvent(new Event("input"));
      update({});
      await Promise.resolve();
      return element[name] === value;
    });
    expect(isKept).toBe(true);
  }
  await expect(player.cells).toHaveCount(36);
  await player.press("Undo");
  await expect(page.getByLabel("Size")).toHaveValue("4");
});

test("the choice of tool appears with the bar chosen", async ({ player, page }) => {
  await player.open(`enter=${EMPTY_4}`);
  const chosen = await page.getByRole("checkbox").evaluate(async (box) => {
    box.click();
    await Promise.resolve();
    return [...document.querySelectorAll("label:has(:checked)")].map((each) => each.textContent);
  });
  expect(chosen).toContain("A bar");
});

test("the button of a side shows the sign that it sets", async ({ player }) => {
  await player.open(`enter=${EMPTY_4}`);
  await player.cell(5).click();
  for (const [name, gap] of [
    ["left", player.cell(4)],
    ["above", player.cell(1)],
  ]) {
    for (let turn = 0; turn < 2; turn++) {
      const shown = await player.button(`Sign ${name}`).locator(".sign").getAttribute("class");
      await player.press(`Sign ${name}`);
      await expect(gap.locator(".sign")).toHaveClass(shown);
    }
  }
});
