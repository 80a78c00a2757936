import { language, t } from "../i18n";
import { readJson } from "./json";
import { ApiError, encodeBody, type SendOptions, type Transport } from "./transport";
import type { Failure } from "./types";

/** The server's limit. A browser may lose the answer to a body that is refused half sent. */
const MAX_MEGABYTES = 2;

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

async function post(command: string, body: Blob, { signal, onProgress }: SendOptions): Promise<unknown> {
  const headers = { accept: "application/x-ndjson", "accept-language": language(), "content-type": "application/json" };
  const response = await fetch(`api/${command}`, { method: "POST", headers, body, signal });
  let reply: unknown;
  for await (const line of lines(response.body ?? new ReadableStream())) {
    const message = readJson<{ progress?: unknown; error?: Failure }>(line);
    if (message.error) throw new ApiError(message.error);
    if ("progress" in message) onProgress?.(message.progress);
    else reply = message;
  }
  if (reply === undefined) throw new Error("the stream ended early");
  return reply;
}

export const transport: Transport = {
  async send(command, request, options) {
    const body = encodeBody(request, MAX_MEGABYTES);
    try {
      return await post(command, body, options);
    } catch (error) {
      if (error instanceof ApiError || options.signal?.aborted) throw error;
      throw new ApiError({ kind: "internal", message: t("unreachable") });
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
