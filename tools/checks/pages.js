// Opens the lab's pages in Chromium: they step, no label overlaps another, and names stay text.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { LANGKAH, LAUNCH, launchChromium } from "../common/browser.js";

const NAME = '<b>&"\\{%';
const NAMED_TREE = String.raw`["<b>&\"\\{%"[4,7],"</script><script>throw 1</script>"[2,8]]`;
const MAZE = "S..9.$.\n.#.#.#.\n...$..E\n";

const FIGURES = [
  ["explain", "tree", "--position", NAMED_TREE],
  ["explain", "tree", "--position", "[[[[5,6],[7,4,5]],[[3]]],[[[6],[6,9]],[[7]]],[[[5]],[[9,8],[6]]]]"],
  ["explain", "tree", "--position", "A[B[1/3:-1000.125,2/3:D[4,5]]]", "--lang", "id"],
  ["explain", "tictactoe", "--agent", "alphabeta:symmetry=on,depth=3"],
  ["explain", "tictactoe", "--agent", "backtracking", "--position", "xox/.o./.x."],
  ["explain", "tictactoe", "--agent", "rules:set=short"],
  ["explain", "connect4", "--agent", "mcts"],
  ["explain", "othello", "--agent", "greedy:by=discs+mobility", "--deeper"],
  ["explain", "chess", "--agent", "alphabeta:depth=3"],
  ["explain", "go", "--agent", "engine:nodes=50000"],
  ["explain", "ludo", "--moves", "d6 0-1 d6", "--agent", "engine"],
  ["explain", "dominoes", "--moves", "0-0", "--agent", "maxn:depth=3"],
  ["explain", "knapsack"],
  ["maze", "explain", "-", "--agent", "astar", "--diagonal"],
  ["maze", "explain", "-", "--agent", "best-score"],
  ["compare", "othello", "minimax", "alphabeta", "greedy", "--depths", "1..6"],
  ["compare", "tictactoe", "minimax", "alphabeta", "--lang", "id"],
  ["review", "connect4", "--moves", "1112223377766655", "--agent", "engine:depth=6"],
  ["flow", "go", "--lang", "id"],
  ["flow", "ludo"],
];

/** @param {string[]} words @param {string} format */
function write(words, format) {
  return execFileSync(LANGKAH, [...words, "--format", format], {
    encoding: "utf8",
    input: words[0] === "maze" ? MAZE : undefined,
    maxBuffer: 1 << 28,
    env: { ...process.env, LANGKAH_LANG: "en" },
  });
}

/** The labels that overlap another, or lie partly outside the figure. It runs in the page. */
function collisions() {
  const frame = /** @type {Element} */ (document.querySelector("svg")).getBoundingClientRect();
  const labels = [...document.querySelectorAll("text")].map((text) => ({
    words: text.textContent,
    box: text.getBoundingClientRect(),
  }));
  // A box has some room above and below its letters.
  const slack = 2;
  /** @param {DOMRect} one @param {DOMRect} other */
  const overlaps = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.5 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > slack;
  const bad = labels.filter(
    (label) =>
      label.box.left < frame.left ||
      label.box.right > frame.right ||
      label.box.bottom > frame.bottom ||
      labels.some((other) => other !== label && overlaps(label.box, other.box)),
  );
  return { count: labels.length, bad: bad.map((label) => label.words) };
}

/** @param {import("playwright-core").Page} page */
async function checkStepping(page) {
  await page.setContent(write(["explain", "tree", "--position", NAMED_TREE], "html"));
  const sentence = async () => (await page.locator("#sentence").textContent()) ?? "";
  const shown = () => page.locator("#viewport text:visible").allTextContents();
  await page.waitForSelector("#controls:not([hidden])");
  assert.match(await sentence(), /^1\/\d+\. Visit #1/);
  await page.keyboard.press("ArrowRight");
  assert.ok((await sentence()).includes(NAME));
  assert.ok(!(await shown()).includes("≤ 2"));
  await page.click("#cut");
  assert.match(await sentence(), /2 ≤ α = 4/);
  await page.click("#next");
  assert.ok((await shown()).includes("≤ 2"));
  await page.click("#back");
  assert.ok(!(await shown()).includes("≤ 2"));
  await page.click("#play");
  await page.waitForFunction(() => document.querySelector("#sentence")?.textContent?.includes("Go back"));
  assert.equal(await page.locator("b").count(), 0);
  console.log("ok: the page steps forward and back, and the names stay text");
}

if (!LAUNCH.executablePath) {
  console.log("skipped: the pages, which need chromium on the path or in CHROMIUM");
  process.exit();
}
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("request", (request) => errors.push(`it asks for ${request.url()}`));
  await checkStepping(page);
  for (const words of FIGURES) {
    await page.setContent(write(words, "svg"));
    const { count, bad } = await page.evaluate(collisions);
    assert.deepEqual(bad, [], words.join(" "));
    assert.ok(count > 5);
    console.log(`ok: ${count} labels stand clear in ${words.slice(0, 2).join(" ")}`);
  }
  assert.deepEqual(errors, []);
} finally {
  await browser.close();
}
