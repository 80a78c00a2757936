import {
  button,
  cell,
  download,
  expect,
  expectAccessible,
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
const prompt = (page) => page.locator(".prompt");
const moves = async (page, game) => (await stored(page, `game.${game}`)).setup.moves;

async function play(page, ...cells) {
  for (const name of cells) await tap(page, cell(page, name));
}

test("a pawn is dragged, promoted, and gives check", async ({ page }) => {
  await openGame(page, { game: "chess", position: "8/2P3k1/8/8/8/8/6P1/K7 w" }, HUMANS);
  const drag = async (from, to) => {
    await page.mouse.move(...(await middleOf(cell(page, from))));
    await page.mouse.down();
    await page.mouse.move(...(await middleOf(cell(page, to))), { steps: 4 });
    await page.mouse.up();
  };
  await drag("c7", "e5");
  await drag("c7", "c8");
  await expectAccessible(page);
  await button(page, "knight").click();
  await expect(prompt(page)).toHaveText("Black to move");
  await drag("g7", "h7");
  await expect(prompt(page)).toHaveText("White to move");
  await page.getByLabel("Type a move").fill("Ne7");
  await page.keyboard.press("Enter");
  await expect(prompt(page)).toHaveText("Black to move");
  await play(page, "h7", "g7");
  await expect(prompt(page)).toHaveText("White to move");
  await play(page, "e7", "f5");
  await expect(prompt(page)).toHaveText("Check! Black to move");
  await expect(page.locator(".check")).toHaveCount(1);
  expect(await moves(page, "chess")).toEqual(["c7c8n", "g7h7", "c8e7", "h7g7", "e7f5"]);
});

test("a piece is moved by keyboard on a board that is turned round", async ({ page }) => {
  await openGame(page, { game: "chess", moves: ["e2e4"] }, ["first", "human"]);
  await page.getByRole("application").focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("log")).toContainText("e7, Black pawn, can move");
  await expect(page.getByRole("log")).toContainText("It can go to e");
  for (const key of ["ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("log")).toContainText("Black played e5.");
});

test("a forced capture is cued, and a jump that forks is made hop by hop", async ({ page }) => {
  await openGame(page, { game: "checkers", position: "B:W6,14,15,32:B1,12" }, HUMANS);
  await expect(prompt(page)).toHaveText("Black must capture");
  await expect(page.locator(".forced")).toHaveCount(1);
  await play(page, "12");
  await expect(page.locator("[data-target]")).toHaveCount(0);
  await play(page, "1", "10");
  await expect(page.locator("[data-target]")).toHaveCount(2);
  await play(page, "19");
  await expect(page.getByRole("log")).toContainText("Black played 1x10x19.");
});

test("a pass is announced, and a winning line is drawn", async ({ page }) => {
  await openGame(page, { game: "othello", moves: "d3 c3 b3 b2 f5 a3 a1".split(" ") }, HUMANS);
  await play(page, "c1");
  await expect(page.getByRole("log")).toContainText("Black had no move, and passed.");
  await openGame(page, { game: "tictactoe", moves: ["a1", "a2", "b2", "a3"] }, HUMANS);
  await play(page, "c3");
  await expect(page.locator(".winning")).toHaveAttribute("d", "M50 50l200 200");
});

test("dead stones are proposed, and can be corrected", async ({ page }) => {
  const position = "..xo.../..xo.../..xo.../..xo.x./..xo.../..xo.../..xo... b";
  await openGame(page, { game: "go:size=7", position, moves: ["pass"] }, HUMANS);
  await button(page.locator(".status"), "Pass").click();
  await expect(page.locator(".dead-mark")).toHaveCount(1);
  await expect(page.locator(".tally")).toHaveText(["21", "28"]);
  await expect(page.locator(".territory")).toHaveCount(35);
  await play(page, "f4");
  await expect(page.locator(".tally")).toHaveText(["22", "7"]);
  await expect(prompt(page)).toContainText("Black wins");
});

test("a doubtful group is marked, and territory scoring counts the prisoners", async ({ page }) => {
  const rows = Array(9).fill("....xo...").with(4, ".o..xo...");
  const setup = { game: "go:komi=6.5,scoring=territory", position: `${rows.join("/")} b`, moves: ["pass"] };
  await openGame(page, setup, HUMANS);
  await button(page.locator(".status"), "Pass").click();
  await expect(page.locator(".doubtful-mark")).toHaveCount(1);
  await expect(page.locator(".tally")).toHaveText(["37", "27"]);
  await expect(prompt(page)).toContainText("B+3.5");
});

test("running out of time against a bare king is a draw, and is saved as one", async ({ page }) => {
  await page.clock.install();
  const setup = { game: "chess", position: "4k3/8/8/8/8/8/8/Q3K3 b" };
  const clock = { base: 6e4, increment: 0, left: [6e4, 6e4] };
  await openGame(page, setup, HUMANS, { clock, date: "2026-08-17" });
  await play(page, "e8", "e7");
  await expect.poll(() => moves(page, "chess")).toEqual(["e8e7"]);
  await page.clock.fastForward("02:00");
  await expect(prompt(page)).toContainText("White ran out of time. A draw");
  const text = String(await download(page, "The game", "PGN"));
  for (const tag of ['Result "1/2-1/2"', 'Termination "time forfeit"', 'Date "2026.08.17"', 'TimeControl "60"'])
    expect(text).toContain(tag);
});

test("other hands are face down, and their reasons are kept until the end", async ({ page }) => {
  await openGame(page, { game: "dominoes", seed: 3 }, ["human", "greedy", "greedy", "greedy"]);
  await expect(page.locator(".game-layout")).toHaveAttribute("data-phase", "person");
  await expect(page.locator(".held .tile:not(.down)")).toHaveCount(7);
  await button(page, "Why this move?").click();
  await expect(page.getByRole("dialog")).toContainText("would show this player's tiles");
});

test("undo, hint, the move list, why, a reload and a link", async ({ page, context, api }) => {
  await openGame(page, { game: "othello" }, ["human", "alphabeta:depth=2"]);
  const table = page.locator(".game-layout");
  await play(page, "f5");
  await expect(table).toHaveAttribute("data-plies", "2");
  await button(page, "Hint").click();
  await expect(page.locator(".pointer.hint")).toHaveCount(1);
  await tap(page, page.locator(".pointer.hint"));
  await expect(table).toHaveAttribute("data-plies", "4");
  await button(page, "Undo").click();
  await expect(table).toHaveAttribute("data-plies", "2");

  await page.keyboard.press("Home");
  await expect(page.locator("[data-piece]")).toHaveCount(4);
  await expect(page.locator("[data-move]")).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("[data-piece]")).toHaveCount(5);
  await button(page, "Back to the game").click();

  const { events } = await api("explain", { game: "othello", moves: ["f5"], agent: "alphabeta:depth=2" });
  await button(page, "Why this move?").click();
  await page.getByText("chose it").click();
  await expect(page.getByRole("dialog")).toContainText(events.at(-1).text);
  await expectAccessible(page);

  await page.reload();
  await expect(page.locator("[data-piece]")).toHaveCount(6);
  await button(page, "Link").click();
  const other = await context.newPage();
  await other.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(other.locator("[data-piece]")).toHaveCount(6);
});

test("the reasons for a timed move are those of the move that was played", async ({ page }) => {
  await openGame(page, { game: "chess" }, ["human", "engine"]);
  await play(page, "d2", "d4");
  await button(page, "Why this move?").click();
  await page.getByText("chose it").click();
  await expect(page.getByRole("dialog")).toContainText("Black plays");
  await expect(page.getByRole("dialog").locator("p b")).toContainText(
    await page
      .locator(".moves .second button")
      .first()
      .evaluate((own) => own.lastChild.data),
  );
  expect((await stored(page, "game.chess")).searches[2]).toMatch(/^engine:nodes=\d+$/);
});

test("a draw is declined, a game resigned and saved, and the rematch changes sides", async ({ page }) => {
  await openGame(page, { game: "chess", position: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq -" }, [
    "human",
    "first",
  ]);
  await button(page, "Offer a draw").click();
  await expect(page.locator(".status")).toContainText("declined");
  await button(page, "Resign").click();
  await button(page.getByRole("dialog"), "Resign").click();
  await expect(prompt(page)).toHaveText("White resigned. Black wins.");
  expect(String(await download(page, "The game", "PGN"))).toContain('[Result "0-1"]');
  await button(page, "Rematch").click();
  await expect(prompt(page)).toHaveText("Black to move");
  await button(page, "Offer a draw").click();
  await expect(prompt(page)).toHaveText("A draw, by agreement.");
});

test("a clock runs for the person to move, keeps its time over a reload, and ends the game", async ({ page }) => {
  await page.clock.install();
  await openGame(page, { game: "connect4" }, HUMANS, { clock: { base: 6e5, increment: 6e4, left: [6e5, 6e5] } });
  await play(page, "4");
  await expect(page.getByRole("timer").first()).toHaveText("11:00");
  await page.clock.fastForward("04:00");
  await expect(page.getByRole("timer").last()).toHaveText(/^(6:00|5:\d\d)$/);
  await page.reload();
  await expect(page.getByRole("timer").last()).toHaveText(/^(6:00|5:\d\d)$/);
  await page.clock.fastForward("07:00");
  await expect(prompt(page)).toHaveText("o ran out of time. x wins.");
});

test("a move shows before the engine has answered", async ({ page }) => {
  test.skip(IS_SITE, "it holds back a request to the server");
  await openGame(page, { game: "go" }, ["human", "random"]);
  await page.route("**/api/play", () => {});
  await play(page, "e5");
  await expect(page.locator(".pending .disc")).toBeVisible();
});

test("moves are animated, unless reduced motion is preferred", async ({ page }) => {
  await store(page, "settings", { pace: 700 });
  await openGame(page, { game: "checkers" }, HUMANS);
  const animations = () => page.evaluate(() => window.animations);
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.animations = 0;
    Element.prototype.animate = function (...given) {
      window.animations++;
      return animate.apply(this, given);
    };
  });
  await play(page, "11", "15");
  await expect(prompt(page)).toHaveText("White to move");
  expect(await animations()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await play(page, "22", "18");
  await expect.poll(animations).toBe(1);
});

test.describe(() => {
  test.use({ expectedErrors: ["Failed to load resource"] });
  test("a lost connection and a busy server lose nothing", async ({ page }) => {
    test.skip(IS_SITE, "the site has no server");
    await openGame(page, { game: "tictactoe" }, ["human", "rules"]);
    await page.route("**/api/play", (route) => route.abort(), { times: 1 });
    await play(page, "b2");
    await expect(page.getByRole("alert")).toContainText("cannot be reached");
    await button(page, "Try again").click();
    await expect(page.locator(".game-layout[data-phase=person]")).toHaveAttribute("data-plies", "2");
    const json = { error: { kind: "busy", message: "busy" } };
    await page.route("**/api/play", (route) => route.fulfill({ status: 503, json }), { times: 1 });
    await play(page, "c3");
    await expect(page.locator(".game-layout")).toHaveAttribute("data-plies", "4");
  });
});

test("a bad option is named before the game begins", async ({ page }) => {
  await page.goto(link("new", { game: "go" }));
  await page.getByLabel("Komi").fill("much");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("much");
  await expect(button(page, "Start the game")).toBeDisabled();
  await page.getByLabel("Komi").fill("6,5");
  await page.keyboard.press("Enter");
  await button(page, "Start the game").click();
  await expect.poll(async () => (await stored(page, "game.go"))?.setup.game).toBe("go:komi=6.5");
});

test("a click on a pawn moves that pawn, even where another could land", async ({ page }) => {
  await openGame(page, { game: "ludo:players=2", position: "0,0,9,13/0,0,0,17 1 4" }, HUMANS);
  await tap(page, page.locator('[data-move="13-17"]'));
  await expect.poll(() => moves(page, "ludo")).toEqual(["13-17"]);
});

test("a tab that has fallen behind does not write over the game", async ({ page, context }) => {
  await openGame(page, { game: "tictactoe" }, HUMANS);
  const other = await context.newPage();
  await other.goto(link("play", { game: "tictactoe" }));
  await play(other, "b2");
  await page.getByRole("button", { name: "Bahasa Indonesia" }).click();
  await button(page, "Lanjutkan di sini").click();
  await expect(page.locator("[data-piece]")).toHaveCount(1);
  expect(await moves(page, "tictactoe")).toEqual(["b2"]);
});

test("the board is live again after an undo made while looking back", async ({ page }) => {
  await openGame(page, { game: "tictactoe", moves: ["b2", "a1", "c3"] }, HUMANS);
  await button(page, "To the start").click();
  await button(page, "Undo").click();
  await expect(page.locator("[data-move]")).toHaveCount(7);
  await play(page, "c1");
  await expect(page.locator("[data-piece]")).toHaveCount(3);
});

test("no hand but one's own is shown in the past, in analysis, or to the next person", async ({ page }) => {
  await openGame(page, { game: "dominoes:players=2", position: "6-1,5-4/3-1,1-2,6-6 6-5 1" }, HUMANS);
  const faceUp = page.locator(".held .tile:not(.down)");
  await button(page, "Show my tiles").click();
  await tap(page, page.locator('[data-move="6-1"]'));
  await expect(button(page, "Show my tiles")).toBeVisible();
  await expect(faceUp).toHaveCount(0);
  await button(page, "Show my tiles").click();
  await button(page, "To the start").click();
  await expect(page.locator("[data-laid]")).toHaveCount(1);
  await expect(faceUp).toHaveCount(3);
  await page.getByRole("link", { name: "Analyse" }).click();
  await expect(page.locator(".analysis")).toHaveAttribute("data-ply", "0");
  await expect(faceUp).toHaveCount(3);
});

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });
  test("on a large board a finger's first tap only aims", async ({ page }) => {
    await openGame(page, { game: "go:size=19" }, HUMANS);
    for (const point of ["d4", "d5", "d5"]) await page.touchscreen.tap(...(await middleOf(cell(page, point))));
    await expect.poll(() => moves(page, "go")).toEqual(["d5"]);
  });
});
