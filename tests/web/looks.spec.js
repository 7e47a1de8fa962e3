import { EXAMPLE, PHONE, SMALL_PHONE, expect, expectAccessible, graded, test } from "./page.js";

const SETUPS = {
  "a light desktop in English": { colorScheme: "light" },
  "a dark phone in French": { ...PHONE, colorScheme: "dark", locale: "fr-FR" },
  "the narrowest phone in French": {
    ...PHONE,
    viewport: { width: 320, height: 568 },
    locale: "fr-FR",
  },
};

for (const [name, setup] of Object.entries(SETUPS)) {
  test.describe(name, () => {
    test.use(setup);

    test("every screen passes axe, and fits the width", async ({ player, page }) => {
      const inspect = async (selector) => {
        await page.locator(selector).first().waitFor();
        await expectAccessible(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          page.viewportSize().width,
        );
        await expect(page.locator("#page")).not.toContainText(/undefined|\{\w+\}/);
      };
      await player.open();
      await expect(page.locator("html")).toHaveAttribute("lang", setup.locale ? "fr" : "en");
      await player.write(0, "m", "1");
      await inspect(".broken");
      const title = page.locator(".title h2");
      expect(await title.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
      await player.keys("u", "h");
      await inspect(".area");
      await player.keys("h", "h");
      await inspect(".concluded");
      for (const opener of [".head .primary", ".menu button", ".details :has(> .icon.share)"]) {
        for (const button of await page.locator(opener).all()) {
          await button.click();
          await inspect("dialog[open]");
          await player.keys("Escape");
        }
      }
      await player.open(`explain=${EXAMPLE}`);
      await inspect(".steps");
      await player.open(`enter=4:3,${"0,".repeat(15)}`);
      await inspect(".differs");
      await player.open(`watch=${EXAMPLE}`);
      await page.locator(".tree").first().waitFor();
      await player.keys(...Array(5).fill("ArrowRight"));
      await inspect(".contradiction");
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a 9×9 and its controls are in view, and large enough to tap", async ({ player }) => {
    await player.open(`9:${"0,".repeat(81)}`);
    for (const target of [
      player.cell(0),
      player.cell(80),
      player.button("9"),
      player.button("Hint"),
    ]) {
      await expect(target).toBeInViewport({ ratio: 1 });
      expect((await target.boundingBox()).width).toBeGreaterThan(33);
    }
  });

  test("a screen, or a step chosen from the list, opens on its grid", async ({ player, page }) => {
    await player.open();
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await page.getByRole("link", { name: "Explain" }).tap();
    await page.locator(".steps").waitFor();
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await page.locator(".steps button").nth(1).tap();
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
  });
});

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("a hint keeps its grid and its words in view, and its button in place", async ({
    player,
    page,
  }) => {
    await player.open(graded("7x7-expert")[0]);
    await player.button("Hint").tap();
    const onward = page.locator(".stepper .primary");
    const place = await onward.boundingBox();
    for (let last = false; !last; await onward.tap()) {
      await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
      await expect(player.status).toBeInViewport({ ratio: 0.99 });
      expect(await onward.boundingBox()).toEqual(place);
      last = (await onward.innerText()) === "Write it in";
    }
    await player.says("to fill");
  });

  test("held sideways, it shows a hint's words beside the grid", async ({ player, page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await player.open(graded("6x6-expert")[0]);
    await player.press("Hint", "To the conclusion");
    for (const part of [player.status, player.button("Write it in"), page.getByRole("grid")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });

  test("the verdict of Enter and the line of pseudocode are in view", async ({ player, page }) => {
    await player.open(`enter=${EXAMPLE}`);
    await player.says("Unique solution");
    for (const part of [player.status, player.button("Sign below"), page.getByRole("grid")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    for (const id of [EXAMPLE, graded("7x7-easy")[0]]) {
      await player.open(`watch=${id}`);
      await player.button("Step forward").tap();
      const line = page.locator(".current-line").first();
      const inCode = page.locator(".code [aria-current]").first();
      await expect(async () =>
        expect(await line.innerText()).toBe((await inCode.innerText()).trim()),
      ).toPass();
      await expect(line).toBeInViewport({ ratio: 1 });
    }
  });

  for (const size of [12, 16]) {
    test(`the marks of a ${size}×${size} can be read, and the cursor stays in view`, async ({
      player,
      page,
    }) => {
      await player.open(`${size}:${"0,".repeat(size * size)}`);
      await player.keys("m", "Control+End");
      const marks = player.cells.last().locator(".marks");
      await expect(marks).toBeInViewport({ ratio: 0.99 });
      expect(
        await marks.evaluate((box) => parseFloat(getComputedStyle(box).fontSize)),
      ).toBeGreaterThan(9.5);
      await expect(page.locator(".ruler.rows span").last()).toBeInViewport();
      await player.button("Show the whole grid").tap();
      await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
    });
  }
});

test("the language is kept, and changes what is on screen", async ({ player, page }) => {
  await player.open();
  await player.write(0, "1");
  await player.press("Settings");
  await page.getByLabel("Français").check();
  await player.press("Fermer");
  await expect(player.button("Réglages")).toBeFocused();
  await player.says("L1C1 et L3C1");
  await page.reload();
  await player.hears(9, "Ligne 2, colonne 5, donnée 5");
});

test("printing gives the puzzle alone, on one page", async ({ player, page }) => {
  await player.open();
  await player.write(0, "4", "m");
  await player.hears(3, /candidates/);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.getByRole("grid")).toHaveText("5 1 1", { useInnerText: true });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("a draft and a search each print on one page", async ({ player, page }) => {
  const printed = async (fragment, ready) => {
    await page.emulateMedia({ media: "screen" });
    await player.open(fragment);
    await page.locator(ready).first().waitFor();
    await page.emulateMedia({ media: "print" });
    expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
    return page.locator("#page").innerText();
  };
  expect(await printed(`enter=${EXAMPLE}`, ".editing")).not.toContain("Enter a puzzle");
  expect(await printed(`watch=${EXAMPLE}`, ".tree")).toContain("Backtracks");
});

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1366, height: 650 } });

  test("a search can be stepped with its pseudocode in view", async ({ player, page }) => {
    await player.open(`watch=${EXAMPLE}`);
    await page.locator(".code").first().scrollIntoViewIfNeeded();
    await expect(player.button("Step forward")).toBeInViewport({ ratio: 1 });
  });
});
