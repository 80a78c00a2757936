import { language, say } from "../words";
import { readJson } from "./json";
import { bodyOf, type Listening, Refusal, type Transport } from "./transport";
import type { Failure } from "./types";

/** The server's limit. A browser may lose the answer to a body that is refused half sent. */
const LARGEST_MEGABYTES = 2;

async function* lines(body: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let pending = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const [first = "", ...rest] = decoder.decode(chunk.value, { stream: true }).split("\n");
    pending += first;
    for (const next of rest) {
      yield pending;
      pending = next;
    }
  }
  if (pending) yield pending;
}

async function exchange(command: string, body: Blob, { signal, onProgress }: Listening): Promise<unknown> {
  const headers = { accept: "application/x-ndjson", "accept-language": language(), "content-type": "application/json" };
  const response = await fetch(`api/${command}`, { method: "POST", headers, body, signal });
  let reply: unknown;
  for await (const line of lines(response.body ?? new ReadableStream())) {
    const told = readJson<{ progress?: unknown; error?: Failure }>(line);
    if (told.error) throw new Refusal(told.error);
    if ("progress" in told) onProgress?.(told.progress);
    else reply = told;
  }
  if (reply === undefined) throw new Error("the stream ended early");
  return reply;
}

export const transport: Transport = {
  async send(command, request, listening) {
    const body = bodyOf(request, LARGEST_MEGABYTES);
    try {
      return await exchange(command, body, listening);
    } catch (error) {
      if (error instanceof Refusal || listening.signal?.aborted) throw error;
      throw new Refusal({ kind: "internal", message: say("unreachable") });
    }
  },

  async exit() {
    const reply = await fetch("exit", { method: "POST" }).then(
      (response) => response.json(),
      () => ({ stopped: true }),
    );
    return reply.stopped === true;
  },
};
