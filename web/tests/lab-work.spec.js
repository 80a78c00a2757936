// The lab keeps a student's work, and shows no result that is out of date.

import { button, cutOff, download, downloaded, expect, IS_SITE, link, stored, test } from "./fixtures.js";

const treeText = (page) => page.getByLabel("The tree, such as");
const mazeText = (page) => page.getByLabel("The maze as text");
const visit = (page, name) => page.locator(".lab-nav").getByRole("link", { name }).click();

test("a tree outlives an example, another page and a reload", { tag: "@firefox" }, async ({ page }) => {
  await page.goto(link("lab/tree"));
  await treeText(page).fill("A[B[1,9],C[2,7]]");
  await page.reload();
  await expect(treeText(page)).toHaveValue("A[B[1,9],C[2,7]]");
  await page.getByLabel("Examples").selectOption({ index: 2 });
  await button(page, "Undo").click();
  await expect(treeText(page)).toHaveValue("A[B[1,9],C[2,7]]");
  await visit(page, "Practice");
  await visit(page, "Your own tree");
  await expect(treeText(page)).toHaveValue("A[B[1,9],C[2,7]]");
  await page.goto(link("lab/tree", { tree: "[5,6]" }));
  await page.getByLabel("My trees").selectOption({ index: 1 });
  await expect(treeText(page)).toHaveValue("A[B[1,9],C[2,7]]");
});

test("a tree with a typing mistake has no sentence and no download", async ({ page }) => {
  await page.goto(link("lab/tree", { tree: "A[B[1,9,3],0]", agent: "minimax", step: 99 }));
  await expect(page.locator(".sentence")).toContainText("Best line: B, branch 1.");
  await treeText(page).fill("A[B[1,9");
  await expect(page.locator(".sentence")).toBeEmpty();
  await button(page, "Download").click();
  await expect(page.getByRole("dialog")).toContainText("nothing to download");
});

test("a quick stroke leaves no holes, a generated maze can be undone, and no start means no route", async ({
  page,
}) => {
  const empty = ["S........", ".........", "........E"].join("\n");
  await page.goto(link("lab/maze", { maze: empty }));
  await button(page, "Wall: #").click();
  const { x, y, width, height } = await page.locator(".maze-canvas > *").first().boundingBox();
  await page.mouse.move(x + width * (1.5 / 9), y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * (7.5 / 9), y + height / 2);
  await page.mouse.up();
  await expect(mazeText(page)).toHaveValue(/\n\.#######\.\n/);
  await button(page, "Generate").click();
  await expect(mazeText(page)).toHaveValue(/^#{13}/m);
  await button(page, "Undo").click();
  await expect(mazeText(page)).toHaveValue(/\n\.#######\.\n/);
  await expect(page.locator(".explorer.stale")).toHaveCount(0);
  await button(page, "Last step").click();
  await expect(page.locator(".sentence")).toContainText("A route is found");
  await mazeText(page).fill(empty.replace("S", "."));
  await expect(page.getByRole("alert")).toHaveText("The maze has no start. Mark one with S");
  await expect(page.locator(".sentence")).toBeEmpty();
});

test.describe(() => {
  test.use({ expectedErrors: ["ERR_"] });
  test("an answer is kept, its mark goes when it changes, and Check works after an outage", async ({ page }) => {
    await page.goto(link("lab/practice"));
    await page.getByLabel("Value of D").fill("3");
    if (!IS_SITE) {
      const restore = await cutOff(page);
      await button(page, "Check").click();
      await expect(page.getByRole("alert")).toBeVisible();
      await restore();
    }
    await button(page, "Check").click();
    await expect(page.locator(".verdict")).toContainText("Not yet");
    await page.getByLabel("Value of D").fill("2");
    await expect(page.locator(".verdict")).toHaveCount(0);
    await visit(page, "Lessons");
    await page.reload();
    await visit(page, "Practice");
    await expect(page.getByLabel("Value of D")).toHaveValue("2");
  });
});

test("the Cuts counter agrees with the sentence", async ({ page }) => {
  await page.goto(link("lab/explore", { game: "chess", agent: "alphabeta:depth=3", step: 9999 }));
  await expect(page.locator(".sentence")).toContainText(/cuts: [1-9]/);
  const [, cuts] = /cuts: (\d+)/.exec(await page.locator(".sentence").textContent());
  await expect(page.locator(".counters dd").last()).toHaveText(cuts);
});

test("a long experiment gives an estimate, and Stop keeps its games in either language", async ({ page }) => {
  await page.goto(link("lab/match", { game: "tictactoe", agents: "engine random", games: 5000 }));
  await page.getByLabel("Game", { exact: true }).selectOption("Connect Four");
  await page.getByRole("combobox", { name: "Agent 1" }).selectOption("mcts");
  await page.getByText("More").first().click();
  await page.getByLabel("Time").first().fill("10 ms");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/time%3D10ms\+greedy/);
  await button(page, "Run").click();
  await expect(page.locator(".estimate")).toContainText(/\d+ of 5,000 games are played. About \d+ (s|min)/);
  await button(page, "Stop").click();
  const report = String(await downloaded(page, () => button(page, "Download the report").click()));
  expect(report).toContain("mcts");
  await expect(page.getByRole("link", { name: "Game 1", exact: true })).toBeVisible();
  await expect(page.locator(".notice")).toContainText("These are the results of");
  await page.getByRole("button", { name: "Bahasa Indonesia" }).click();
  await expect(page.locator(".notice")).toContainText("Ini hasil");
});

test("an experiment's results outlive another page and a reload, without a second run", async ({ page }) => {
  await page.goto(link("lab/match", { game: "tictactoe", agents: "rules random", games: 40 }));
  await button(page, "Run").click();
  await expect(button(page, "Download the report")).toBeVisible();
  const standings = await page.locator(".results table").innerText();
  const { log } = await stored(page, "lab.experiment");
  await visit(page, "Lessons");
  await page.reload();
  await visit(page, "Experiments");
  await expect(button(page, "Download the report")).toBeVisible();
  expect(await page.locator(".results table").innerText()).toBe(standings);
  // A second run would have other times.
  expect((await stored(page, "lab.experiment")).log).toBe(log);
});

test("an experiment that is stopped before its first game says so", async ({ page }) => {
  await page.goto(link("lab/match", { game: "chess", agents: "engine engine", games: 2 }));
  await button(page, "Run").click();
  await button(page, "Stop").click();
  await expect(page.locator(".notice")).toContainText("before the first game");
});

test("Back returns to the question before", async ({ page }) => {
  await page.goto(link("lab/practice"));
  await page.getByLabel("Value of D").fill("3");
  await button(page, "Another question").click();
  await expect(page.getByLabel("Value of D")).toHaveValue("");
  await page.goBack();
  await expect(page.getByLabel("Value of D")).toHaveValue("3");
});

test.describe(() => {
  test.use({ colorScheme: "dark", viewport: { width: 360, height: 740 } });
  test("a chart draws an agent that has no depth, and is downloaded light", async ({ page }) => {
    await page.goto(link("lab/depths", { agents: "minimax greedy", deepest: 3 }));
    await expect(page.locator(".chart .series-1 circle")).toHaveCount(2);
    expect(String(await download(page, "as on the screen", "SVG"))).toMatch(/<rect[^>]*fill="#fff(fff)?"/);
  });

  test("the first lesson shows its leaves, and the state machine can be read", async ({ page }) => {
    await page.goto(link("lab/lessons", { step: 999 }));
    await page.locator(".tree-frame").scrollIntoViewIfNeeded();
    await expect(page.locator(".tree .node")).toHaveCount(1 + 3 + 3 * 2 + 3 * 2);
    await page.goto(link("lab/flow"));
    await expect(page.locator(".state-list [aria-current]")).toBeVisible();
  });
});
