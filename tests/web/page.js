// The built page, and a player's ways of using it.
import { mkdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { test as base, expect, python } from "../browser.js";

export { expect, expectAccessible, python } from "../browser.js";

export const futoshiki = (...words) => python("-m", "futoshiki", ...words);

/** The `--json` lines of a command. */
export const answers = (...words) =>
  futoshiki(...words, "--json")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

// grids/example.fut, and its one solution.
export const EXAMPLE = "5:0,0R,0,0,0,0,0L,0U,0,5,1,0R,0,0L,0,0,0,0,0,0D,0,1,0,0U,0,";
export const SOLUTION = [..."4532123415142535213431542"].map(Number);
export const EMPTY_4 = `4:${"0,".repeat(16)}`;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export class Player {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.status = page.getByRole("status");
    this.cells = page.getByRole("gridcell");
  }

  async open(fragment = EXAMPLE) {
    await this.page.goto(`${this.url}#${fragment}`);
    await this.cells.first().waitFor();
  }

  cell(index) {
    return this.cells.nth(index);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async write(index, ...keys) {
    await this.cell(index).click();
    await this.keys(...keys);
  }

  /** Waits until a screen reader would hear this of a cell. */
  async hears(index, words) {
    await expect(this.cell(index)).toHaveAccessibleName(words);
  }

  async says(words) {
    await expect(this.status).toContainText(words);
  }

  async set(label, on) {
    await this.press("Settings");
    await this.page.getByLabel(label).setChecked(on);
    await this.press("Close");
  }

  /** Calls the core, as the page does. */
  core(name, ...values) {
    return this.page.evaluate(
      async (call) => (await import("page/lib/core.js")).quick.call(...call),
      [name, ...values],
    );
  }
}

export const test = base.extend({
  built: [
    async ({ browserName }, use) => {
      const folder = "build/page-under-test";
      mkdirSync(folder, { recursive: true });
      futoshiki("web", "-o", `${folder}/${browserName}.html`);
      await use(pathToFileURL(`${folder}/${browserName}.html`).href);
    },
    { scope: "worker" },
  ],
  player: ({ page, built }, use) => use(new Player(page, built)),
});
