// The analysis board keeps a whole record, and all that is added to it.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LANGKAH } from "../../tools/common/browser.js";
import { button, cell, cutOff, download, expect, expectAccessible, IS_SITE, link, tap, test } from "./fixtures.js";

const PGN = `[Event "Club"]
[White "Team A: board 1"]
[Black "Budi"]
[Result "1-0"]

1. e4! {Best by test} e5 (1... c5 2. Nf3 (2. c3 d5) d6) 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0`;

const tree = (page) => page.locator(".move-tree");
const move = (page, text) => tree(page).getByRole("button", { name: text }).first();
const pgn = async (page, group = /^The game$/) => String(await download(page, group, "PGN")).replace(/\s+/g, " ");

async function paste(page, text) {
  await page.goto(link("analyse", { game: "othello", engine: "off" }));
  await button(page, "Open or paste").click();
  await page.getByLabel("A position, a list of moves").fill(text);
  await button(page, "Open").click();
  await expect(page).toHaveURL(/study=/);
  await expect(page.locator("[data-ply]")).toBeVisible();
}

test("a pasted record chooses its game, is annotated, and survives a reload", { tag: "@firefox" }, async ({ page }) => {
  await paste(page, PGN);
  await expect(page.locator(".seats")).toContainText("Team A: board 1");
  await expect(tree(page)).toContainText("1.e4!Best by test1...e51...c52.Nf32.c3d5");
  await move(page, "c3").click();
  await expect(page.locator("[data-ply]")).toHaveAttribute("data-ply", "3");
  await button(page, "Promote this variation").click();
  await expect(page.locator(".variation .variation")).toContainText("Nf3");
  await page.getByLabel("Sign").selectOption("!?");
  await page.getByLabel("A comment on this move").fill("<b>Alapin</b>");
  await tap(page, cell(page, "g8"));
  await tap(page, cell(page, "f6"));
  await expect(tree(page).locator("[aria-current]")).toContainText("Nf6");
  await page.reload();
  await expect(tree(page).locator("[aria-current]")).toContainText("Nf6");
  await expect(tree(page)).toContainText("<b>Alapin</b>");
  await button(page, "Tags").click();
  await page.getByLabel("Site", { exact: true }).fill("Bandung");
  await button(page, "Done").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.getByRole("link", { name: "Analysis" }).click();
  await expect(tree(page)).toContainText("Alapin");
  const text = await page.evaluate(() => Object.values(localStorage).join());
  expect(text).toContain("Bandung");
});

test("a download is the whole tree wherever the board is, and a review only adds to it", async ({ page }) => {
  await paste(page, PGN);
  await expectAccessible(page);
  await move(page, "d5").click();
  const whole = await pgn(page);
  expect(whole).toContain("1. e4 $1 {Best by test} 1... e5 (1... c5 2. Nf3 (2. c3 d5) 2... d6) 2. Bc4");
  await move(page, "c5").click();
  await button(page, "Delete from this move on").click();
  await expect(tree(page)).not.toContainText("c5");
  await button(page, "Undo").click();
  await expect(tree(page)).toContainText("c5");
  expect(await pgn(page)).toBe(whole);

  await page.setViewportSize({ width: 360, height: 640 });
  await button(page, "Review the game").click();
  await expect(page.getByRole("heading", { name: "Review the game" })).toBeInViewport();
  await expect(page.getByRole("region", { name: "The players" })).toContainText("White (Team A: board 1)");
  const [reviewed, words] = [await pgn(page, "with the review"), (text) => text.split(/[ ()]+/)];
  expect(reviewed).toContain("Nf6 $4");
  const missing = words(whole);
  for (const word of words(reviewed)) if (word === missing[0]) missing.shift();
  expect(missing).toEqual([]);
});

test("numbering follows the record, and a bar shows who is ahead", async ({ page }) => {
  await page.goto(link("analyse", { game: "chess", position: "4k3/8/8/8/8/8/8/R3K3 b - - 0 30", moves: "Kd7 Ra7+" }));
  await expect(tree(page)).toHaveText("30...Kd731.Ra7+");
  await expect(page.locator(".evaluation-bar")).toHaveAccessibleName(/Chance for White: (8\d|9\d|100)%/);
});

test("an option that the game does not fit asks first, and a second tab loses nothing", async ({ page, context }) => {
  await paste(page, "(;SZ[9]RE[W+R];B[ee]C[Centre];W[ii])");
  await page.getByLabel("Size").selectOption("5");
  await expect(page.getByRole("dialog")).toContainText("does not fit");
  await button(page, "Cancel").click();
  await expect(page.getByLabel("Size")).toHaveValue("9");
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByLabel("A comment on this move").fill("Too low");
  await expect(tree(page)).toContainText("Too low");
  await page.getByLabel("Sign").selectOption("?");
  await expect(tree(other)).toContainText("j1?");
  expect(String(await download(page, "The game", "SGF"))).toMatch(/RE\[W\+R\].*C\[Centre\].*C\[Too low\]\s*BM\[1\]/s);
});

test("a link of version 1 with a side line opens there", async ({ page }) => {
  await page.goto(
    link("analyse", { game: "othello", moves: "f5 d6 c3", fork: 1, line: "f4 e3", ply: 2, engine: "off" }),
  );
  await expect(page.locator(".variation [aria-current]")).toContainText("f4");
  await expect(page.locator(".game-layout")).toHaveAttribute("data-plies", "3");
});

test("each Ludo seat has its own colour in a review", async ({ page }) => {
  await page.goto(
    link("analyse", { game: "ludo", moves: "d6 0-1 d2 1-3 d1 pass d1 pass d1 pass", engine: "off", review: 1 }),
  );
  const colours = (list) => list.map((one) => getComputedStyle(one).color);
  await expect(page.locator(".chart .series")).toHaveCount(8);
  const seats = await page.locator(".seats .token").evaluateAll(colours);
  expect(await page.locator(".chart .series").evaluateAll(colours)).toEqual([...seats, ...seats]);
});

test.describe(() => {
  test.skip(IS_SITE, "the static site needs no network");
  test.use({ expectedErrors: ["ERR_"] });
  test("a failed request is shown in the place of the board, and a change waits for it", async ({ page }) => {
    await paste(page, PGN);
    const restore = await cutOff(page);
    await move(page, "Bc4").click();
    await expect(page.locator(".board-area")).toHaveText(/cannot be reached/);
    await page.getByLabel("A comment on this move").fill("Early");
    await expect(page.getByRole("alert")).toHaveCount(2);
    await move(page, "Nc6").click();
    const failed = page.waitForEvent("requestfailed", (request) => request.url().endsWith("/study"));
    await page.getByLabel("A comment on this move").fill("Sound");
    await failed;
    await restore();
    for (const area of [".side", ".board-area"]) await button(page.locator(area), "Try again").click();
    await expect(tree(page)).toContainText(/Bc4Early.*Nc6Sound/);
  });
});

const { CORPUS } = process.env;
const GAMES = { pgn: "chess", pdn: "checkers", sgf: "go" };
const files = CORPUS ? readdirSync(CORPUS, { recursive: true }).filter((name) => GAMES[name.slice(-3)]) : [];
for (const name of files) {
  test(`corpus: ${name} is downloaded as records writes it`, async ({ page, api }) => {
    const [path, format] = [join(CORPUS, name), name.slice(-3)];
    const args = ["records", GAMES[format], path, "--to", format, "--json"];
    let output;
    try {
      output = execFileSync(LANGKAH, args, { maxBuffer: 1 << 28, stdio: "pipe" });
    } catch (error) {
      output = error.stdout;
    }
    const games = String(output)
      .trim()
      .split("\n")
      .map(JSON.parse)
      .filter(({ text }) => text);
    expect(games.length).toBeGreaterThan(0);
    const base64 = readFileSync(path, "base64");
    // Every game goes through the page's requests, and the first and the last through the page.
    for (const { number, text } of games) {
      const { study } = await api("study", { game: GAMES[format], base64, number });
      expect((await api("study", { game: GAMES[format], study, format })).text).toBe(`${text}\n`);
    }
    for (const { number, text } of new Set([games[0], games.at(-1)])) {
      await page.goto("about:blank");
      await page.goto(link("analyse", { game: "othello", engine: "off" }));
      await button(page, "Open or paste").click();
      await page.getByLabel("Open a file").setInputFiles(path);
      await expect(page.getByLabel("Read it as")).toHaveValue(GAMES[format]);
      if (number > 1) await page.getByLabel("Which of its").selectOption(String(number));
      await button(page, "Open").click();
      await expect(page).toHaveURL(/study=/);
      expect(String(await download(page, "The game", format.toUpperCase()))).toBe(`${text}\n`);
    }
  });
}

test("Escape keeps the tags that were typed", async ({ page }) => {
  await page.goto(link("analyse", { game: "chess", moves: "e4", engine: "off" }));
  await button(page, "Tags").click();
  await page.getByRole("textbox", { name: "Event" }).fill("Club night");
  await page.keyboard.press("Escape");
  await expect(page.locator(".about-game")).toHaveText("Club night");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a link to an analysis that this browser lacks says so", async ({ page }) => {
  await page.goto(link("analyse", { game: "chess", moves: "e4", study: "elsewhere", engine: "off" }));
  await expect(page.locator(".notice")).toContainText("not stored in this browser");
  await expect(page.locator("[data-ply='1']")).toBeVisible();
});
