// What only the static site does. The other tests run against it too.

import { button, expect, IS_SITE, link, openGame, store, test } from "./fixtures.js";

test.skip(!IS_SITE, "SITE names no folder");

const waitForServiceWorker = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => true));

async function answerMove(page, game, move) {
  await openGame(page, { game, moves: [move] }, ["human", "engine:level=5"]);
  await expect(page.locator(".game-layout")).toHaveAttribute("data-plies", "2");
}

test("the first game is playable after under 1.5 MB, and weights come only with their game", async ({
  page,
  context,
}) => {
  const fetched = new Map();
  context.on("response", (response) => {
    const bytes = Number(response.headers()["content-length"] ?? 0);
    if (!response.request().serviceWorker()) fetched.set(response.url(), bytes);
  });
  const weights = () => [...fetched.keys()].flatMap((address) => address.match(/\w+-\w+(?=\.bin)/) ?? []);
  await answerMove(page, "connect4", "4");
  const bytes = [...fetched.values()].reduce((sum, size) => sum + size);
  console.log(`The first game took ${bytes} bytes`);
  expect(bytes).toBeGreaterThan(500_000);
  expect(bytes).toBeLessThan(1_500_000);
  expect(weights()).toEqual([]);
  await answerMove(page, "othello", "f5");
  expect(weights()).toEqual(["othello-patterns"]);
});

test.describe(() => {
  test.use({ expectedErrors: ["Failed to load resource", "Failed to fetch"] });

  test("after one visit it works offline, and says which game has yet to be fetched", async ({ page, context }) => {
    await answerMove(page, "othello", "f5");
    await waitForServiceWorker(page);
    await context.setOffline(true);
    await context.route("**", (route) => route.abort());
    await answerMove(page, "connect4", "4");
    await page.goto(link("lab/explore", { game: "othello", agent: "engine:depth=2" }));
    await expect(page.locator("svg[data-picture]").first()).toBeVisible();
    await openGame(page, { game: "chess", moves: ["e4"] }, ["human", "engine"]);
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await context.unrouteAll();
    await context.setOffline(false);
    await button(page, "Try again").click();
    await expect(page.locator(".game-layout")).toHaveAttribute("data-plies", "2");
  });

  test("every game can be kept for later", async ({ page, context }) => {
    await page.goto(link("about"));
    await button(page, "Keep every game for use offline").click();
    await expect(page.locator("main")).toContainText("Every game now works offline");
    await context.setOffline(true);
    await context.route("**", (route) => route.abort());
    await answerMove(page, "checkers", "11-15");
  });
});

test("a search that is no longer wanted ends its worker, and the page goes on", async ({ page }) => {
  await store(page, "settings", { pace: 0 });
  await page.addInitScript(() => {
    const { postMessage, terminate } = Worker.prototype;
    Worker.prototype.postMessage = function (job) {
      if (job.request.includes("advance")) window.searching = this;
      postMessage.call(this, job);
    };
    Worker.prototype.terminate = function () {
      window.isStopped ||= this === window.searching;
      terminate.call(this);
    };
  });
  await openGame(page, { game: "go", moves: ["e5"] }, ["human", "engine:time=10min"]);
  await page.waitForFunction(() => window.searching);
  await page.getByRole("link", { name: "Langkah" }).click();
  await page.waitForFunction(() => window.isStopped);
  await expect(page.getByRole("button", { name: "Rules Go", exact: true })).toBeVisible();
});
