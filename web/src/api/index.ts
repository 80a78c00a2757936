import { useEffect, useState } from "preact/hooks";
import { transport } from "#transport";
import { pause } from "../time";
import { language } from "../words";
import { Refusal } from "./transport";
import type { Commands, Failure, GameInfo } from "./types";

export type Command = keyof Commands;
export type Request<C extends Command> = Commands[C]["request"];
export type Reply<C extends Command> = Commands[C]["reply"];
export type Progress<C extends Command> = Commands[C]["progress"];

export { transport };

const TRIES_WHEN_BUSY = 4;

export async function ask<C extends Command>(
  command: C,
  request: Request<C>,
  signal?: AbortSignal,
  onProgress?: (progress: Progress<C>) => void,
): Promise<Reply<C>> {
  const listening = { signal, onProgress: onProgress as (progress: unknown) => void };
  for (let tries = 1; ; tries++) {
    try {
      return (await transport.send(command, { ...request, lang: language() }, listening)) as Reply<C>;
    } catch (error) {
      if (failureOf(error).kind !== "busy" || tries === TRIES_WHEN_BUSY) throw error;
      // At random, or a whole class would come back at the same moment.
      await pause(tries * (500 + 1000 * Math.random()));
    }
  }
}

export function failureOf(error: unknown): Failure {
  return error instanceof Refusal ? error.failure : { kind: "internal", message: String(error) };
}

export interface Answer<C extends Command> {
  /** The reply to the present request. */
  reply?: Reply<C>;
  /** That, or else the last reply that there was, so that a view need not blink. */
  latest?: Reply<C>;
  progress?: Progress<C>;
  failure?: Failure;
  isBusy: boolean;
  retry: () => void;
}

/** Asks whenever the request changes, after `delay`, and stops the search that it replaces. */
export function useAnswer<C extends Command>(command: C, request: Request<C> | undefined, delay = 0): Answer<C> {
  const [attempt, setAttempt] = useState(0);
  const key = request && JSON.stringify([command, request, language(), attempt]);
  const [held, setHeld] = useState<Partial<Answer<C>> & { key?: string }>({});
  useEffect(() => {
    if (!request) return;
    const stop = new AbortController();
    const hear = (news: Partial<Answer<C>>): void => {
      if (!stop.signal.aborted) setHeld(({ latest }) => ({ key, latest: news.reply ?? latest, ...news }));
    };
    const timer = setTimeout(() => {
      ask(command, request, stop.signal, (progress) => hear({ progress })).then(
        (reply) => hear({ reply }),
        (error) => hear({ failure: failureOf(error) }),
      );
    }, delay);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [key]);
  const own = key && held.key === key ? held : { latest: held.latest };
  return { ...own, isBusy: Boolean(key) && !own.reply && !own.failure, retry: () => setAttempt(attempt + 1) };
}

export function useGames(): GameInfo[] {
  return useAnswer("games", {}).latest?.games ?? [];
}
