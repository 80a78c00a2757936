// The static site's way to the engine. A search cannot hear a message, so each request has a worker to
// itself, and is stopped by ending that.

import { say } from "../../words";
import { readJson } from "../json";
import { bodyOf, type Listening, Refusal, type Transport } from "../transport";
import type { Failure } from "../types";
import { engineFor, loaded, loadWeights, WEIGHTS, wholeEngine } from "./files";
import type { Job, News } from "./messages";

const LARGEST_MEGABYTES = 32;
const MOST_IDLE = 2;
/** WebAssembly never gives memory back, so a worker that has taken more than this is not kept. */
const MOST_IDLE_BYTES = 160 << 20;
/** Most unwanted requests end within this many milliseconds, which saves starting another worker. */
const GRACE = 100;

interface Hand {
  worker: Worker;
  engine: WebAssembly.Module;
  weights: Set<string>;
}

const idle: Hand[] = [];

function hire(engine: WebAssembly.Module): Hand {
  for (let hand = idle.pop(); hand; hand = idle.pop()) {
    if (hand.engine === engine) return hand;
    hand.worker.terminate();
  }
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return { worker, engine, weights: new Set() };
}

/** The last news of one job. */
function run(job: Omit<Job, "weights">, { signal, onProgress }: Listening): Promise<News> {
  signal?.throwIfAborted();
  const hand = hire(job.engine);
  return new Promise((resolve, reject) => {
    let ending: ReturnType<typeof setTimeout> | undefined;
    const abort = (): void => {
      ending = setTimeout(() => hand.worker.terminate(), GRACE);
      reject(signal?.reason);
    };
    const finish = (news: News): void => {
      clearTimeout(ending);
      signal?.removeEventListener("abort", abort);
      if (news.kind === "answer" && news.memory < MOST_IDLE_BYTES && idle.length < MOST_IDLE) idle.push(hand);
      else hand.worker.terminate();
      resolve(news);
    };
    signal?.addEventListener("abort", abort);
    hand.worker.onerror = (event) => finish({ kind: "fault", reason: event.message ?? event.type });
    hand.worker.onmessage = ({ data: news }: MessageEvent<News>) => {
      if (news.kind !== "progress") finish(news);
      else if (!signal?.aborted) onProgress?.(readJson(news.text));
    };
    const weights = [...loaded].filter(([name]) => !hand.weights.has(name));
    for (const [name] of weights) hand.weights.add(name);
    hand.worker.postMessage({ ...job, weights } satisfies Job);
  });
}

/** A game against the engine fetches its weights while the person thinks. */
function foresee({ game, players }: { game?: string; players?: string[] }): void {
  if (!players?.some((player) => player.startsWith("engine"))) return;
  for (const name of WEIGHTS) if (name.startsWith(`${game?.split(":")[0]}-`)) loadWeights(name).catch(() => {});
}

export const transport: Transport = {
  async send(command, request, listening) {
    const text = await bodyOf(request, LARGEST_MEGABYTES).text();
    const job = { command, request: text, engine: await engineFor(command) };
    foresee(request);
    let news = await run(job, listening);
    while (news.kind === "missing") {
      await loadWeights(news.name);
      news = await run(job, listening);
    }
    if (news.kind === "fault") {
      throw new Refusal({ kind: "internal", message: say("site-fault", { reason: news.reason }) });
    }
    const reply = readJson<{ error?: Failure }>(news.text);
    if (reply.error) throw new Refusal(reply.error);
    return reply;
  },

  exit: async () => false,

  async keepAll() {
    await Promise.all([wholeEngine(), ...WEIGHTS.map(loadWeights)]);
    await navigator.serviceWorker?.ready;
  },
};
