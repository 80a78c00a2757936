import { say } from "../words";
import { writeJson } from "./json";
import type { Failure } from "./types";

export interface Listening {
  signal?: AbortSignal;
  onProgress?: (progress: unknown) => void;
}

/** The way to the engine. Nothing else in the page knows where that runs. */
export interface Transport {
  /** Gives the reply, or throws a {@link Refusal}. Aborting the signal stops the search. */
  send(command: string, request: object, listening: Listening): Promise<unknown>;
  /** Ends the engine if the page may, and says whether it did. */
  exit(): Promise<boolean>;
  /** Fetches all that is needed offline, where the engine runs in the browser. */
  keepAll?(): Promise<void>;
}

/** Why a request got no answer, in the user's language. */
export class Refusal extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export function bodyOf(request: object, megabytes: number): Blob {
  const body = new Blob([writeJson(request)]);
  if (body.size > megabytes << 20) throw new Refusal({ kind: "input", message: say("too-large", { megabytes }) });
  return body;
}
