// Each game is played to its end from the menu, by pointer and by keyboard.

import { button, expect, expectAccessible, link, openGame, store, stored, tap, test } from "./fixtures.js";

const GAMES = [
  "tictactoe",
  "mnk",
  "connect4",
  "othello",
  "checkers",
  "chess",
  "go",
  "ludo",
  "dominoes",
  "gomoku",
  "gaple",
  "congklak",
  "damdaman",
  "nim",
];
/** A preset is stored as the game that it names. */
const STORED_AS = { gomoku: "mnk", gaple: "dominoes" };

/** Waits until the person is to act, and gives the table's state. */
async function waitForTurn(page, after) {
  const state = await page.waitForFunction((plies) => {
    const { dataset, ariaBusy } = document.querySelector(".game-layout[data-phase]") ?? { dataset: {} };
    const isDue =
      ariaBusy === "false" &&
      (["person", "over"].includes(dataset.phase) || document.querySelector(".status .primary"));
    return isDue && Number(dataset.plies) > plies && { phase: dataset.phase, plies: Number(dataset.plies) };
  }, after);
  return state.jsonValue();
}

async function moveByPointer(page, plies) {
  const any = async (selector) => {
    const locators = page.locator(`.board-area ${selector}`);
    const count = await locators.count();
    if (count > 0) await tap(page, locators.nth(plies % count));
    return count > 0;
  };
  const pass = button(page.locator(".status"), "Pass");
  if (plies > 30 && (await pass.count())) return pass.click();
  if (await any("[data-origin] .hit")) {
    while (await any("[data-target] .hit"));
    if (await page.getByRole("dialog").count()) await button(page, "queen").click();
  } else if (await any("[data-move]")) await any("[data-offer]");
  else await page.locator(".status button").first().click();
}

async function expectRightResult(page, api, game) {
  const { payoffs, seats } = await api("show", (await stored(page, `game.${game}`)).setup);
  const winners = seats.filter((_, seat) => payoffs[seat] === Math.max(...payoffs));
  await expect(page.locator(".prompt")).toContainText(
    winners.length === seats.length ? "A draw" : `${winners.join(" & ")} win`,
  );
}

for (const game of GAMES) {
  test(`${game} is played to its end by pointer`, async ({ page, api }) => {
    await store(page, "settings", { pace: 0, rollsByItself: true });
    await page.goto("./");
    await page.locator(`[data-game=${game}]`).getByRole("link", { name: "Start" }).click();
    if (game === "chess") await page.getByLabel("Level").selectOption("6");
    await button(page, "Start the game").click();
    for (
      let state = await waitForTurn(page, -1);
      state.phase !== "over";
      state = await waitForTurn(page, state.plies)
    ) {
      if (state.plies < 2) await expectAccessible(page);
      await moveByPointer(page, state.plies);
    }
    await expectRightResult(page, api, STORED_AS[game] ?? game);
    await expectAccessible(page);
  });
}

for (const [game, position] of [
  ["tictactoe", null],
  ["connect4", null],
  ["congklak:holes=3,shells=2", null],
  ["nim:piles=2-3", null],
  ["ludo:players=2", "50,57,57,54/57,57,57,3 1 -"],
  ["dominoes:rules=draw,players=2,target=15", null],
]) {
  test(`${game} is played to its end by keyboard`, async ({ page, api }) => {
    await openGame(page, { game, position }, ["human", "greedy"]);
    await page.getByRole("application").focus();
    for (
      let state = await waitForTurn(page, -1);
      state.phase !== "over";
      state = await waitForTurn(page, state.plies)
    ) {
      if (state.phase === "roll") await page.keyboard.press("r");
      else if (game.startsWith("nim")) await page.keyboard.type("\n\n");
      else if (game.includes(":")) await page.keyboard.type("\n");
      else {
        // Along each row and back, until the screen reader says that the cell can be played.
        const announced = page.getByRole("log").locator("p").last();
        const ways = [
          "Up",
          "Up",
          "Left",
          "Left",
          ...Array(6).fill("Right"),
          "Down",
          ...Array(6).fill("Left"),
          "Down",
          ...Array(6).fill("Right"),
        ];
        for (const way of ways) {
          await page.keyboard.press(`Arrow${way}`);
          if ((await announced.textContent()).includes("a legal move")) break;
        }
        await page.keyboard.press("Enter");
      }
    }
    await expectRightResult(page, api, game.split(":")[0]);
    await expect(page.getByRole("log")).toContainText(/wins|A draw/);
  });
}

test("a maze is walked by keys and by swipes, survives a reload, and leads to the next level", async ({
  page,
  api,
}) => {
  const { route } = await api("maze_play", { seed: 7, action: "solve" });
  await store(page, "game.maze", { seed: 7, moves: "" });
  await page.goto(link("maze"));
  const [picture, time] = [page.getByRole("img", { name: /A maze of/ }), page.locator("[data-fact=time]")];
  const before = Number(await time.textContent());
  await picture.hover();
  const { x, y, width, height } = await picture.boundingBox();
  const [across, down] = route[0] === "r" ? [35, 0] : [0, 35];
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + across, y + height / 2 + down);
  await page.mouse.up();
  await expect.poll(async () => (await stored(page, "game.maze")).moves).toBe(route[0]);
  await expect(time).not.toHaveText(String(before));
  await page.reload();
  await expectAccessible(page);
  await picture.waitFor();
  for (const letter of route.slice(1))
    await page.keyboard.press({ u: "ArrowUp", r: "d", d: "ArrowDown", l: "a" }[letter]);
  await button(page, "Next level").click();
  await expect(page.locator("[data-fact=level]")).toHaveText("2");
  await button(page, "Solve").click();
  await expect(button(page, "Next level")).toBeVisible();
  await page.goto(link("maze", { maze: "S..E" }));
  await button(page, "Right").click();
  await expect(page).toHaveURL(/moves=r/);
  expect((await stored(page, "game.maze")).level).toBe(2);
});

test("agents are watched, paused and stepped", async ({ page }) => {
  await store(page, "settings", { pace: 1800 });
  await openGame(page, { game: "othello" }, ["greedy", "random"]);
  await button(page, "Pause").click();
  const table = page.locator(".game-layout");
  const plies = Number(await table.getAttribute("data-plies"));
  await button(page, "One move").click();
  await expect(table).toHaveAttribute("data-plies", String(plies + 1));
  await page.getByLabel("Pace").selectOption("Instant");
  await button(page, "Continue").click();
  await expect(table).toHaveAttribute("data-phase", "over");
});

test("in chess each level has a rating, and a rating can take the level's place", async ({ page }) => {
  await page.goto("./");
  await page.locator("[data-game=chess]").getByRole("link", { name: "Start" }).click();
  const [level, rating] = [page.getByLabel("Level"), page.getByLabel("Or rating (Elo)")];
  await expect(level.locator("option:checked")).toHaveText(/^3 \(about \d+ Elo\)$/);
  await rating.fill("1500");
  await rating.blur();
  await expect(level).toHaveValue("");
  await level.selectOption("2");
  await expect(rating).toHaveValue("");
  await rating.fill("1200");
  await rating.blur();
  await button(page, "Start the game").click();
  await expect(page.getByText("1200 Elo").first()).toBeVisible();
});
