// The page as it is served and as a site. The other tests open the single file from disk.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { PYTHON } from "../browser.js";
import { EMPTY_4, Player, expect, futoshiki, test } from "./page.js";

/** Runs a server, and waits for it to print its address. */
async function start(...words) {
  const server = spawn(PYTHON, ["-u", "-m", ...words], { stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await once(server.stdout, "data");
  return { server, url: String(line).match(/http:\/\/[\d.:]+\//)[0] };
}

test("the command serves its inputs, whose names stay text", async ({ page }, info) => {
  const name = "<b>$&'<!--<script>.fut";
  copyFileSync("grids/example.fut", info.outputPath(name));
  const { server, url } = await start(
    "futoshiki",
    "web",
    info.outputPath(name),
    EMPTY_4,
    "--port",
    "0",
    "--no-browser",
  );
  try {
    const player = new Player(page, url);
    await player.open("");
    await expect(page.locator(".title p")).toHaveText(`${name} #1`);
    await player.press("Show solution");
    await page.getByRole("link", { name: "Next puzzle" }).click();
    await expect(player.cells).toHaveCount(16);
    await player.press("Your puzzles");
    await expect(page.getByRole("dialog").getByRole("link")).toHaveText([/finished/, /4×4/]);
  } finally {
    server.kill();
  }
});

test("a site in a subfolder can be installed, and works offline", async ({
  page,
  context,
}, info) => {
  futoshiki("web", "-o", info.outputPath("puzzles"));
  const { server, url } = await start(
    "http.server",
    "0",
    "-b",
    "127.0.0.1",
    "-d",
    info.outputPath(),
  );
  const player = new Player(page, `${url}puzzles/`);
  try {
    await player.open("");
    await page.evaluate(() => navigator.serviceWorker.ready);
    const browser = await context.newCDPSession(page);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  } finally {
    server.kill();
  }
  await once(server, "exit");
  await page.goto("about:blank");
  await player.open("");
  await player.press("Hint");
  await player.says("Where to look");
});
