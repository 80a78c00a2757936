// Runs the engine, a request at a time. `crates/wasm` is the other side.

import start, { answer } from "#built/engine.js";
import type { Job, WorkerMessage } from "./messages";

const weightsByName = new Map<string, Uint8Array>();
const post = (message: WorkerMessage): void => postMessage(message);
let missing: string | undefined;

Object.assign(globalThis, {
  langkahHost: {
    progress: (text: string): void => post({ kind: "progress", text }),
    weights(name: string): Uint8Array {
      const bytes = weightsByName.get(name);
      if (bytes) return bytes;
      missing = name;
      throw new Error(name);
    },
  },
});

addEventListener("message", async ({ data: { command, request, engine, weights } }: MessageEvent<Job>) => {
  for (const [name, bytes] of weights) weightsByName.set(name, bytes);
  try {
    const { memory } = await start({ module_or_path: engine });
    post({ kind: "answer", text: answer(command, request), memory: memory.buffer.byteLength });
  } catch (error) {
    post(missing ? { kind: "missing", name: missing } : { kind: "fault", reason: String(error) });
  }
});
