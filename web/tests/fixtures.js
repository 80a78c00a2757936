import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { readJson, writeJson } from "../src/api/json.ts";

export { expect };

/** The page is then the static site, and `api` is a native server to check it against. */
export const IS_SITE = Boolean(process.env.SITE);

/** The browser logs this when a slow machine keeps a request waiting. The page then sends it again. */
const BUSY = "the server responded with a status of 503";

/** Every test also fails on a console error, and on a request to another host. */
export const test = base.extend({
  expectedErrors: [[], { option: true }],
  context: async ({ context, baseURL, expectedErrors }, use) => {
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (fault) => errors.push(fault.error().stack));
    const isOurs = (address) => address.startsWith(baseURL) || address.startsWith("blob:");
    context.on("request", (request) => isOurs(request.url()) || errors.push(`fetched ${request.url()}`));
    await use(context);
    const allowed = [...expectedErrors, BUSY];
    expect(errors.filter((fault) => !allowed.some((known) => fault.includes(known)))).toEqual([]);
  },
  api: async ({ request }, use) => {
    await use(async (command, data) => {
      const reply = readJson(
        await (await request.post(`${process.env.SERVER_ADDRESS}api/${command}`, { data: writeJson(data) })).text(),
      );
      expect(reply.error).toBeUndefined();
      return reply;
    });
  },
});

export function link(page, keys = {}) {
  return `./#/1/${page}?${new URLSearchParams(keys)}`;
}

/** Puts something in the browser's storage before the page first loads. */
export async function store(page, name, value) {
  await page.addInitScript(
    ([key, text]) => location.protocol !== "http:" || (localStorage.getItem(key) ?? localStorage.setItem(key, text)),
    [`langkah.1.${name}`, JSON.stringify(value)],
  );
}

export async function stored(page, name) {
  return JSON.parse(await page.evaluate((key) => localStorage.getItem(key), `langkah.1.${name}`));
}

/** Opens a game in play, with agents that do not wait. */
export async function openGame(page, setup, players, more = {}) {
  const game = setup.game.split(":")[0];
  await store(page, "settings", { pace: 0 });
  await store(page, `game.${game}`, { setup: { position: null, moves: [], seed: 1, ...setup }, players, ...more });
  await page.goto("about:blank");
  await page.goto(link("play", { game }));
  await expect(page.locator(".game-layout")).toBeVisible();
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const cell = (page, name) => page.locator(`.board-area [data-cell="${name}"] .hit`).first();

/** A click where a thing is, whatever is drawn over it. */
export async function tap(page, locator) {
  await locator.scrollIntoViewIfNeeded();
  await page.mouse.click(...(await middleOf(locator)));
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFileSync(await download.path());
}

/** One file of the Download dialog. */
export async function download(page, group, label) {
  await button(page, "Download").click();
  return downloaded(page, () => button(page.getByRole("group", { name: group }), label).click());
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

/** Makes the engine unreachable. Returns a function that brings it back. */
export async function cutOff(page) {
  await page.route("**/api/*", (route) => route.abort());
  return () => page.unroute("**/api/*");
}
