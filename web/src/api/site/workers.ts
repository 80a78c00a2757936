// The static site's transport. A running search cannot receive messages, so each request has a worker to
// itself, and is stopped by terminating it.

import { t } from "../../i18n";
import { readJson } from "../json";
import { ApiError, encodeBody, type SendOptions, type Transport } from "../transport";
import type { Failure } from "../types";
import { engineFor, fullEngine, loaded, loadWeights, WEIGHTS } from "./files";
import type { Job, WorkerMessage } from "./messages";
import { IdlePool } from "./pool";

const MAX_MEGABYTES = 32;
const MAX_IDLE = 2;
/** WebAssembly never gives memory back, so a worker that has taken more than this is not kept. */
const MAX_IDLE_BYTES = 160 << 20;
/** Most unwanted requests end within this many milliseconds, which saves starting another worker. */
const TERMINATE_DELAY_MS = 100;

interface PooledWorker {
  worker: Worker;
  engine: WebAssembly.Module;
  weights: Set<string>;
  /** The last session that it served, whose tables are in its memory. */
  session?: string;
}

const idle = new IdlePool<PooledWorker>(MAX_IDLE, ({ worker }) => worker.terminate());

function acquireWorker(engine: WebAssembly.Module, session: string | undefined): PooledWorker {
  idle.discardUnless((pooled) => pooled.engine === engine);
  const pooled = idle.take(session) ?? {
    worker: new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    engine,
    weights: new Set(),
  };
  pooled.session = session ?? pooled.session;
  return pooled;
}

/** Resolves to the job's final message. */
function run(
  job: Omit<Job, "weights">,
  session: string | undefined,
  { signal, onProgress }: SendOptions,
): Promise<WorkerMessage> {
  signal?.throwIfAborted();
  const pooled = acquireWorker(job.engine, session);
  return new Promise((resolve, reject) => {
    let terminateTimer: ReturnType<typeof setTimeout> | undefined;
    const abort = (): void => {
      terminateTimer = setTimeout(() => pooled.worker.terminate(), TERMINATE_DELAY_MS);
      reject(signal?.reason);
    };
    const finish = (message: WorkerMessage): void => {
      clearTimeout(terminateTimer);
      signal?.removeEventListener("abort", abort);
      if (message.kind === "answer" && message.memory < MAX_IDLE_BYTES) idle.put(pooled);
      else pooled.worker.terminate();
      resolve(message);
    };
    signal?.addEventListener("abort", abort);
    pooled.worker.onerror = (event) => finish({ kind: "fault", reason: event.message ?? event.type });
    pooled.worker.onmessage = ({ data: message }: MessageEvent<WorkerMessage>) => {
      if (message.kind !== "progress") finish(message);
      else if (!signal?.aborted) onProgress?.(readJson(message.text));
    };
    const weights = [...loaded].filter(([name]) => !pooled.weights.has(name));
    for (const [name] of weights) pooled.weights.add(name);
    pooled.worker.postMessage({ ...job, weights } satisfies Job);
  });
}

/** A game against the engine fetches its weights while the person thinks. */
function prefetchWeights({ game, players }: { game?: string; players?: string[] }): void {
  if (!players?.some((player) => player.startsWith("engine"))) return;
  for (const name of WEIGHTS) if (name.startsWith(`${game?.split(":")[0]}-`)) loadWeights(name).catch(() => {});
}

export const transport: Transport = {
  async send(command, request, options) {
    const text = await encodeBody(request, MAX_MEGABYTES).text();
    const job = { command, request: text, engine: await engineFor(command) };
    const { session } = request as { session?: string };
    prefetchWeights(request);
    let message = await run(job, session, options);
    while (message.kind === "missing") {
      await loadWeights(message.name);
      message = await run(job, session, options);
    }
    if (message.kind === "fault") {
      throw new ApiError({ kind: "internal", message: t("site-fault", { reason: message.reason }) });
    }
    const reply = readJson<{ error?: Failure }>(message.text);
    if (reply.error) throw new ApiError(reply.error);
    return reply;
  },

  exit: async () => false,

  async cacheAll() {
    await Promise.all([fullEngine(), ...WEIGHTS.map(loadWeights)]);
    await navigator.serviceWorker?.ready;
  },
};
