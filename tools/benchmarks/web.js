// Measures the web app: its first load, a click, a class of players, and stepping through a long trace.
// It needs Linux, Chromium and a release build.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { LANGKAH, launchChromium } from "../common/browser.js";

const CLIENTS = 40;
const SECONDS = 30;
/** The time that the page gives the engine for a "why". */
const JUDGE_MS = 400;
const GAMES = ["tictactoe", "connect4", "othello", "checkers", "chess", "go", "ludo", "dominoes"];

async function startServer() {
  const server = spawn(LANGKAH, ["serve", "--port", "0", "--json"]);
  const { address } = JSON.parse((await once(server.stdout, "data"))[0]);
  /** @param {string} command @param {object} request @param {AbortSignal} [signal] */
  const post = (command, request, signal) =>
    fetch(`${address}api/${command}`, { method: "POST", body: JSON.stringify(request), signal });
  const peak = () => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1]) / 1024;
  return { address, post, peak, stop: () => server.kill() };
}

/** @typedef {Awaited<ReturnType<typeof startServer>>} Server */

/** @param {number[]} times */
function percentiles(times) {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (/** @type {number} */ share) => sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(0);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms, of ${times.length}`;
}

/**
 * Each client answers at once, at random. A 503 is retried, and the wait counts.
 * @param {Server} server @param {string[]} games
 */
async function loadTest({ post, peak }, games) {
  const end = performance.now() + 1000 * SECONDS;
  /** @type {number[]} */
  const times = [];
  let rejections = 0;
  const step = async (/** @type {object} */ request) => {
    for (; ; rejections++) {
      const response = await post("play", request);
      const reply = await response.json();
      if (response.ok) return reply;
      if (response.status !== 503) throw new Error(reply.error.message);
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  };
  const client = async (/** @type {number} */ number) => {
    const game = games[number % games.length];
    const players = ["human", ...Array(game === "ludo" || game === "dominoes" ? 3 : 1).fill("engine:level=5")];
    for (let seed = number; performance.now() < end; seed += CLIENTS) {
      let view = await step({ game, seed, players });
      while (view.phase !== "over" && performance.now() < end) {
        const [{ phase, legal, setup }, started] = [view, performance.now()];
        const action = phase === "person" ? { move: legal[Math.floor(Math.random() * legal.length)] } : "advance";
        view = await step({ ...setup, players, action });
        if (phase === "agent") times.push(performance.now() - started);
      }
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, (_, number) => client(number)));
  const within = (100 * times.filter((time) => time < 1000).length) / times.length;
  return `${within.toFixed(1)}% within 1 s (${percentiles(times)}); ${rejections} refused; ${peak().toFixed(0)} MB`;
}

/**
 * From an event to the frame after the one in which the page has what is wanted. It runs in the page.
 * @param {[string, string]} wanted an event, and a selector
 */
function timeUntil([type, selector]) {
  Reflect.set(
    window,
    "timing",
    new Promise((resolve) => {
      const look = (/** @type {number} */ started) =>
        requestAnimationFrame(() =>
          document.querySelector(selector) ? setTimeout(() => resolve(performance.now() - started)) : look(started),
        );
      addEventListener(type, (event) => look(event.timeStamp), { once: true, capture: true });
    }),
  );
}

/** @param {import("playwright-core").Page} page @param {[string, string]} wanted @param {() => Promise<void>} act */
async function timed(page, wanted, act) {
  await page.evaluate(timeUntil, wanted);
  await act();
  return /** @type {number} */ (await page.evaluate(() => Reflect.get(window, "timing")));
}

/** @param {import("playwright-core").Page} page @param {Server} server @param {number} searches */
async function clicks(page, { address, post }, searches) {
  const stop = new AbortController();
  const endless = { game: "chess", agent: "alphabeta:depth=30,time=1h" };
  for (let count = 0; count < searches; count++) post("explain", endless, stop.signal).catch(() => {});
  await page.goto(`${address}#/1/new?game=go:size=9`);
  await page.getByRole("combobox", { name: "White" }).selectOption("Person");
  await page.getByRole("button", { name: "Start the game" }).click();
  const times = [];
  for (let ply = 0; ply < 30; ply++) {
    const point = page.locator("[data-move] .hit").nth(ply);
    await point.hover({ force: true });
    const shown = `.pending .disc, .game-layout[data-plies="${ply + 1}"]`;
    times.push(await timed(page, ["click", shown], () => point.click({ force: true })));
    await page.locator(`.game-layout[data-plies="${ply + 1}"]`).waitFor();
  }
  stop.abort();
  return percentiles(times);
}

/** @param {import("playwright-core").Page} page @param {Server} server @param {boolean} isZoomedOut */
async function steps(page, { address }, isZoomedOut) {
  await page.goto(`${address}#/1/lab/explore?game=tictactoe&moves=b2&agent=minimax:symmetry=on&nodes=5000`);
  const count = Number(await page.locator("[data-steps]").getAttribute("data-steps"));
  const times = [];
  for (const share of [0.1, 0.5, 0.9]) {
    const first = Math.floor(share * count);
    await page.getByRole("slider").fill(String(first));
    await page.getByRole("button", { name: isZoomedOut ? "Show the whole tree" : "Last step" }).focus();
    if (isZoomedOut) await page.keyboard.press("Enter");
    for (let step = first + 1; step <= first + 60; step++) {
      times.push(await timed(page, ["keydown", `[data-step="${step}"]`], () => page.keyboard.press("ArrowRight")));
    }
  }
  return `${percentiles(times)}; the trace has ${count} steps`;
}

/**
 * The time from a click on "Why, or why not?" to its reasons, beyond the time that the engine is given.
 * @param {import("playwright-core").Page} page @param {Server} server
 */
async function reasons(page, { address, post }) {
  const lines = [];
  for (const game of GAMES.filter((game) => !["ludo", "dominoes"].includes(game))) {
    const [players, times] = [["engine:level=3", "engine:level=3"], /** @type {number[]} */ ([])];
    let view = await (await post("play", { game, seed: 1, players })).json();
    for (let ply = 0; ply < 40 && view.phase !== "over"; ply++) {
      if (ply % 2 === 0) {
        await page.goto("about:blank");
        const query = new URLSearchParams({ game, moves: view.setup.moves.join(" "), engine: "off" });
        await page.goto(`${address}#/1/analyse?${query}`, { waitUntil: "networkidle" });
        const ask = () => page.getByRole("button", { name: "Why, or why not?" }).click();
        times.push(Math.max(0, (await timed(page, ["click", "dialog .reasons"], ask)) - JUDGE_MS));
      }
      view = await (await post("play", { ...view.setup, players, action: "advance" })).json();
    }
    lines.push(`\n  ${game}: ${percentiles(times)}`);
  }
  return lines.join("");
}

/** @param {import("playwright-core").Page} page @param {Server} server */
async function firstLoad(page, { address }) {
  await page.goto(address, { waitUntil: "networkidle" });
  const sizes = await page.evaluate(() =>
    performance.getEntries().map((entry) => Reflect.get(entry, "transferSize") ?? 0),
  );
  return `${(sizes.reduce((sum, size) => sum + size) / 1000).toFixed(0)} KB`;
}

const browser = await launchChromium();
/** @type {Record<string, (page: import("playwright-core").Page, server: Server) => Promise<string>>} */
const MEASURES = {
  "The first load": firstLoad,
  "A click, with the engine idle": (page, server) => clicks(page, server, 0),
  "A click, with four searches running": (page, server) => clicks(page, server, 4),
  "A why, beyond the engine's search": reasons,
  "A step": (page, server) => steps(page, server, false),
  "A step, with the whole tree in view": (page, server) => steps(page, server, true),
  [`${CLIENTS} clients, of all the games`]: (_, server) => loadTest(server, GAMES),
  [`${CLIENTS} clients of chess`]: (_, server) => loadTest(server, ["chess"]),
};
for (const [name, measure] of Object.entries(MEASURES)) {
  if (!name.includes(process.argv[2] ?? "")) continue;
  const [server, page] = [
    await startServer(),
    await browser.newPage({ locale: "en", viewport: { width: 1366, height: 768 } }),
  ];
  try {
    console.log(`${name}: ${await measure(page, server)}`);
  } finally {
    server.stop();
    await page.close();
  }
}
await browser.close();
