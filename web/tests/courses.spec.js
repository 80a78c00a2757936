// The games, searches and problems that courses set.

import { button, cell, expect, expectAccessible, link, openGame, store, stored, tap, test } from "./fixtures.js";

const counts = (page) => page.locator(".board-area .count").allTextContents();

test.describe(() => {
  test.use({ reducedMotion: "no-preference" });
  test("a sowing is shown hole by hole, and a tap skips the rest", async ({ page, api }) => {
    await store(page, "settings", { pace: 700 });
    await openGame(page, { game: "congklak" }, ["human", "human"]);
    await tap(page, page.locator("[data-move='2']"));
    const board = page.locator(".board-area svg");
    await expect.poll(async () => Number(await board.getAttribute("data-sowing"))).toBeGreaterThan(3);
    const after = (await api("show", { game: "congklak", moves: "2" })).board.counts.map((count) => `${count || ""}`);
    expect(await counts(page)).not.toEqual(after);
    await tap(page, board);
    await expect(board).not.toHaveAttribute("data-sowing");
    expect(await counts(page)).toEqual(after);
    expect((await stored(page, "game.congklak")).setup.moves).toEqual(["2"]);
  });
});

test.describe(() => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });
  test("in a long pile, a first tap only shows what would be taken", async ({ page }) => {
    await openGame(page, { game: "nim:piles=3-25" }, ["human", "human"]);
    await page.locator("[data-move='2x4']").tap();
    await expect(page.locator(".match.raised")).toHaveCount(4);
    await page.locator("[data-move='2x4']").tap();
    await expect.poll(() => counts(page)).toEqual(["3", "21"]);
  });
});

test("under the dam rule, the opponent removes three pieces by choosing them", async ({ page }) => {
  const setup = { game: "damdaman:capture=dam", moves: ["c4-c5", "a6-a5"] };
  await openGame(page, setup, ["human", "human"]);
  for (const name of ["a9", "c9", "e9"]) {
    await tap(page, cell(page, name));
    await expect(page.locator(`[data-cell=${name}][data-move]`)).toHaveCount(0);
    await expect(page.locator(".game-layout[aria-busy=false]")).toBeVisible();
  }
  await expect(page.locator("[data-piece]")).toHaveCount(29);
});

test("gomoku has its own card and title, and leaves m,n,k its usual board", async ({ page }) => {
  await openGame(page, { game: "mnk:m=15,n=15,k=5", moves: ["h8"] }, ["human", "human"]);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Gomoku");
  await page.goto("./");
  await expect(page.locator("[data-game=gomoku] .primary")).toContainText("Continue");
  await page.locator("[data-game=mnk]").getByRole("link", { name: "Start" }).click();
  await expect(page.getByLabel("Columns")).toHaveValue("4");
  await page.goto(link("new", { game: "gomoku" }));
  await expect(page.getByLabel("Columns")).toHaveValue("15");
});

test("each search of the negamax family has its own pseudocode, in step with its sentence", async ({ page }) => {
  for (const [agent, step, sentence, line] of [
    ["negamax", 4, "gives −(3) = -3", "best ← max(best, v)"],
    ["negascout", 29, "search it again", "if α < v < β"],
    ["mtdf", 14, "fails high with 3", "else lower ← g"],
  ]) {
    await page.goto(link("lab/tree", { tree: "A[B[3,12,8],C[2,4,6],D[14,5,7]]", agent, step: step + 1 }));
    await expect(page.locator(".sentence")).toContainText(sentence);
    await expect(page.locator(".code [aria-current]")).toContainText(line);
  }
});

test("a student's own knapsack is solved by every method", async ({ page }) => {
  await page.goto(link("lab/problems"));
  await page.getByLabel("Weights").fill("4, 7, 5, 3");
  await page.getByLabel("Profits").fill("40 42 25 12");
  await page.keyboard.press("Enter");
  await expect(page.locator(".results tbody tr").last()).toHaveText(/Branch and bound.*1 3.*65.*7/);
  await button(page, "Last step").click();
  await expect(page.locator(".sentence")).toContainText("{1, 3}, with the weight 9 and the profit 65");
  await expectAccessible(page);
  await page.getByLabel("Problem", { exact: true }).selectOption("queens");
  await button(page, "Last step").click();
  await expect(page.locator(".sentence")).toContainText("(2, 4, 1, 3)");
});

test("a table of weights is opened from a spreadsheet's file", async ({ page }) => {
  await page.goto(link("lab/explore", { game: "othello:size=4", agent: "minimax:depth=1" }));
  await page.getByText("More").first().click();
  await button(page, "Your own weights").click();
  const buffer = Buffer.from("\ufeff0\t100\t0\t0\r\n0\t1\t2\t0\r\n0\t4\t8\t0\r\n0\t0\t0\t0\r\n", "utf16le");
  await page.getByLabel("Open a file").setInputFiles({ name: "weights.txt", mimeType: "text/plain", buffer });
  await expect(page.getByRole("textbox", { name: "Your own weights" })).toHaveValue(/^0\t100/);
  await button(page, "Done").click();
  await expect(page.locator(".explorer[aria-busy=false]")).toBeVisible();
  await button(page, "Last step").click();
  await expect(page.locator(".sentence")).toContainText("plays b1, with the value 99");
});

test("the state machine is the game's own, and follows the game", async ({ page }) => {
  await page.goto(link("lab/flow", { game: "tictactoe", moves: "a1 b1 a2 b2" }));
  await expect(page.locator(".state.current")).toHaveText("x's turn");
  await tap(page, page.locator("[data-move=a3]"));
  await expect(page.locator(".state.current")).toHaveText("x wins");
  await expect(page.locator(".traversed")).toHaveText(["x marks an empty cell", "x has three in a row"]);
});
