// The engine keeps its tables between requests, so a search that is run again may choose otherwise.

import { IdlePool } from "../src/api/site/pool.ts";
import { button, cell, expect, link, openGame, stored, tap, test } from "./fixtures.js";

/** Returns a function that gives a command's requests so far, whether they went to a server or to a worker. */
async function recordRequests(page) {
  await page.addInitScript(() => {
    // As on a host that is reached by plain HTTP.
    delete Crypto.prototype.randomUUID;
    window.sent = [];
    const [{ postMessage }, { fetch }] = [Worker.prototype, window];
    Worker.prototype.postMessage = function (job) {
      window.sent.push([job.command, JSON.parse(job.request)]);
      postMessage.call(this, job);
    };
    window.fetch = async (address, options) => {
      if (options?.body) window.sent.push([address.replace("api/", ""), JSON.parse(await options.body.text())]);
      return fetch(address, options);
    };
  });
  return (command) =>
    page.evaluate((wanted) => window.sent.flatMap(([own, request]) => (own === wanted ? [request] : [])), command);
}

const sessionsOf = (requests) => [...new Set(requests.map(({ session }) => session))];

test("a game and its hints share a session, and the analysis board has another", async ({ page }) => {
  const sent = await recordRequests(page);
  await openGame(page, { game: "othello" }, ["human", "engine:level=3"]);
  await tap(page, cell(page, "f5"));
  await expect(page.locator(".game-layout")).toHaveAttribute("data-plies", "2");
  await button(page, "Hint").click();
  await expect(page.locator(".pointer.hint")).toHaveCount(1);
  const requests = [...(await sent("play")), ...(await sent("why"))];
  expect(requests.length).toBeGreaterThanOrEqual(4);
  const played = sessionsOf(requests);
  expect(played).toEqual([expect.stringMatching(/^\w{16,64}$/)]);
  expect(JSON.stringify(await stored(page, "game.othello"))).not.toContain(played[0]);

  await page.getByRole("link", { name: "Analyse" }).click();
  await expect(page.locator(".candidates li").first()).toBeVisible();
  await button(page, "Back a move").click();
  await expect.poll(async () => (await sent("analyse")).length).toBe(2);
  const analysed = sessionsOf(await sent("analyse"));
  expect(analysed).toEqual([expect.stringMatching(/^\w{16,64}$/)]);
  expect(analysed).not.toEqual(played);
});

test("why explains the move that was played when a new search prefers another", async ({ page, api }) => {
  const [before, agent] = [{ game: "othello", moves: ["f5"], seed: 1 }, "alphabeta:depth=2"];
  const preferred = (await api("best", { ...before, agent })).move;
  const move = (await api("show", before)).legal.find((own) => own !== preferred);
  const { notes, events } = await api("explain", { ...before, agent, move, nodes: 16 });
  const [note, result] = [notes.join(" "), events.find(({ kind }) => kind === "result").text];
  expect(note).toMatch(new RegExp(`${move}.*${preferred}`));
  expect(result).toContain(move);

  const sent = await recordRequests(page);
  await openGame(page, { ...before, moves: ["f5", move] }, ["human", agent]);
  await button(page, "Why this move?").click();
  const dialog = page.getByRole("dialog", { name: `Why ${move}?` });
  await page.getByText("chose it").click();
  await expect(dialog.getByRole("status")).toHaveText(note);
  await expect(dialog.locator("p b")).toHaveText(result);

  await page.getByRole("link", { name: "Step through it in the explorer" }).click();
  await expect(page.locator(".explorer .notice")).toContainText(note);
  // The move is not one of another position.
  await page.getByLabel("Moves", { exact: true }).fill("f5 d6");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await sent("explain")).at(-1).moves).toEqual(["f5", "d6"]);
  expect((await sent("explain")).at(-1).move).toBeUndefined();

  await page.goto(link("lab/explore", { game: "othello", moves: "f5", agent, move, versus: "greedy" }));
  await expect(page.locator(".pane")).toHaveCount(2);
  expect((await sent("explain")).findLast((request) => request.agent === "greedy").move).toBeUndefined();
});

test("the static site gives a session the worker that last served it", () => {
  const discarded = [];
  const pool = new IdlePool(2, (worker) => discarded.push(worker));
  const [game, analysis, spare] = [{ session: "game" }, { session: "analysis" }, {}];
  pool.put(game);
  pool.put(spare);
  expect(pool.take(undefined)).toBe(spare);
  pool.put(analysis);
  pool.put(spare);
  expect(discarded).toEqual([spare]);
  expect(pool.take("game")).toBe(game);
  pool.put(game);
  expect(pool.take("another")).toBe(analysis);
  pool.discardUnless(() => false);
  expect(discarded).toEqual([spare, game]);
  expect(pool.take("game")).toBeUndefined();
});
