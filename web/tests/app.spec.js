// What holds of every page: both languages, both themes, a narrow screen, old and bad links.

import { readdirSync, readFileSync } from "node:fs";
import { FluentResource } from "@fluent/bundle";
import { button, expect, expectAccessible, IS_SITE, link, store, stored, test } from "./fixtures.js";

const VIEWS = [
  "",
  "about",
  "new?game=dominoes",
  "play?game=chess",
  "maze",
  "analyse?game=go&moves=e5+c3&engine=off",
  "lab",
  "lab/lessons?lesson=pruning&part=2&step=19",
  "lab/explore?step=14",
  "lab/tree?step=99",
  "lab/maze?step=16",
  "lab/maze?race=bfs+astar",
  "lab/practice",
  "lab/practice?kind=backtracking",
  "lab/match?game=ludo&games=40&run=1",
  "lab/depths?deepest=3",
  "lab/flow",
  "lab/problems?game=queens&step=9",
  "analyse?game=congklak&engine=off",
  "analyse?game=damdaman&engine=off",
  "analyse?game=nim&engine=off",
];
const SAMPLES = JSON.parse(readFileSync(new URL("samples/version-1.json", import.meta.url), "utf8"));

for (const [locale, colorScheme, width] of [
  ["en", "light", 1920],
  ["id", "dark", 360],
]) {
  test.describe(() => {
    test.use({ locale, colorScheme, viewport: { width, height: 800 } });
    test(`every view is accessible and fits, in ${locale}, ${colorScheme}, ${width} px`, async ({ page }) => {
      await store(page, "game.chess", SAMPLES.storage["langkah.1.game.chess"]);
      for (const view of VIEWS) {
        await test.step(view, async () => {
          await page.goto("about:blank");
          await page.goto(`./#/1/${view}`, { waitUntil: "networkidle" });
          await expect(page.locator("h1")).toHaveCount(1);
          await expect(page.locator("[aria-busy=true], [role=alert]")).toHaveCount(0);
          await expect(page.locator("html")).toHaveAttribute("lang", locale);
          await expectAccessible(page);
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
        });
      }
    });
  });
}

test("the menu has rules, remembers the language and theme, and asks before Exit", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("button", { name: "Rules Go", exact: true }).click();
  await expect(page.getByRole("dialog")).toContainText("komi");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Rules Go", exact: true })).toBeFocused();
  await button(page, "Dark theme").click();
  await page.getByRole("button", { name: "Bahasa Indonesia" }).click();
  await expect(button(page, "Keluar")).toBeVisible();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "Keluar").click();
  await button(page, "Batal").click();
  await button(page, "Keluar").click();
  await button(page.getByRole("dialog"), "Keluar").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Sampai jumpa");
});

test("what version 1 stored and linked still opens", async ({ page }) => {
  for (const [key, value] of Object.entries(SAMPLES.storage)) await store(page, key.replace("langkah.1.", ""), value);
  for (const [address, words] of Object.entries(SAMPLES.links)) {
    await page.goto(`./${address}`);
    await expect(page.locator("main")).toContainText(words);
  }
});

test("a later version's data is left alone, and damaged data and links are explained", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("langkah.2.game.go", "later");
    localStorage.setItem("langkah.1.game.go", '{"setup":{"game":"go","moves":7}');
    localStorage.setItem("langkah.1.settings", "7");
  });
  await store(page, "game.chess", { setup: { game: "chess", moves: ["e5"] }, players: ["human", "human"] });
  await page.goto(link("play", { game: "go" }));
  await button(page, "Start the game").click();
  await expect(page.locator(".prompt")).toHaveText("Black to move");
  expect(await page.evaluate(() => localStorage.getItem("langkah.2.game.go"))).toBe("later");
  for (const [address, words] of [
    ["./#/2/play", "later Langkah"],
    [link("constructor"), "does not exist"],
    [link("play", { game: "chess" }), "e5"],
    [link("analyse", { game: "<b>x</b>" }), "<b>x</b>"],
    [link("analyse", { game: "othello", moves: "f5 a1" }), "a1"],
    [link("lab/explore", { game: "chess", agent: "rules" }), "rules"],
    [link("lab/practice", { kind: "other" }), "other"],
    [link("maze", { maze: "###" }), "New game"],
  ]) {
    await page.goto(address);
    await expect(page.locator("main")).toContainText(words);
  }
  expect((await stored(page, "game.chess")).setup.moves).toEqual(["e5"]);
});

test("a browser that stores nothing can still play", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => null.forbidden }));
  await page.goto(link("new", { game: "tictactoe" }));
  await button(page, "Start the game").click();
  await expect(page.locator("main")).toContainText("a reload would lose the game");
});

test("the first load is under 250 KB", async ({ page }) => {
  test.skip(IS_SITE, "the site brings its engine");
  await page.goto("./", { waitUntil: "networkidle" });
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0),
  );
  expect(bytes).toBeGreaterThan(20_000);
  expect(bytes).toBeLessThan(250_000);
});

function contents(folder) {
  const entries = readdirSync(new URL(folder, import.meta.url), { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(`${entry.parentPath}/${entry.name}`, "utf8"))
    .join("\n");
}

test("both languages have the same messages, and the page uses just those", () => {
  const [english, indonesian] = ["en", "id"].map((code) => {
    const source = contents(`../../crates/i18n/locales/web/${code}`);
    const { body } = new FluentResource(source);
    expect(body.length).toBe(source.match(/^[\w-]+ =/gm).length);
    const shape = ({ id, value }) => {
      const syntax = JSON.stringify(value);
      const lines = id.startsWith("code-") ? syntax.split("\\n").length : 0;
      return [id, [lines, ...new Set(syntax.match(/"var","name":"\w+"/g)?.sort())]];
    };
    expect(new Set(body.map(({ id }) => id)).size).toBe(body.length);
    return Object.fromEntries(body.map(shape));
  });
  expect(indonesian).toEqual(english);
  const code = contents("../src");
  const prefixes = [...code.matchAll(/`([a-z-]+-)\$\{/g)].map((match) => match[1]);
  expect([...code.matchAll(/\bt\("([\w-]+)"/g)].map((match) => match[1]).filter((id) => !english[id])).toEqual([]);
  expect(
    Object.keys(english).filter((id) => !code.includes(`"${id}"`) && !prefixes.some((prefix) => id.startsWith(prefix))),
  ).toEqual([]);
});
