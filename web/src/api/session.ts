import { useState } from "preact/hooks";

/** `crypto.randomUUID` is missing on a host that is reached by plain HTTP. */
export function randomName(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A name under which the engine keeps its tables while the component is mounted. Losing it costs only speed. */
export function useSession(): string {
  return useState(randomName)[0];
}
