import { button, cell, download, expect, expectAccessible, link, tap, test } from "./fixtures.js";

const NAME = "<img src=x onerror=alert(1)>";
const PGN = `[White "${NAME}"]\r\n[Black "B"]\r\n\r\n1. d4 d5 *\r\n\r\n[White "Ani"]\r\n[Black "Budi"]\r\n\r\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\r\n`;

test("every move of Othello gets a live score, and a side line leads back", async ({ page }) => {
  await page.goto(link("analyse", { game: "othello", moves: "f5 d6 c3", ply: 1 }));
  await expect(page.locator(".board-area .tag")).toHaveCount(3);
  await expect(page.locator(".candidates li")).toHaveCount(3);
  await expectAccessible(page);
  await tap(page, cell(page, "f4"));
  await expect(page).toHaveURL(/at=1\.0\.1/);
  await page.reload();
  await button(page, "Back to the game as played").click();
  await expect(page.locator(".game-layout")).toHaveAttribute("data-plies", "3");
});

test("a record is opened and reviewed, its mistake retried, and the review saved", async ({ page }) => {
  await page.goto(link("analyse", { game: "chess", engine: "off" }));
  await button(page, "Open or paste").click();
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "two.pgn", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${PGN}`, "utf16le") });
  await expect(page.getByRole("dialog")).toContainText(NAME);
  await page.getByLabel("Which of its 2 games").selectOption("2");
  await button(page, "Open").click();
  await expect(page.locator(".prompt")).toContainText("White wins");
  await button(page, "Review the game").click();
  await expect(page.getByRole("img", { name: "Chance for White" })).toBeVisible();
  await expectAccessible(page);
  await button(page.locator(".mistakes li", { hasText: "Nf6??" }), "Retry").click();
  const attempt = async (from, to) => {
    await expect(page.locator(".board-area")).toHaveAttribute("data-puzzle", "open");
    await tap(page, cell(page, from));
    await tap(page, cell(page, to));
  };
  await attempt("a7", "a6");
  await expect(page.locator(".prompt")).toHaveText("There is a better move.");
  await button(page, "Try again").click();
  await attempt("g7", "g6");
  await expect(page.locator(".prompt")).toHaveText("Yes, that is a good move.");
  await button(page, "Back to the review").click();
  await expect(page.locator(".game-layout")).toHaveAttribute("data-plies", "7");
  expect(String(await download(page, "with the review", "PGN"))).toMatch(/Nf6 ?(\?\?|\$4)/);
});

test("a position is set up or pasted, and a bad one keeps its text", async ({ page }) => {
  await page.goto(link("analyse", { game: "chess" }));
  await button(page, "Set up").click();
  await button(page, "Empty the board").click();
  await expect(page.getByRole("alert")).toContainText("king");
  for (const [piece, square] of [
    ["White king", "g6"],
    ["White rook", "a1"],
    ["Black king", "g8"],
  ]) {
    await button(page, piece).click();
    await tap(page, cell(page, square));
  }
  await expectAccessible(page);
  await button(page, "Done").click();
  await expect(page.locator(".candidates li").first()).toContainText("+#1Ra8#");

  await button(page, "Open or paste").click();
  const box = page.getByLabel("A position, a list of moves");
  await box.fill("1. e4 e5 2. Ke3");
  await expect(page.getByRole("alert")).toContainText("Ke3");
  await expect(box).toHaveValue("1. e4 e5 2. Ke3");
  await box.fill('[White "Ani"]\n[Black "Budi"]\n[Result "0-1"]\n\n1. e4 e5 2. Ke2 0-1');
  await button(page, "Open").click();
  await expect(page.locator(".game-layout")).toHaveAttribute("data-plies", "3");
  expect(String(await download(page, "The game", "PGN"))).toMatch(/White "Ani".*Black "Budi".*Result "0-1"/s);
  await page.getByRole("link", { name: "Play from here" }).click();
  await button(page, "Start the game").click();
  await expect(page.locator(".game-layout")).toHaveAttribute("data-plies", "4");
});

for (const game of ["tictactoe", "connect4", "checkers", "go", "ludo", "dominoes"]) {
  test(`${game} can be analysed`, async ({ page }) => {
    await page.goto(link("analyse", { game }));
    if (game === "ludo") await button(page, "Roll a 6").click();
    await page.locator(".candidates button").first().click();
    await expect(page.locator(".game-layout")).toHaveAttribute("data-plies", game === "ludo" ? "2" : "1");
  });
}

test("a seed of 64 bits keeps every digit", async ({ page }) => {
  await page.goto(link("analyse", { game: "dominoes", seed: "18446744073709551557", engine: "off" }));
  await page.locator(".board-area").waitFor();
  expect(String(await download(page, "The game", "Langkah (JSON)"))).toContain('"seed":18446744073709551557');
});
