import { EXAMPLE, PHONE, expect, expectAccessible, test } from "./page.js";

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
