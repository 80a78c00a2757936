// Fingers, outages, reloads and second tabs lose nothing in play.

import {
  button,
  cell,
  cutOff,
  download,
  expect,
  IS_SITE,
  link,
  middleOf,
  openGame,
  store,
  stored,
  tap,
  test,
} from "./fixtures.js";

const HUMANS = ["human", "human"];
const status = (page) => page.locator(".status");
const MAZE = { seed: 1, level: 3, carried: 120, maze: "#######\n#S.$.E#\n#######\n", moves: "r", seconds: null };

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });
  const touch = async (page, locator) => page.touchscreen.tap(...(await middleOf(locator)));

  test("the tap that promotes picks no piece, however far the page is scrolled", async ({ page }) => {
    await openGame(page, { game: "chess", position: "7k/3P4/8/8/8/8/8/K7 w" }, HUMANS);
    await button(page, "Flip the board").click();
    let overlaps = 0;
    for (let top = 60; top <= 160; top += 20) {
      await page.evaluate((y) => scrollTo(0, y), top);
      await touch(page, cell(page, "d7"));
      const at = await middleOf(cell(page, "d8"));
      await page.touchscreen.tap(...at);
      await expect(button(page, "queen")).toBeVisible();
      overlaps += await page.evaluate(
        (point) => Boolean(document.elementFromPoint(...point).closest("dialog button")),
        at,
      );
      await page.keyboard.press("Escape");
    }
    expect(overlaps).toBeGreaterThan(0);
    expect((await stored(page, "game.chess")).setup.moves).toEqual([]);
    await touch(page, cell(page, "d7"));
    await touch(page, cell(page, "d8"));
    await button(page, "queen").tap();
    await expect(status(page)).toContainText("d8=Q+");
  });

  test("Roll, the maze's arrows and Add a child stay where they are", async ({ page }) => {
    const staysPut = async (control, times, hasActed) => {
      await control.scrollIntoViewIfNeeded();
      const at = await middleOf(control);
      for (let count = 1; count <= times; count++) {
        await page.touchscreen.tap(...at);
        await hasActed(count);
        expect(await middleOf(control)).toEqual(at);
      }
    };
    await openGame(page, { game: "ludo:players=2", position: "0,0,0,56/0,0,0,56 1 -", seed: 3 }, HUMANS);
    await staysPut(button(page, "Roll"), 1, () => expect(page.locator("[data-plies='0']")).toHaveCount(0));
    await page.goto(link("maze", { maze: MAZE.maze }));
    await staysPut(button(page, "Right"), 4, (count) => expect(page).toHaveURL(new RegExp(`moves=r{${count}}`)));
    await page.goto(link("lab/tree", { tree: "[1,2]" }));
    await page.getByLabel("Node (or click one)").selectOption("2");
    const text = page.getByLabel("The tree, such as");
    await staysPut(button(page, "Add a child"), 3, (count) =>
      expect(text).toHaveValue(`[1,[${Array(count).fill(2)}]]`),
    );
  });

  test("the first tap on Start counts after typing, and the board fits a phone on its side", async ({ page }) => {
    await page.goto(link("new", { game: "go" }));
    await page.getByLabel("Komi").fill("5,5");
    await button(page, "Start the game").scrollIntoViewIfNeeded();
    await touch(page, button(page, "Start the game"));
    await expect(page.locator(".prompt")).toHaveText("Black to move");
    expect((await stored(page, "game.go")).setup.game).toContain("komi=5.5");
    await page.setViewportSize({ width: 740, height: 360 });
    await expect(page.locator(".board-area svg")).toBeInViewport({ ratio: 1 });
  });

  test("a seat's label is whole", async ({ page }) => {
    await openGame(page, { game: "ludo:players=2" }, ["human", "greedy:by=no-one-left-behind"]);
    expect(
      await page
        .locator(".who small")
        .last()
        .evaluate((own) => own.scrollWidth <= own.clientWidth),
    ).toBe(true);
  });
});

test.describe(() => {
  test.skip(IS_SITE, "the static site needs no network");
  test.use({ expectedErrors: ["ERR_"] });
  test("an outage stops the clock, and the move is sent again", async ({ page }) => {
    await page.clock.install();
    const clock = { base: 60_000, increment: 0, left: [60_000, 60_000] };
    await openGame(page, { game: "chess", moves: ["e2e4", "e7e5"] }, ["human", "first"], { clock });
    const restore = await cutOff(page);
    await tap(page, cell(page, "g1"));
    await tap(page, cell(page, "f3"));
    await expect(page.getByRole("alert")).toContainText("cannot be reached");
    await page.clock.fastForward(120_000);
    await restore();
    await button(page, "Try again").click();
    await expect(page.locator("[data-plies='4'][data-phase=person]")).toBeVisible();
    expect(String(await download(page, "The game", "PGN"))).toContain("2. Nf3");
  });
});

test("Undo takes the increments back", async ({ page }) => {
  const clock = { base: 600_000, increment: 100_000, left: [600_000, 600_000] };
  await openGame(page, { game: "othello" }, ["human", "first"], { clock });
  await tap(page, cell(page, "f5"));
  await expect(page.locator("[data-plies='2']")).toBeVisible();
  expect(Math.min(...(await stored(page, "game.othello")).clock.left)).toBeGreaterThan(600_000);
  await button(page, "Undo").click();
  await expect(page.locator("[data-plies='0']")).toBeVisible();
  expect(Math.max(...(await stored(page, "game.othello")).clock.left)).toBeLessThanOrEqual(600_000);
});

test("an agent that cannot finish its search gives its seat up", async ({ page }) => {
  await openGame(page, { game: "othello" }, ["minimax:depth=30,time=20ms", "human"]);
  await expect(page.locator(".prompt")).toHaveText("The game has stopped");
  await button(page, "Let Computer take this seat").click();
  await expect(page.locator(".prompt")).toHaveText("White to move");
});

test("a pause survives a reload", { tag: "@firefox" }, async ({ page }) => {
  await store(page, "settings", { pace: 1800 });
  await openGame(page, { game: "go" }, ["random", "random"]);
  await button(page, "Pause").click();
  await page.reload();
  await expect(button(page, "Continue")).toBeVisible();
});

test("the status says what the board does not", { tag: "@firefox" }, async ({ page }) => {
  for (const [setup, name, words] of [
    [{ game: "connect4", moves: ["111111"] }, "a3", "Column 1 is full."],
    [{ game: "go", moves: ["a2 b2 b1 c1 e5 a1"] }, "b1", /ko|repeat/],
  ]) {
    await openGame(page, setup, HUMANS);
    await tap(page, setup.game === "go" ? cell(page, name) : page.locator(".board-area .hit").first());
    await expect(status(page)).toContainText(words);
  }
});

for (const [position, moves, words] of [
  ["0,0,0,5/0,0,0,0 1 -", "d6 5-11 d6 11-17 d6", "third six"],
  ["0,0,0,25/0,0,0,2 1 3", "25-28", "is captured"],
  ["0,0,5,25/0,0,2,2 1 -", "d4", "blockade is in the way"],
]) {
  test(`Ludo says: ${words}`, async ({ page }) => {
    await openGame(page, { game: "ludo", position, moves: [moves] }, HUMANS);
    await expect(status(page)).toContainText(words);
  });
}

test("the maze asks before it loses levels, and runs in one tab", async ({ page, context }) => {
  await store(page, "game.maze", MAZE);
  await page.goto(link("maze"));
  const file = { name: "maze.txt", mimeType: "text/plain", buffer: Buffer.from("S.E") };
  for (const act of [
    () => button(page, "New game").click(),
    () => page.getByLabel("Open a file").setInputFiles(file),
    () => page.getByLabel("real clock").click(),
  ]) {
    await act();
    await expect(page.getByRole("dialog")).toContainText("level 3");
    await button(page, "Cancel").click();
  }
  await expect(page.getByLabel("real clock")).not.toBeChecked();
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "Right").click();
  await button(page, "Continue it here").click();
  await expect(page.locator("[data-fact=score]")).toHaveText("130");
});
