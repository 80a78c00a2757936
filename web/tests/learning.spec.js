// The lab's page of Q-learning.

import { button, expect, expectAccessible, link, store, stored, tap, test } from "./fixtures.js";

const tags = (page) => page.locator(".learning-values .tag text");

test("the first update has the textbook's arithmetic", async ({ page, api }) => {
  await page.goto(link("lab/learning", { rate: 0.5, seed: 1 }));
  await expect(tags(page)).toHaveText(Array(9).fill("0.00"));
  await button(page, "One more game").click();
  const { updates } = await api("train", { game: "tictactoe", seed: 1, method: "q-learning:rate=0.5", games: 1 });
  expect(updates.at(-1).reward).toBe(1);
  await expect(page.locator(".arithmetic p")).toHaveText(["Q ← Q + α × (r − Q)", "= 0 + 0.5 × (1 − 0)", "= 0.5"]);
  await button(page, "Step back").click();
  await expect(page.locator(".arithmetic")).toContainText("= 0 + 0.5 × (0 + 0.95 × 0 − 0)");
  await expectAccessible(page);
});

test("it is watched as it learns, beside another rate, and then played", async ({ page }) => {
  await store(page, "settings", { pace: 0 });
  await page.goto(link("lab/learning", { games: 1000, moves: "a1 b2 a2 c1" }));
  await button(page, "Watch it learn").click();
  await expect(page).toHaveURL(/games=30000/, { timeout: 90_000 });
  await expect(page.locator(".learning-values .tag.best text")).toHaveText([/^(0\.9\d|1\.00)$/]);
  await page.getByLabel("Compare with").selectOption({ label: "Learning rate α = 0.01" });
  await expect(page.locator(".learning-curve .series polygon")).toHaveCount(2);
  await expect(page.locator(".learning [aria-busy=true]")).toHaveCount(0, { timeout: 60_000 });
  await page.getByRole("link", { name: "Play against it" }).click();
  await button(page, "Start the game").click();
  const layout = page.locator(".game-layout");
  for (let plies = 2; (await layout.getAttribute("data-phase")) !== "over"; plies += 2) {
    await tap(page, page.locator(".board-area [data-move]").first());
    await expect(page.locator(`.game-layout:is([data-plies="${plies}"], [data-phase=over])`)).toBeVisible();
  }
  await expect(page.locator(".prompt")).toContainText("o wins");
  expect((await stored(page, "game.tictactoe")).players[1]).toContain("games=30000");
});

test("Nim fits a phone, and a bad setting is refused in words", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(link("lab/learning", { game: "nim", games: 100 }));
  await expect(tags(page)).toHaveCount(16);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.goto(link("lab/learning", { rate: 7 }));
  await expect(page.getByRole("alert")).toContainText(/rate/i);
});
