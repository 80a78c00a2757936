import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";

const langkah = process.env.LANGKAH ?? fileURLToPath(new URL("../../target/release/langkah", import.meta.url));
const chromium =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);

export default defineConfig({
  outputDir: "../../target/browser-tests",
  timeout: 240_000,
  expect: { timeout: 30_000 },
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  use: {
    locale: "en",
    viewport: { width: 1366, height: 900 },
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: "reduce" },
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
  webServer: {
    command: `"${langkah}" serve --port 0 --json`,
    // Playwright hands the named group to the tests, where it is the base of their addresses.
    wait: { stdout: /"address":"(?<playwright_test_base_url>[^"]+)"/ },
  },
});
