// A game that a programmer has registered, for which the page has no code and no messages.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { PIG } from "../../tools/common/browser.js";
import {
  test as base,
  button,
  download,
  expect,
  expectAccessible,
  IS_SITE,
  link,
  openGame,
  store,
  stored,
} from "./fixtures.js";

const test = base.extend({
  pigAddress: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = spawn(PIG, ["serve", "--port", "0", "--json"], { stdio: ["ignore", "pipe", "inherit"] });
      const [line] = await once(createInterface(server.stdout), "line");
      await use(JSON.parse(line).address);
      server.kill();
    },
    { scope: "worker" },
  ],
  baseURL: ({ pigAddress }, use) => use(pigAddress),
});

test.skip(IS_SITE, "the static site has only the built-in games");
test.skip(!existsSync(PIG), `${PIG} is missing: build examples/pig, or name its program in PIG`);

const AGENTS = ["greedy", "expectimax:depth=2"];
const layout = (page) => page.locator(".game-layout");
const labels = (page) => page.locator(".board-area .labels text");
const moveButton = (page, move) => button(page.locator(".status"), move);

/** Plays a move, and waits until the person is to move again or the game is over. */
async function play(page, move) {
  const plies = await layout(page).getAttribute("data-plies");
  await moveButton(page, move).click();
  await expect(layout(page)).not.toHaveAttribute("data-plies", plies);
  await expect(layout(page)).toHaveAttribute("data-phase", /person|over/);
}

test("Pig is in the menu with its rules, and is played to the end", async ({ page }) => {
  await store(page, "settings", { pace: 0 });
  await page.goto("./");
  const card = page.locator('[data-game="pig"]');
  await expect(card).toContainText("Roll or hold.");
  await expect(card.locator(".labels text")).toHaveText(["0", "0", "0", "+0"]);
  await button(card, "Rules Pig").click();
  await expect(page.getByRole("dialog").locator("p")).toHaveCount(3);
  await page.keyboard.press("Escape");
  await card.getByRole("link", { name: "Start Pig" }).click();
  await expect(page.locator(".seat-choice")).toHaveCount(3);
  await expect(page.getByLabel("Clock")).toHaveCount(0);
  await button(page, "Start the game").click();

  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Pig");
  await expect(moveButton(page, "roll")).toBeVisible();
  await expect(button(page, "Offer a draw")).toHaveCount(0);
  while ((await layout(page).getAttribute("data-phase")) !== "over") {
    const total = Number(await labels(page).last().textContent());
    await play(page, total < 12 ? "roll" : "hold");
  }
  await expect(page.locator(".prompt")).toContainText("wins");
  expect((await stored(page, "game.pig")).isOver).toBe(true);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Review the game" }).click();
  await expect(page.getByRole("img", { name: "Chance of winning" })).toBeVisible({ timeout: 120_000 });
});

test.describe(() => {
  test.use({ viewport: { width: 360, height: 740 } });

  test("a hint, why, undo, saving and a reload, on a phone", async ({ page }) => {
    await openGame(page, { game: "pig", moves: ["roll", "d5"] }, ["human", ...AGENTS]);
    await expect(labels(page)).toHaveText(["0", "0", "0", "+5"]);
    await expect(page.locator(".status")).toContainText("The die shows 5.");
    await button(page, "Hint").click();
    await expect(page.locator(".hint-card")).toContainText(/would play (roll|hold)/);
    await play(page, "hold");
    await expect(labels(page).first()).toHaveText("5");
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await button(page, "Why this move?").click();
    await expect(page.locator(".reasons").first()).toContainText("chance of winning");
    await page.keyboard.press("Escape");
    const { moves } = (await stored(page, "game.pig")).setup;
    expect(String(await download(page, "The game", "Langkah (JSON)"))).toContain('"hold"');
    expect(String(await download(page, "Board", "SVG"))).toContain(">5</text>");
    await page.reload();
    await expect(layout(page)).toHaveAttribute("data-plies", String(moves.length));
    await button(page, "Undo").click();
    await expect(labels(page)).toHaveText(["0", "0", "0", "+5"]);
  });
});

test("analysis scores its moves and offers its rolls", async ({ page }) => {
  await page.goto(link("analyse", { game: "pig", position: "12/0/20/1/8" }));
  await expect(page.locator(".candidates .score")).toHaveText([/%$/, /%$/]);
  await expect(button(page, "Set up")).toHaveCount(0);
  await button(page, "roll").click();
  await button(page, "Roll a 4").click();
  await expect(labels(page)).toHaveText(["12", "0", "20", "+12"]);
  await expectAccessible(page);
});

test("the lab chooses agents that suit it", async ({ page }) => {
  const choosePig = async (room) => {
    await page.goto(link(`lab/${room}`));
    await page.getByLabel("Game", { exact: true }).selectOption({ label: "Pig" });
  };
  await choosePig("explore");
  await expect(page.locator(".step-board .labels")).toBeVisible();
  await expect(page.locator("svg[data-picture] svg .labels").first()).toBeVisible();
  await choosePig("depths");
  await expect(page.locator(".results")).toContainText("expectimax");
  await choosePig("match");
  await button(page, "Run").click();
  await expect(page.getByRole("link", { name: "Game 1", exact: true })).toBeVisible();
  await choosePig("flow");
  await button(page, "roll").click();
  await button(page, "Next step").click();
  await expect(page.locator(".sentence")).toContainText("The die shows");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a game's text stays text, with eight seats", async ({ page }) => {
  const markup = "<b>x</b>";
  await page.route("**/api/play", async (route) => {
    const { players: _, ...request } = route.request().postDataJSON();
    const reply = await (await route.fetch({ postData: JSON.stringify(request) })).json();
    const seats = Array.from({ length: 8 }, (_, seat) => `Seat ${seat + 1}`);
    const board = { kind: "labels", rows: [[markup, "", "a longer label"], [], ["∞"]] };
    await route.fulfill({ json: { ...reply, seats, board, legal: ["draw", "d4"], legal_text: ["draw", "d4"] } });
  });
  await openGame(page, { game: "pig" }, Array(8).fill("human"));
  await expect(labels(page)).toHaveText([markup, "a longer label", "∞"]);
  await expect(page.locator(".seats .badge")).toHaveText([..."12345678"]);
  await expect(page.locator(".status button:not([aria-disabled=true])")).toHaveText(["draw", "d4"]);
});
