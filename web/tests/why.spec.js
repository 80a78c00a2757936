import { button, cell, expect, expectAccessible, link, openGame, stored, tap, test } from "./fixtures.js";

const SCHOLAR = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test("a low level's move leads with its reasons, and the line is played through", async ({ page }) => {
    await openGame(page, { game: "chess", moves: ["f2f3", "e7e5", "g2g4"] }, ["engine:level=1", "human"]);
    await button(page, "Why this move?").click();
    const dialog = page.getByRole("dialog");
    await expect(dialog.locator(".reasons li").first()).toHaveText("g4 allows mate in one: Qh4#.");
    await expect(dialog).toContainText("plays weakly on purpose");
    await expect(dialog.locator(".pointer.arrow")).toHaveCount(2);
    await button(dialog, "Qh4#").click();
    await expect(dialog.locator(".check")).toHaveCount(1);
    await expectAccessible(page);
    expect(await dialog.evaluate((own) => own.scrollWidth <= own.clientWidth)).toBe(true);
  });

  test("a hint gives its reason", async ({ page }) => {
    await openGame(page, { game: "chess", position: "r3k3/7p/8/3N4/8/8/P6P/4K3 w - - 0 1" }, ["human", "first"]);
    await button(page, "Hint").click();
    await expect(page.locator(".hint-card")).toContainText("Nc7+ forks the king and the rook.");
    await expect(page.locator(".board-area .trail")).toHaveCount(3);
  });
});

test("analysis answers why not any legal move, and maps a board of Go", async ({ page }) => {
  await page.goto(link("analyse", { game: "chess", moves: SCHOLAR, ply: 5, engine: "off" }));
  await button(page, "Why, or why not?").click();
  await expect(page.getByRole("dialog")).toContainText("Nf6 allows mate in one");
  await page.getByLabel("Why not this move?").selectOption({ label: "g6" });
  await expect(page.getByRole("dialog")).toContainText("threat to mate with Qxf7#");

  await page.goto(link("analyse", { game: "go", moves: "c3 g7 c7 g3", engine: "off" }));
  await button(page, "Why, or why not?").click();
  await page.getByText("More reasons").click();
  await page.getByRole("button", { name: /expected to end/ }).click();
  await expect(page.locator("dialog .territory-1").first()).toBeVisible();
});

test("a person's mistakes in two games become puzzles, which are kept", async ({ page }) => {
  await page.goto(
    link("analyse", { game: "chess", moves: SCHOLAR, players: "engine\nhuman", engine: "off", review: 1 }),
  );
  await expect(page.locator(".mistakes li", { hasText: "3... Nf6??" })).toContainText("allows mate in one");
  await expect(page.locator(".mistakes .diagram svg")).toHaveCount(1);
  await page.goto(link("analyse", { game: "tictactoe", moves: "a1 b1", engine: "off", review: 1 }));
  await expect(page.getByText("kept as a puzzle")).toBeVisible();
  await page.reload();
  await page.getByRole("link", { name: "My puzzles" }).click();
  await expect(page.getByLabel("0 of 2 solved")).toBeVisible();

  await expect(page.locator(".board-area")).toHaveAttribute("data-puzzle", "open");
  await tap(page, cell(page, "a7"));
  await tap(page, cell(page, "a6"));
  await expect(page.locator(".status")).toContainText("a6 allows mate in one");
  await expect(page.locator(".status")).not.toContainText("Better is");
  await button(page, "Next puzzle").click();
  await tap(page, cell(page, "b2"));
  await expect(page.getByLabel("1 of 2 solved")).toBeVisible();
  await expectAccessible(page);
  expect((await stored(page, "puzzles")).list.map(({ isSolved }) => isSolved)).toEqual([undefined, true]);
});
