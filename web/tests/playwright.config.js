import { basename, dirname } from "node:path";
import { defineConfig } from "@playwright/test";
import { LANGKAH, LAUNCH } from "../../tools/common/browser.js";

// With SITE, the tests run against that folder, under a sub-path of a plain file server.
// Playwright sets the other two from the named groups below.
// With FIREFOX, the path of that browser, a short set runs in it. Playwright 1.65 and later send a
// command that Firefox ESR 153 lacks, so package.json holds an earlier one.
const { FIREFOX, SITE, SITE_HOST, SERVER_ADDRESS } = process.env;

const server = {
  command: `"${LANGKAH}" serve --port 0 --json`,
  wait: { stdout: /"address":"(?<server_address>[^"]+)"/ },
};
const host = SITE && {
  command: `python3 -u -m http.server 0 --bind 127.0.0.1 --directory "${dirname(SITE)}"`,
  wait: { stdout: /(?<site_host>http:[^)]+)/ },
  stderr: "ignore",
};

export default defineConfig({
  outputDir: "../../target/browser-tests",
  timeout: 240_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  grep: FIREFOX ? /@firefox/ : undefined,
  use: {
    baseURL: SITE ? `${SITE_HOST}${basename(SITE)}/` : SERVER_ADDRESS,
    locale: "en",
    viewport: { width: 1366, height: 900 },
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: "reduce" },
    ...(FIREFOX
      ? { browserName: "firefox", channel: "moz-firefox", launchOptions: { executablePath: FIREFOX } }
      : { launchOptions: LAUNCH }),
  },
  webServer: host ? [server, host] : server,
});
