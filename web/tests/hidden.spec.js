// A running game of dominoes shows a person no tile that their seat may not see.

import { button, downloaded, expect, IS_SITE, openGame, stored, test } from "./fixtures.js";

const SEED = 987654321;

function tilesIn(text) {
  const found = [...text.matchAll(/(?<![\d.-])([0-6])-([0-6])(?![\d.-])/g)];
  return found.map(([, one, other]) => [one, other].sort().join("-"));
}

test("no reply, view, link or download names an unseen tile", async ({ page, api }) => {
  test.skip(IS_SITE, "the replies are read from the network");
  const replies = [];
  page.on("response", (response) => {
    // The list of games has examples, and is the same in every game.
    if (/api\/(?!games|agents)/.test(response.url())) replies.push(response.text().catch(() => ""));
  });
  await openGame(page, { game: "dominoes:teams=on", seed: SEED }, ["human", "first", "first", "first"]);
  await expect(page.locator(".team")).toHaveText(["Team 1", "Team 2", "Team 1", "Team 2"]);
  await expect(page.locator("[data-phase=person]")).toBeVisible();
  const { setup } = await stored(page, "game.dominoes");
  const { position, legal } = await api("show", { ...setup, seat: 1 });
  const seen = new Set(tilesIn(position));

  const texts = [];
  const gather = async () => {
    await page.waitForLoadState("networkidle");
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    texts.push(await page.locator("main").innerText(), decodeURIComponent(page.url()));
    await button(page, "Link").click();
    texts.push(decodeURIComponent(await page.getByRole("textbox", { name: "Link" }).inputValue()));
    await button(page, "Close").click();
  };
  const gatherFiles = async () => {
    for (const label of ["Langkah (JSON)", "The position"]) {
      await button(page, "Download").click();
      texts.push(String(await downloaded(page, () => button(page, label).click())));
    }
  };
  await gather();
  await gatherFiles();
  await page.getByRole("link", { name: "Analyse" }).click();
  await expect(page.locator("[data-ply='0']")).toBeVisible();
  await gather();
  const explore = await page.getByRole("link", { name: "Explore the search" }).getAttribute("href");
  await page.getByLabel("Type a move").fill(legal[0]);
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-ply='1']")).toBeVisible();
  await gather();
  await gatherFiles();
  await page.goto(`./${explore}&moves=${legal[0]}`);
  await expect(page.getByRole("alert")).toContainText("hidden");
  await gather();
  expect(texts.join()).not.toContain(String(SEED));

  const named = tilesIn([...texts, ...(await Promise.all(replies))].join(" "));
  expect(named.length).toBeGreaterThan(100);
  expect([...new Set(named)].filter((tile) => !seen.has(tile))).toEqual([]);
});

test("Undo on a covered screen does not show the hand of the person before", async ({ page }) => {
  await openGame(page, { game: "dominoes:rules=draw,players=2", seed: SEED }, ["human", "human"]);
  const cover = page.locator(".status .primary");
  await cover.click();
  await page.getByRole("application").press("Enter");
  await expect(page.locator("[data-plies='1']")).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.locator("[data-plies='0'][aria-busy=false]")).toBeVisible();
  await expect(cover).toHaveText(/Show/);
});
