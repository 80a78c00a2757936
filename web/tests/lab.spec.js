import { button, cell, download, downloaded, expect, link, openGame, tap, test } from "./fixtures.js";

const sentence = (page) => page.locator(".sentence");
const waitForSearch = (page) => expect(page.locator(".explorer")).toHaveAttribute("aria-busy", "false");
const line = (page) => page.locator(".code [aria-current]");
const stat = (page, name) =>
  page.locator(".counters div", { has: page.getByText(name, { exact: true }) }).locator("dd");

async function tapMaze(page, [x, y], columns) {
  const picture = page.locator(".maze-canvas");
  const side = (await picture.boundingBox()).width / columns;
  await picture.click({ position: { x: (x + 0.5) * side, y: (y + 0.5) * side } });
}

test("a typed tree is stepped to the cut of the 8, and its link shows the same step in a fresh browser", async ({
  page,
  browser,
}) => {
  await page.goto(link("lab"));
  await page.getByRole("link", { name: "Your own tree" }).click();
  await page.getByLabel("The tree, such as").fill("[[4,7],[2,8]]");
  await expect(page.locator(".node")).toHaveCount(7);
  await expect(page.locator(".step-counter")).toHaveText("1 / 16");
  for (let step = 1; step < 11; step++) await button(page, "Step forward").click();
  await expect(page.locator(".node.cut")).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(sentence(page)).toContainText("2 ≤ α = 4");
  await expect(page.locator(".node.cut .value")).toHaveText("8");
  await expect(line(page)).toContainText("cut the rest");
  await expect(page.locator(".counters dd")).toHaveText(["4", "2", "2", "6", "1"]);
  await page.keyboard.press("Home");
  await button(page, "Next cut").click();
  await expect(page.locator(".step-counter")).toHaveText("12 / 16");

  await button(page, "Link").click();
  const fresh = await browser.newPage();
  await fresh.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(sentence(fresh)).toContainText("2 ≤ α = 4");
  await expect(fresh.locator(".step-counter")).toHaveText("12 / 16");
  await fresh.close();
});

test("a tree is built by clicking, and reordering it changes the cuts", async ({ page }) => {
  await page.goto(link("lab/tree", { tree: "[[4,7],[2,8]]", step: 99 }));
  const text = page.getByLabel("The tree, such as");
  const change = async (act, expected) => {
    await act();
    await expect(text).toHaveValue(expected);
  };
  await page.locator(".node.cut").click();
  await change(() => button(page, "Move it left").click(), "[[4,7],[8,2]]");
  await expect(stat(page, "Cuts")).toHaveText("0");
  await change(() => button(page, "Add a child").click(), "[[4,7],[[8],2]]");
  await change(() => button(page, "Add a child").click(), "[[4,7],[[8,8],2]]");
  await change(() => page.getByLabel("Chance node").check(), "[[4,7],[[1/2:8,1/2:8],2]]");
  await page.getByLabel("Name").fill('<b>&"\\{%');
  await page.keyboard.press("Enter");
  await expect(page.locator(".tree")).toContainText('<b>&"\\{%');
  await expect(page.locator(".code")).toContainText("expectimax");
  await change(() => button(page, "Remove it").click(), "[[4,7],[2]]");
});

test("a mistake in a typed tree or maze is marked in place, and the text is kept", async ({ page }) => {
  for (const [path, label, text, before, fault] of [
    ["lab/tree", "The tree, such as", "  [[4,7],\n[2,x]]", "  [[4,7],\n[2,", "x"],
    ["lab/maze", "The maze as text", "#####\n#S.S#\n#..E#\n#####", "#####\n#S.", "S"],
  ]) {
    await page.goto(link(path));
    await page.getByLabel(label).fill(text);
    await expect(page.locator("mark")).toHaveText(fault);
    expect(await page.locator("mark").evaluate((mark) => mark.previousSibling.textContent)).toBe(before);
    await expect(page.getByRole("alert")).toBeVisible();
    await expect(page.getByLabel(label)).toHaveValue(text);
  }
});

test("a move of Othello leads to its alpha-beta tree, which is changed and downloaded", async ({ page, api }) => {
  await openGame(page, { game: "othello" }, ["human", "alphabeta:depth=3"]);
  await tap(page, cell(page, "f5"));
  await button(page, "Why this move?").click();
  await page.getByRole("link", { name: "Step through it in the explorer" }).click();
  await button(page, "Last step").click();
  const { move, nodes } = await api("best", { game: "othello", moves: ["f5"], agent: "alphabeta:depth=3" });
  await expect(sentence(page)).toContainText(`White plays ${move}`);
  await expect(stat(page, "Nodes")).toHaveText(String(nodes));
  expect(String(await download(page, "for a report", "SVG"))).toContain(`White plays ${move}`);
  const seen = String(await download(page, "The search tree", "SVG"));
  expect(seen).toMatch(/^<svg[^>]*xmlns/);
  expect(seen).toContain('fill="rgb(42, 125, 82)"');
  for (const group of ["for a report", "The search tree"]) {
    const png = await download(page, group, "PNG");
    expect([String(png.subarray(1, 4)), png.length > 10_000]).toEqual(["PNG", true]);
  }
  await page.getByLabel("Depth").fill("1");
  await page.keyboard.press("Enter");
  await expect(page.locator(".step-counter")).toHaveText("1 / 9");
  await page.getByRole("combobox", { name: "Beside it" }).selectOption("Greedy");
  await expect(page.locator(".tree")).toHaveCount(2);
});

test("the whole of tic-tac-toe is browsed down to a finished game", async ({ page }) => {
  await page.goto(link("lab/explore", { game: "tictactoe", agent: "minimax", step: 9999 }));
  await expect(stat(page, "Nodes")).toHaveText("549,946");
  await page.locator(".node.opens").last().click();
  await expect(button(page, /Back up from node/)).toBeVisible();
  const list = page.getByLabel("Open a node");
  for (await waitForSearch(page); await list.count(); await waitForSearch(page)) {
    const inner = await list.locator("option").nth(1).getAttribute("value");
    await list.selectOption(inner);
    await expect(button(page, `Back up from node #${inner}`)).toBeVisible();
  }
  for (let step = 0; step < 9 && !(await page.locator(".step-board .winning").count()); step++)
    await button(page, "Step forward").click();
  await expect(page.locator(".step-board .winning")).toBeAttached();
});

test("it starts paused, plays, and each algorithm has its own picture", async ({ page }) => {
  await page.goto(link("lab/explore", { game: "othello", agent: "greedy" }));
  await expect(page.locator(".step-board [data-piece]")).toHaveCount(4);
  await expect(page.locator(".step-board .tag")).toHaveCount(0);
  await page.getByLabel("Steps a second").selectOption("20");
  await button(page, "Play").click();
  await expect(page.locator(".step-counter")).toHaveText("8 / 8");
  await expect(page.locator(".step-board .tag")).toHaveCount(4);
  for (const [keys, selector, text] of [
    [
      { game: "tictactoe", moves: "a1 b2 c3", agent: "rules", step: 9 },
      ".code [aria-current]",
      "4. Stop a fork ✓ fires",
    ],
    [{ game: "tictactoe", agent: "mcts", step: 6 }, ".code [aria-current]", "backpropagate the reward"],
    [{ game: "dominoes", moves: "0-0", agent: "divide-and-conquer", step: 1 }, ".tree .tile", Array(14).fill("")],
    [
      { game: "ludo", position: "0,0,0,9/0,0,0,17 1 4", agent: "expectimax:depth=2", step: 99 },
      ".tree .die",
      Array(6).fill(""),
    ],
  ]) {
    await page.goto(link("lab/explore", keys));
    await expect(page.locator(selector)).toHaveText(text);
  }
  await page.goto(link("lab/flow", { game: "ludo" }));
  await expect(page.locator(".current")).toHaveText("Roll the die");
  await button(page, "Next step").click();
  await expect(page.locator(".current")).toHaveText(/Pass|Red's turn/);
});

test("every agent of every game can be explored to its last step", async ({ page, api }) => {
  const starts = { ludo: "d6 0-1 d6", dominoes: "0-0" };
  for (const { name: game, agents } of (await api("games", {})).games.filter(
    ({ name }) => !["mnk", "tree"].includes(name),
  )) {
    for (const { name, options } of (await api("agents", { game })).agents.filter(({ name }) => name !== agents[0])) {
      const limit = ["depth=2", "simulations=50"].find((given) =>
        options.some((option) => given.startsWith(option.name)),
      );
      const agent = name === "engine" ? "engine:nodes=3000" : [name, limit].filter(Boolean).join(":");
      await page.goto(link("lab/explore", { game, moves: starts[game] ?? "", agent, nodes: 30, step: 9999 }));
      await expect(page.locator(".node").first(), `${game} ${agent}`).toBeAttached();
      await expect(sentence(page)).not.toBeEmpty();
    }
  }
});

test("an exercise is failed, and then passed", async ({ page, api }) => {
  const { position } = (await api("exercise", { kind: "alphabeta", difficulty: "easy", seed: 1 })).questions[0];
  const { tree } = await api("explain", { game: "tree", position, agent: "alphabeta" });
  await page.goto(link("lab/practice"));
  const inner = tree.filter(({ role, status }) => role && status !== "cut");
  for (const { name, value, alpha, beta } of inner) {
    for (const [what, number] of [
      ["Value", value],
      ["α", alpha],
      ["β", beta],
    ])
      await page.getByLabel(`${what} of ${name}`).fill(String(number));
  }
  await page.getByLabel("Best move").selectOption(inner.find(({ best }) => best).name);
  await page.getByLabel("β of B").fill("99");
  const [verdict, cut] = [page.locator(".verdict"), tree.filter(({ leaf, status }) => leaf && status === "cut")];
  await button(page, "Check").click();
  await expect(verdict).toContainText(`When B is done, its β is ${tree[1].beta}, not 99`);
  await expect(verdict).not.toContainText("leaf");
  await expect(page.locator(".node.wrong")).toContainText("B MIN");
  await page.getByLabel("β of B").fill(String(tree[1].beta));
  await button(page, "Check").click();
  await expect(verdict).toContainText(new RegExp(`leaf ${cut[0].leaf}`, "i"));
  for (const { leaf } of cut) await button(page, `Strike out leaf ${leaf}`).click();
  await button(page, "Check").click();
  await expect(verdict).toHaveText("✓ All correct.");
});

test("a maze exercise is done by hand", async ({ page, api }) => {
  const { position } = (await api("exercise", { kind: "backtracking", difficulty: "easy", seed: 1 })).questions[0];
  const { tree } = await api("maze_explain", { text: position });
  const columns = position.indexOf("\n");
  await page.goto(link("lab/practice", { kind: "backtracking" }));
  for (const { cell } of tree.slice(1)) await tapMaze(page, cell, columns);
  await button(page, "Check").click();
  await expect(page.locator(".verdict")).toContainText("Not yet");
  for (const { cell } of tree.filter(({ status }) => status === "dead")) await tapMaze(page, cell, columns);
  await button(page, "Check").click();
  await expect(page.locator(".verdict")).toHaveText("✓ All correct.");
});

test("backtracking leaves a dead end, a drawn wall changes that, and solvers race", async ({ page }) => {
  await page.goto(link("lab/maze"));
  await button(page, "Next retreat").click();
  await expect(line(page)).toContainText("step back");
  for (const kind of [".maze-canvas .maze-node", ".tree .node"])
    await expect(page.locator(`${kind}.expanding`)).toContainText("8");
  await expect(page.locator(".maze-canvas .dead")).toHaveText(["9"]);
  for (let step = 0; step < 15; step++) await button(page, "Step forward").click();
  await expect(page.locator(".maze-canvas .dead")).toHaveCount(8);
  await expect(page.locator(".maze-canvas .expanding")).toHaveText("10");

  await button(page, "Wall: #").click();
  await tapMaze(page, [1, 3], 9);
  await expect(page.getByLabel("The maze as text")).toHaveValue(/\n###\.\.\.#\.#\n/);
  await expect(page.locator(".step-counter")).not.toContainText("51");
  await button(page, "Last step").click();
  await expect(sentence(page)).toContainText(/no route|no way/i);

  await page.getByLabel("Bonuses and slow ground").check();
  await button(page, "Generate").click();
  await expect(page.getByLabel("The maze as text")).toHaveValue(/\$/);
  await button(page, "Race the solvers").click();
  await expect(page.locator(".racers p")).toHaveCount(3);
  await button(page, "Last step").click();
  await expect(page.locator(".racers p")).toHaveText(Array(3).fill(/Found a route/));
});

test("a Ludo experiment is run, one of its games opened, and its report downloaded", async ({ page, context, api }) => {
  await page.goto(link("lab/match"));
  await page.getByLabel("Game", { exact: true }).selectOption("Ludo");
  await page.getByLabel("Games", { exact: true }).fill("200");
  await page.keyboard.press("Enter");
  await button(page, "Run").click();
  const report = String(await downloaded(page, () => button(page, "Download the report").click()));
  const tactics = ["no-one-left-behind", "hitter", "quick-move", "blocking"].map((name) => `greedy:by=${name}`);
  const { players } = await api("match", { game: "ludo", players: tactics, games: 200 });
  for (const { score } of players) {
    expect(report).toContain((100 * score).toFixed(1));
    await expect(page.getByRole("region", { name: "Standings" })).toContainText(`${(100 * score).toFixed(1)}%`);
  }
  // The band is drawn along its lower edge and back along its upper.
  const band = (await page.locator(".series polygon").last().getAttribute("points"))
    .split(" ")
    .map((point) => Number(point.split(",")[1]));
  expect(band[band.length / 2 - 1] - band[band.length / 2]).toBeLessThan(band[0] - band.at(-1));
  const [game] = await Promise.all([context.waitForEvent("page"), page.getByRole("link", { name: "Game 3" }).click()]);
  await expect(game.locator(".prompt")).toContainText("wins");
});

test("nodes are charted against depth", async ({ page }) => {
  await page.goto(link("lab/depths", { deepest: 4 }));
  await expect(page.locator(".chart circle")).toHaveCount(12);
  // One more than the sum of Othello's perft to depth 4.
  await expect(page.getByRole("row").nth(4)).toContainText(String(1 + 4 + 12 + 56 + 244));
});

for (const locale of ["en", "id"]) {
  test.describe(() => {
    test.use({ locale });
    test(`every lesson runs, in ${locale}`, async ({ page }) => {
      await page.goto(link("lab/lessons"));
      const [next, titles] = [page.locator(".lesson .primary"), new Set()];
      for (let isLast = false; !isLast; ) {
        if ((await page.locator("h1").textContent()).includes("Q-learning")) {
          await expect(page.locator(".learning-values .tag").first()).toBeVisible();
        } else {
          await waitForSearch(page);
          await expect(sentence(page).first()).not.toBeEmpty();
          // The last lesson's search stays on the screen until this one's has come.
          await expect(async () => {
            await page.keyboard.press("End");
            await expect(page.locator("[data-step]")).not.toHaveAttribute("data-step", "1", { timeout: 1000 });
          }).toPass();
        }
        await expect(page.getByRole("alert")).toHaveCount(0);
        titles.add(await page.locator("h1").textContent());
        isLast = await next.isDisabled();
        if (!isLast) await next.click();
      }
      expect(titles.size).toBe(14);
    });
  });
}

test("a search that chance begins is not a dead end", async ({ page }) => {
  await page.goto(link("lab/tree", { tree: "[1/4:[8,2],3/4:[4,0]]", step: 99 }));
  await expect(stat(page, "Value")).toHaveText("5");
  await page.goto(link("lab/explore", { game: "ludo", agent: "greedy" }));
  await button(page, "Roll a 6").click();
  await expect(sentence(page)).toContainText("Candidate");
});
