// The built page, and a player's ways of using it.
import { mkdirSync, readFileSync } from "node:fs";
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

export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

/** The game IDs of a file of graded puzzles. */
export const graded = (name) =>
  futoshiki("convert", `grids/graded/${name}.fut`, "--to", "unequal").trim().split("\n");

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

  /** Opens the page anew, as a new tab would. */
  async reopen(fragment = "") {
    await this.page.goto("about:blank");
    await this.open(fragment);
  }

  async openFile(content, name = "game.json") {
    await this.press("Your puzzles");
    const chooser = this.page.waitForEvent("filechooser");
    await this.page.getByRole("dialog").getByRole("button", { name: "Open a file…" }).click();
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** The text of the file that a button saves. */
  async download(name) {
    const download = this.page.waitForEvent("download");
    await this.press(name);
    return readFileSync(await (await download).path(), "utf8");
  }

  async paste(text) {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  /** Answers the question that an action brings up, and returns it. */
  async answer(yes, action) {
    const asked = this.page.waitForEvent("dialog").then(async (dialog) => {
      await (yes ? dialog.accept() : dialog.dismiss());
      return dialog.message();
    });
    await action();
    return asked;
  }

  /** Asks for a hint, goes through it, and writes it in. */
  async takeHint() {
    await this.keys("h");
    await this.says("Where to look");
    const [, slides] = (await this.page.locator(".progress").innerText()).split(" / ");
    await this.keys(...Array(Number(slides)).fill("Enter"));
    await this.says(/to fill|Solved/);
  }

  /** Keeps the next call of this name from the core, until the function returned is called. */
  async holdBack(name) {
    await this.page.evaluate((held) => {
      const send = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        if (message.name !== held) return send.call(this, message);
        Worker.prototype.postMessage = send;
        window.letGo = () => send.call(this, message);
      };
    }, name);
    return () => this.page.evaluate(() => window.letGo());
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
