// The command and the browser that the checks use. LANGKAH, PIG and CHROMIUM name others.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const LANGKAH = process.env.LANGKAH ?? fileURLToPath(new URL("../../target/release/langkah", import.meta.url));

/** The program of `examples/pig`, which registers a game of its own. */
export const PIG = process.env.PIG ?? fileURLToPath(new URL("../../target/debug/pig", import.meta.url));

export const LAUNCH = {
  executablePath:
    process.env.CHROMIUM ??
    (process.env.PATH ?? "")
      .split(delimiter)
      .map((folder) => join(folder, "chromium"))
      .find(existsSync),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

export function launchChromium() {
  return chromium.launch(LAUNCH);
}
