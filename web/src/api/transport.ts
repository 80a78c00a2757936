import { t } from "../i18n";
import { writeJson } from "./json";
import type { Failure } from "./types";

export interface SendOptions {
  signal?: AbortSignal;
  onProgress?: (progress: unknown) => void;
}

/** The connection to the engine. Nothing else in the page knows where that runs. */
export interface Transport {
  /** Returns the reply, or throws an {@link ApiError}. Aborting the signal stops the search. */
  send(command: string, request: object, options: SendOptions): Promise<unknown>;
  /** Stops the engine if the page may, and returns whether it did. */
  exit(): Promise<boolean>;
  /** Fetches all that is needed offline, where the engine runs in the browser. */
  cacheAll?(): Promise<void>;
}

/** Why a request got no answer, in the user's language. */
export class ApiError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export function encodeBody(request: object, megabytes: number): Blob {
  const body = new Blob([writeJson(request)]);
  if (body.size > megabytes << 20) throw new ApiError({ kind: "input", message: t("too-large", { megabytes }) });
  return body;
}
