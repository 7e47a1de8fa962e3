import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium = execSync("command -v chromium || command -v chromium-browser").toString().trim();

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.js",
  outputDir: "build/browser-tests",
  workers: 1,
  reporter: "list",
  // Generous, so that a busy machine fails no test.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    locale: "en-GB",
    reducedMotion: "reduce",
    launchOptions: {
      executablePath: chromium,
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    },
  },
});
