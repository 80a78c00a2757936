// The example games in Python, and a bot that was named when the server started.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { test as base, button, expect, expectAccessible, IS_SITE, link, store, stored, tap } from "./fixtures.js";

/** A Python that has the package. */
const { PYTHON } = process.env;
const example = (path) => fileURLToPath(new URL(`../../examples/${path}`, import.meta.url));

const test = base.extend({
  pythonAddress: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const files = ["pig", "dots_and_boxes", "kuhn_poker"].flatMap((name) => ["--load", example(`python/${name}.py`)]);
      const serve = ["serve", "--port", "0", "--json", "--bot", `mine="${PYTHON}" "${example("bots/search.py")}"`];
      const server = spawn(PYTHON, ["-m", "langkah", ...files, ...serve], { stdio: ["ignore", "pipe", "inherit"] });
      const [line] = await once(createInterface(server.stdout), "line");
      await use(JSON.parse(line).address);
      server.kill();
    },
    { scope: "worker" },
  ],
  baseURL: ({ pythonAddress }, use) => use(pythonAddress),
});

test.skip(IS_SITE || !PYTHON, "it needs a server, and PYTHON to name a Python with the package");

const layout = (page) => page.locator(".game-layout");

async function playToTheEnd(page, game, move, opponent) {
  await store(page, "settings", { pace: 0 });
  await page.goto("./");
  await page.locator(`[data-game=${game}]`).getByRole("link", { name: "Start" }).click();
  if (opponent) await page.locator(".seat-choice select").nth(1).selectOption({ label: opponent });
  await button(page, "Start the game").click();
  await expect(layout(page)).toHaveAttribute("data-phase", "person");
  await expectAccessible(page);
  while ((await layout(page).getAttribute("data-phase")) !== "over") {
    const plies = await layout(page).getAttribute("data-plies");
    await move();
    await expect(layout(page)).not.toHaveAttribute("data-plies", plies);
    await expect(layout(page)).toHaveAttribute("data-phase", /person|over/);
  }
  await expect(page.locator(".prompt")).toContainText(/wins|draw/);
  return stored(page, `game.${game}`);
}

test("Pig is played by its buttons", async ({ page }) => {
  const [roll, hold] = ["roll", "hold"].map((move) => button(page.locator(".status"), move));
  const { setup } = await playToTheEnd(page, "pig", async () => ((await hold.count()) ? hold : roll).click());
  expect(setup.moves).toContain("hold");
});

test("Dots and Boxes is played by clicking its lines, against a bot", async ({ page }) => {
  const lines = page.locator(".board-area .own-cell .hit");
  const { setup, players } = await playToTheEnd(page, "dots", () => tap(page, lines.last()), "mine");
  // The starter plays the first legal move.
  expect([players[1], setup.moves.length, ...setup.moves.slice(0, 2)]).toEqual(["mine", 17, "d2v", "a1h"]);
  await expect(page.locator(".board-area .piece")).toHaveCount(6);
});

test("Kuhn poker hides the other card until the showdown", async ({ page }) => {
  const cards = page.locator(".board-area .piece text");
  await playToTheEnd(page, "kuhn", async () => {
    await expect(cards).toHaveText([/^[JQK]$/, "?"]);
    await page
      .locator(".status")
      .getByRole("button", { name: /^(check|call)$/ })
      .click();
  });
  await expect(cards).toHaveText([/^[JQK]$/, /^[JQK]$/]);
});

test("a picture is drawn in the nodes of a tree", async ({ page }) => {
  await page.goto(link("lab/explore", { game: "dots", agent: "alphabeta:depth=2", step: 5 }));
  await expect(page.locator("svg[data-picture] svg .own-picture").first()).toBeVisible();
});
