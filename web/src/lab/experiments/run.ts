// An experiment as it runs. Its games are kept as they come, so that a stop loses none.

import { useEffect, useRef, useState } from "preact/hooks";
import { callApi, type Progress, type Request, toFailure, useRequest } from "../../api";
import type { ExperimentGame, ExperimentReply, Failure, MatchReply } from "../../api/types";
import { language } from "../../i18n";

interface Run {
  /** The results as they came, the latest last. */
  results: MatchReply[];
  played: ExperimentGame[];
  log: string;
  /** The reply of a run that has ended, and its language. */
  ended?: { reply: ExperimentReply; language: string };
  failure?: Failure;
}

export interface Experiment extends Pick<Run, "results" | "played" | "failure"> {
  /** The report of the games that were played, once no more are being. */
  reply?: ExperimentReply;
  isRunning: boolean;
  isComplete: boolean;
  /** Since it began. */
  seconds: number;
}

const NOTHING: Run = { results: [], played: [], log: "" };

/** Each new `attempt` starts a run, and none stops it. */
export function useExperiment(request: Request<"experiment"> | undefined, attempt: string | undefined): Experiment {
  const [run, setRun] = useState(NOTHING);
  const [seconds, setSeconds] = useState(0);
  const key = JSON.stringify(request);
  const ranKey = useRef(key);
  const isCurrent = ranKey.current === key;
  useEffect(() => {
    // What a stopped run has found stays, until the question changes.
    if (attempt || !isCurrent) setRun(NOTHING);
    ranKey.current = key;
    if (!request || !attempt) return;
    const [stop, started, asked] = [new AbortController(), performance.now(), language()];
    setSeconds(0);
    const timer = setInterval(() => setSeconds((performance.now() - started) / 1000), 1000);
    const add = ({ played, log, ...results }: Progress<"experiment">): void =>
      setRun((old) => ({ results: [...old.results, results], played: [...old.played, ...played], log: old.log + log }));
    callApi("experiment", request, stop.signal, add)
      .then(
        (reply) => setRun((old) => ({ ...old, ended: { reply, language: asked } })),
        (error) => stop.signal.aborted || setRun((old) => ({ ...old, failure: toFailure(error) })),
      )
      .finally(() => clearInterval(timer));
    return () => stop.abort();
  }, [key, attempt]);

  const { results, played, log, ended, failure } = isCurrent ? run : NOTHING;
  const isRunning = Boolean(attempt) && !ended && !failure;
  const own = ended?.language === language() ? ended.reply : undefined;
  const recalled = useRequest("experiment", request && log && !isRunning && !own ? { ...request, log } : undefined);
  const reply = own ?? recalled.reply;
  return {
    results,
    played: reply?.played ?? played,
    reply,
    failure: failure ?? recalled.failure,
    isRunning,
    isComplete: Boolean(ended),
    seconds,
  };
}
