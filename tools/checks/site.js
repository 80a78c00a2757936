// Sends the same requests to the static site's engine and the native one. With --speed, also times them.
// It runs the WebAssembly in Node, whose engine is Chromium's. Run `npm run site` first.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import xz from "xz-decompress";
import { LANGKAH } from "../common/browser.js";

const BUILT = new URL("../../target/wasm/built/", import.meta.url);
const unpacked = new Map();
for (const name of readdirSync(BUILT).filter((name) => name.endsWith(".xz"))) {
  const stream = new xz.XzReadableStream(new Blob([readFileSync(new URL(name, BUILT))]).stream());
  unpacked.set(name.replace(/\.xz$/, ""), new Uint8Array(await new Response(stream).arrayBuffer()));
}
globalThis.langkahHost = { progress() {}, weights: (name) => unpacked.get(name) };

/** @type {(command: string, request: object) => any} */
let site;

/** Has `site` ask this module. The query gives each module its own copy of the JavaScript side. */
async function load(/** @type {string} */ name) {
  const { default: start, answer } = await import(new URL(`engine.js?${name}`, BUILT));
  await start({ module_or_path: unpacked.get(name) });
  site = (command, request) => JSON.parse(answer(command, JSON.stringify(request)));
}

/** @param {object[]} requests */
function native(requests) {
  const input = requests.map((request) => JSON.stringify({ command: "best", ...request })).join("\n");
  const lines = execFileSync(LANGKAH, ["api"], { input, encoding: "utf8", maxBuffer: 1 << 26 });
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A seeded game after at least this many random plies, with a seat to move. */
function randomSetup(/** @type {string} */ game, /** @type {number} */ seed, /** @type {number} */ plies) {
  const players = Array(site("show", { game }).seats.length).fill("random");
  let reply = site("play", { game, seed, players, action: "look" });
  for (;;) {
    const next = site("play", { ...reply.setup, players, action: "advance" });
    const isFar = reply.phase === "agent" && reply.setup.moves.length >= plies;
    if (isFar || !["agent", "pass", "roll"].includes(next.phase)) return reply.setup;
    reply = next;
  }
}

function compareMoves() {
  const requests = [];
  for (const { name: game, agents } of site("games", {}).games) {
    const described = site("agents", { game }).agents;
    for (const [seed, plies] of [0, 5, 16, 44].entries()) {
      const setup = randomSetup(game, seed, plies);
      for (const name of agents.filter((name) => name !== "human")) {
        const has = (option) =>
          described.find((agent) => agent.name === name).options.some((one) => one.name === option);
        const limit = name !== "engine" && has("depth") ? "depth=2,nodes=2000000" : "nodes=30000";
        requests.push({ ...setup, agent: has("nodes") ? `${name}:${limit}` : name });
      }
    }
  }
  const replies = native(requests);
  const comparable = ({ move, value, nodes, pv, error }) => ({ move, value, nodes, pv, error });
  for (const [index, request] of requests.entries()) {
    assert.deepEqual(comparable(site("best", request)), comparable(replies[index]), JSON.stringify(request));
  }
  const moves = replies.filter((reply) => reply.move).length;
  assert(moves > 0.9 * requests.length, `only ${moves} of ${requests.length} requests got a move`);
  console.log(`${requests.length} requests: the same move, value, line and nodes in WebAssembly as natively`);
}

const TIMED = [
  ["connect4", "engine:nodes=3000000"],
  ["othello", "engine:nodes=2000000"],
  ["checkers", "engine:nodes=1000000"],
  ["chess", "engine:nodes=500000"],
  ["go", "engine:nodes=1000000"],
  ["ludo", "engine:depth=6"],
  ["dominoes", "ismcts:simulations=50000"],
  ["tictactoe", "minimax"],
  ["othello", "alphabeta:depth=8"],
  ["othello", "mcts:simulations=50000"],
];
const RUNS = 5;

function compareSpeed() {
  console.log("| Game | Agent | Of native speed | Range |\n|---|---|---|---|");
  for (const [game, agent] of TIMED) {
    const request = { ...randomSetup(game, 1, game === "tictactoe" ? 0 : 10), agent };
    // The first run of each loads weights, and has the browser's compiler optimise.
    site("best", request);
    const ratio = () => native([request, request])[1].seconds / site("best", request).seconds;
    const ratios = Array.from({ length: RUNS }, ratio).sort((one, other) => one - other);
    const [low, middle, high] = [0, RUNS >> 1, RUNS - 1].map((place) => ratios[place].toFixed(2));
    console.log(`| ${game} | \`${agent}\` | ${middle} | ${low}–${high} |`);
  }
}

// The whole engine is last, and so is the one that is timed. The small one serves only until it has come.
for (const name of ["play.wasm", "engine.wasm"]) {
  await load(name);
  compareMoves();
}
if (process.argv.includes("--speed")) compareSpeed();
