// What the browser tests of the page and of the replays share.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";

export { expect };

const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const PYTHON = `${ROOT}.venv/bin/python`;

/** The output of the project's Python, as in `python("-m", "futoshiki", "formats")`. */
export function python(...words) {
  return execFileSync(PYTHON, words, { cwd: ROOT, encoding: "utf8", stdio: "pipe" });
}

/** Every test also fails on an error in a page, or a request that leaves the machine. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on("request", (request) => {
      const local = /^(file:|data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url());
      if (!local) faults.push(`requested ${request.url()}`);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export async function expectAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(faults).toEqual([]);
}
