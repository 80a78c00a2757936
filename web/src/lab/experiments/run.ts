// An experiment as it runs. Its games are kept as they come, so that a stop loses none.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { callApi, type Progress, type Request, toFailure, useRequest } from "../../api";
import type { ExperimentGame, ExperimentReply, Failure, MatchReply } from "../../api/types";
import { language } from "../../i18n";
import { loadStored, store } from "../../storage";

interface Run {
  /** The results as they came, the latest last. */
  results: MatchReply[];
  played: ExperimentGame[];
  log: string;
  /** The reply of a run that has ended, and its language. */
  ended?: { reply: ExperimentReply; language: string };
  /** Of a run that is recalled. */
  isComplete?: boolean;
  failure?: Failure;
}

export interface Experiment extends Pick<Run, "results" | "played" | "failure"> {
  /** The report of the games that were played, once no more are being. */
  reply?: ExperimentReply;
  isRunning: boolean;
  isComplete: boolean;
  /** It was stopped before any game had ended. */
  isEmpty: boolean;
  /** Since it began. */
  seconds: number;
}

const NOTHING: Run = { results: [], played: [], log: "" };

const STORAGE_NAME = "lab.experiment";

/** The last run that had a game, which outlives the page. */
interface StoredRun {
  /** The request, as JSON. */
  key: string;
  results: MatchReply[];
  log: string;
  isComplete: boolean;
}

/** For a browser that stores nothing, or a log that is too large for it. */
let lastRun: StoredRun | undefined;

function recall(key: string): Run {
  const isValid = ({ log, results }: Partial<StoredRun>): boolean => typeof log === "string" && Array.isArray(results);
  const stored = lastRun ?? loadStored(STORAGE_NAME, isValid);
  return stored && stored.key === key ? { ...stored, played: [] } : NOTHING;
}

/** Each new `attempt` starts a run, and none stops it. The one that a page opens with only recalls a run that it finds. */
export function useExperiment(request: Request<"experiment"> | undefined, attempt: string | undefined): Experiment {
  const key = JSON.stringify(request);
  const [state, setState] = useState({ key: "", run: NOTHING });
  const [seconds, setSeconds] = useState(0);
  const [opening] = useState(attempt);
  const recalledRun = useMemo(() => recall(key), [key]);
  const hasMoved = useRef(false);
  hasMoved.current ||= attempt !== opening;
  const isStarted = Boolean(attempt) && (hasMoved.current || recalledRun === NOTHING);
  useEffect(() => {
    if (!request || !isStarted) return;
    let run = NOTHING;
    const setRun = (change: (old: Run) => Run): void => {
      run = change(run);
      setState({ key, run });
      if (run.log) lastRun = { key, results: run.results, log: run.log, isComplete: Boolean(run.ended) };
    };
    const save = (): void => void (lastRun?.key === key && store(STORAGE_NAME, lastRun));
    setRun(() => NOTHING);
    addEventListener("pagehide", save);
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
      .finally(() => {
        clearInterval(timer);
        removeEventListener("pagehide", save);
        save();
      });
    return () => stop.abort();
  }, [key, attempt]);

  const { results, played, log, ended, failure, isComplete } = state.key === key ? state.run : recalledRun;
  const isRunning = isStarted && !ended && !failure;
  const own = ended?.language === language() ? ended.reply : undefined;
  const recalled = useRequest("experiment", request && log && !isRunning && !own ? { ...request, log } : undefined);
  const reply = own ?? recalled.reply;
  return {
    results,
    played: reply?.played ?? played,
    reply,
    failure: failure ?? recalled.failure,
    isRunning,
    isComplete: Boolean(ended ?? isComplete),
    isEmpty: state.key === key && !isRunning && !log && !failure,
    seconds,
  };
}
