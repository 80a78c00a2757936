import { useEffect, useState } from "preact/hooks";
import { transport } from "#transport";
import { language } from "../i18n";
import { sleep } from "../time";
import { ApiError } from "./transport";
import type { Commands, Failure } from "./types";

export type Command = keyof Commands;
export type Request<C extends Command> = Commands[C]["request"];
export type Reply<C extends Command> = Commands[C]["reply"];
export type Progress<C extends Command> = Commands[C]["progress"];

export { transport };

const TRIES_WHEN_BUSY = 4;

export async function callApi<C extends Command>(
  command: C,
  request: Request<C>,
  signal?: AbortSignal,
  onProgress?: (progress: Progress<C>) => void,
): Promise<Reply<C>> {
  const options = { signal, onProgress: onProgress as (progress: unknown) => void };
  for (let tries = 1; ; tries++) {
    try {
      return (await transport.send(command, { ...request, lang: language() }, options)) as Reply<C>;
    } catch (error) {
      if (toFailure(error).kind !== "busy" || tries === TRIES_WHEN_BUSY) throw error;
      // At random, or a whole class would come back at the same moment.
      await sleep(tries * (500 + 1000 * Math.random()));
    }
  }
}

export function toFailure(error: unknown): Failure {
  return error instanceof ApiError ? error.failure : { kind: "internal", message: String(error) };
}

export interface RequestState<C extends Command> {
  /** The reply to the present request. */
  reply?: Reply<C>;
  /** That, or else the last reply that there was, so that a view need not blink. */
  latest?: Reply<C>;
  progress?: Progress<C>;
  failure?: Failure;
  isLoading: boolean;
  retry: () => void;
}

/** Sends the request whenever it changes, debounced by `delay`, and aborts the one that it replaces. */
export function useRequest<C extends Command>(command: C, request: Request<C> | undefined, delay = 0): RequestState<C> {
  const [attempt, setAttempt] = useState(0);
  const key = request && JSON.stringify([command, request, language(), attempt]);
  const [state, setState] = useState<Partial<RequestState<C>> & { key?: string }>({});
  useEffect(() => {
    if (!request) return;
    const stop = new AbortController();
    const update = (changes: Partial<RequestState<C>>): void => {
      if (!stop.signal.aborted) setState(({ latest }) => ({ key, latest: changes.reply ?? latest, ...changes }));
    };
    const timer = setTimeout(() => {
      callApi(command, request, stop.signal, (progress) => update({ progress })).then(
        (reply) => update({ reply }),
        (error) => update({ failure: toFailure(error) }),
      );
    }, delay);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [key]);
  const current = key && state.key === key ? state : { latest: state.latest };
  return {
    ...current,
    isLoading: Boolean(key) && !current.reply && !current.failure,
    retry: () => setAttempt(attempt + 1),
  };
}
