import { defineConfig } from "@playwright/test";
import { LANGKAH, LAUNCH } from "../../tools/browser.js";

export default defineConfig({
  outputDir: "../../target/browser-tests",
  timeout: 240_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  use: {
    locale: "en",
    viewport: { width: 1366, height: 900 },
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: LAUNCH,
  },
  webServer: {
    command: `"${LANGKAH}" serve --port 0 --json`,
    // Playwright hands the named group to the tests, where it is the base of their addresses.
    wait: { stdout: /"address":"(?<playwright_test_base_url>[^"]+)"/ },
  },
});
