// The engine and its weights: fetched once, and kept for use offline.

import { XzReadableStream } from "xz-decompress";
import addresses from "#built/addresses.js";
import { t } from "../../i18n";
import { ApiError } from "../transport";

/** What `play.wasm` answers. It is about half the size of the whole engine. */
const PLAY_COMMANDS = ["games", "agents", "show", "best", "play"];
export const WEIGHTS = Object.keys(addresses).filter((name) => !name.endsWith(".wasm"));

/** The weights that have arrived. */
export const loaded = new Map<string, Uint8Array>();

/** `web/offline.js` uses the same cache. There is none over plain HTTP, or in some private windows. */
async function openCache(): Promise<Cache | undefined> {
  return globalThis.caches?.open(`langkah ${new URL(".", location.href)} files`).catch(() => undefined);
}

/** The files are compressed beforehand, since a plain file server does not do it. */
async function decompress(response: Response): Promise<Uint8Array<ArrayBuffer>> {
  // Whole, since the decoder takes one file at a time, and a slow one would hold up the others.
  const stream = new XzReadableStream((await response.blob()).stream());
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function fetchFile(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const [address, cache] = [addresses[name] ?? name, await openCache()];
  try {
    const kept = await cache?.match(address);
    const response = kept ?? (await fetch(address));
    // A host may answer for a missing file with a page, and so may a network that wants a login.
    if (!response.ok || response.headers.get("content-type")?.includes("html")) throw new Error(address);
    const bytes = await decompress(response.clone());
    if (!kept) await cache?.put(address, response).catch(() => {});
    return bytes;
  } catch {
    throw new ApiError({ kind: "internal", message: t("site-not-fetched") });
  }
}

/** Does the work once, or again if it failed. */
function once<T>(work: () => Promise<T>): () => Promise<T> {
  let begun: Promise<T> | undefined;
  return () =>
    (begun ??= work().catch((error) => {
      begun = undefined;
      throw error;
    }));
}

async function compile(name: string): Promise<WebAssembly.Module> {
  const engine = await WebAssembly.compile(await fetchFile(name));
  // Only now, so that the rest of the site does not hold up the first game.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
  return engine;
}

let fullModule: WebAssembly.Module | undefined;
const playEngine = once(() => compile("play.wasm"));
export const fullEngine = once(async () => (fullModule = await compile("engine.wasm")));

export async function engineFor(command: string): Promise<WebAssembly.Module> {
  return fullModule ?? (PLAY_COMMANDS.includes(command) ? playEngine() : fullEngine());
}

const loaders = new Map(WEIGHTS.map((name) => [name, once(async () => loaded.set(name, await fetchFile(name)))]));

export async function loadWeights(name: string): Promise<void> {
  const load = loaders.get(name);
  if (!load) throw new Error(`there are no weights called ${name}`);
  await load();
}
