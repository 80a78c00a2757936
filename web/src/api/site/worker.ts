// Runs the engine, a request at a time. `crates/wasm` is the other side.

import start, { answer } from "#built/engine.js";
import type { Job, News } from "./messages";

const given = new Map<string, Uint8Array>();
const tell = (news: News): void => postMessage(news);
let missing: string | undefined;

Object.assign(globalThis, {
  langkahHost: {
    progress: (text: string): void => tell({ kind: "progress", text }),
    weights(name: string): Uint8Array {
      const bytes = given.get(name);
      if (bytes) return bytes;
      missing = name;
      throw new Error(name);
    },
  },
});

addEventListener("message", async ({ data: { command, request, engine, weights } }: MessageEvent<Job>) => {
  for (const [name, bytes] of weights) given.set(name, bytes);
  try {
    const { memory } = await start({ module_or_path: engine });
    tell({ kind: "answer", text: answer(command, request), memory: memory.buffer.byteLength });
  } catch (error) {
    tell(missing ? { kind: "missing", name: missing } : { kind: "fault", reason: String(error) });
  }
});
