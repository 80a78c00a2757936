// Runs a game: it sends the engine each step that the last reply's phase calls for.

import { useEffect, useRef, useState } from "preact/hooks";
import { callApi, toFailure } from "../api";
import { useSession } from "../api/session";
import type { AskedAction, AskedEnding, Failure, GameInfo, PlayedMove, PlayReply } from "../api/types";
import { animationSteps, isNewlyDealt } from "../boards/queries";
import { hasDeals } from "../game-properties";
import { language } from "../i18n";
import { specName, specOptions, withOption } from "../spec";
import { sleep } from "../time";
import { announce } from "../ui/announcer";
import { DEFAULT_ANIMATION_MS, fetchPosition, type Position, seatToMove } from "./position";
import { lastMoveSentence, resultSentence } from "./sentences";
import { type Clock, HUMAN, type StoredGame, saveGame } from "./stored-game";

/** The engine's own time a move, and the share of a clock that it takes when that is less. */
const DEFAULT_MOVE_TIME_MS = 500;
const MOVES_TO_GO = 30;
/** A search that took this many seconds was most likely stopped by its time. */
const TIME_LIMITED_SECONDS = 0.15;

const LEAST_AFTER_UNDO_MS = 1000;

export interface PlayOptions {
  pace: number;
  rollsByItself: boolean;
}

export interface GameController {
  storedGame: StoredGame;
  /** The name under which the engine keeps this game's tables. */
  session: string;
  position?: Position;
  /** When the clock of the person to move was started. */
  since?: number;
  /** The step that has been sent, and not yet answered. */
  pending?: AskedAction;
  failure?: Failure;
  /** Whether a person is to ask for the roll or the next deal. */
  awaitsRoll: boolean;
  step: (action: AskedAction) => void;
  /** Sends the step that failed again. */
  retry: () => void;
  setPaused: (isPaused: boolean) => void;
  /** Gives the seat that is to move to another agent. */
  replaceAgent: (spec: string) => void;
  end: (ending: AskedEnding) => void;
  onSecond: (left: number) => void;
}

export function animationMsAt(pace: number): number {
  return Math.min(DEFAULT_ANIMATION_MS, pace / 2);
}

/** How long a position stays before a step that needs nobody: long enough to see what has happened. */
function autoAdvanceDelay(info: GameInfo, { view, before }: Position, pace: number): number {
  const { board, phase, history } = view;
  // Where there is chance, a pass is too common to dwell on.
  const beats = isNewlyDealt(board) ? 3.5 : phase === "pass" && !info.chance ? 2 : phase === "roll" ? 0.3 : 0.6;
  return animationSteps(before?.board, history.at(-1)?.move) * animationMsAt(pace) + beats * pace;
}

/** The players' specs, with the engine's time per move limited when its clock is low. */
function withTimeLimits({ players, clock }: StoredGame): string[] {
  return players.map((spec, seat) => {
    const time = Math.ceil((clock?.left[seat] ?? Infinity) / MOVES_TO_GO);
    return specName(spec) === "engine" && !specOptions(spec).time && time < DEFAULT_MOVE_TIME_MS
      ? withOption(spec, "time", `${time}ms`)
      : spec;
  });
}

/** A move that is taken back gives back what it earned. */
function withoutIncrements(clock: Clock, undone: PlayedMove[]): Clock {
  const less = (left: number, index: number): number => {
    const moves = undone.filter(({ seat, phase }) => seat === index + 1 && phase !== "pass").length;
    return Math.max(left - moves * clock.increment, Math.min(left, LEAST_AFTER_UNDO_MS));
  };
  return { ...clock, left: clock.left.map(less) };
}

function applyReply(storedGame: StoredGame, from: PlayReply | undefined, view: PlayReply): StoredGame {
  const next: StoredGame = {
    ...storedGame,
    setup: view.setup,
    isOver: view.phase === "over" || Boolean(storedGame.ending),
  };
  const [seat, { decision }, { clock }] = [from?.turn, view, storedGame];
  if (from && clock && view.history.length < from.history.length)
    return { ...next, clock: withoutIncrements(clock, from.history.slice(view.history.length)) };
  if (!from || view.history.length === from.history.length || typeof seat !== "number") return next;
  const spec = storedGame.players[seat - 1] ?? "";
  const isTimed =
    decision && specName(spec) === "engine" && decision.seconds > TIME_LIMITED_SECONDS && !decision.decided_in;
  const { [view.history.length]: _undone, ...searches } = storedGame.searches ?? {};
  next.searches = isTimed
    ? { ...searches, [view.history.length]: withOption(withOption(spec, "time", ""), "nodes", String(decision.nodes)) }
    : searches;
  if (!clock || from.phase === "pass") return next;
  // An agent is charged for its search alone, not for the pace or the network. A person has been charged.
  const left = (clock.left[seat - 1] ?? 0) - 1000 * (decision?.seconds ?? 0);
  next.clock = { ...clock, left: clock.left.with(seat - 1, left > 0 ? left + clock.increment : 0) };
  return left > 0 ? next : { ...next, ending: { time: seat }, isOver: true };
}

export function useGameController(
  info: GameInfo,
  initial: StoredGame,
  { pace, rollsByItself }: PlayOptions,
): GameController {
  type State = Pick<GameController, "storedGame" | "position" | "since" | "pending" | "failure">;
  const [state, setState] = useState<State>({ storedGame: initial });
  const session = useSession();
  const latest = useRef(state);
  const inFlight = useRef<AbortController | undefined>(undefined);
  const lastSent = useRef<AskedAction>("look");
  const change = (changes: Partial<State>, shouldSave = true): void => {
    if (changes.storedGame && shouldSave) saveGame(changes.storedGame);
    latest.current = { ...latest.current, ...changes };
    setState(latest.current);
  };

  const send = async (action: AskedAction, delay = 0): Promise<void> => {
    inFlight.current?.abort();
    inFlight.current = new AbortController();
    const { signal } = inFlight.current;
    const { storedGame, position, since } = latest.current;
    lastSent.current = action;
    // A person's clock stops with their step, and stays so while the engine cannot be reached.
    if (since !== undefined && action !== "look") change({ storedGame: stoppedNow(1), since: undefined });
    change({ pending: action, failure: undefined });
    try {
      const request = { ...storedGame.setup, players: withTimeLimits(storedGame), action, session };
      const [next] = await Promise.all([fetchPosition(request, position?.view, signal), sleep(delay)]);
      if (signal.aborted) return;
      const [now, { phase, history }] = [applyReply(latest.current.storedGame, position?.view, next.view), next.view];
      const isRunning = now.clock && !now.ending && phase === "person" && history.length > (now.given ?? 0);
      const started = action === "look" && since !== undefined ? since : performance.now();
      change(
        { storedGame: now, position: next, pending: undefined, since: isRunning ? started : undefined },
        action !== "look",
      );
      announce(
        [next.isNext && lastMoveSentence(next), phase !== "count" && resultSentence(info, next.view, now.ending)]
          .filter(Boolean)
          .join(" "),
      );
    } catch (error) {
      if (signal.aborted) return;
      const failure = toFailure(error);
      const restarted = failure.kind === "input" && since !== undefined ? performance.now() : undefined;
      change({ storedGame: stoppedNow(1), pending: undefined, failure, since: restarted }, since !== undefined);
    }
  };

  /** The stored game with the running clock set to `left`. */
  const stoppedAt = (left: number): StoredGame => {
    const { storedGame, position } = latest.current;
    const { clock } = storedGame;
    const seat = Number(position?.view.turn) - 1;
    return clock ? { ...storedGame, clock: { ...clock, left: clock.left.with(seat, left) } } : storedGame;
  };
  const stoppedNow = (least: number): StoredGame => {
    const { storedGame, since, position } = latest.current;
    const left = storedGame.clock?.left[Number(position?.view.turn) - 1] ?? 0;
    return since === undefined ? storedGame : stoppedAt(Math.max(least, left - (performance.now() - since)));
  };
  const end = (ending: AskedEnding): void => {
    const { storedGame, position } = latest.current;
    if (storedGame.ending || position?.view.phase === "over") return;
    inFlight.current?.abort();
    change({
      storedGame: { ...stoppedNow(0), ending, isOver: true },
      failure: undefined,
      pending: undefined,
      since: undefined,
    });
    if (position) announce(resultSentence(info, position.view, ending) ?? "");
  };

  useEffect(() => {
    // A step that a change of language has cut off is sent again.
    send(latest.current.pending ?? "look");
    return () => inFlight.current?.abort();
  }, [language()]);

  const { storedGame, position } = state;
  const { isPaused } = storedGame;
  const view = position?.view;
  const roller = view && seatToMove(view);
  // A deal waits, so that the last hand can be looked at. A roll that is no seat's own does not.
  const isOwnRoll = roller
    ? storedGame.players[roller - 1] === HUMAN && !rollsByItself
    : hasDeals(info) && storedGame.players.includes(HUMAN);
  const awaitsRoll = view?.phase === "roll" && isOwnRoll && !storedGame.ending;
  const shouldAdvance =
    view && !["person", "over"].includes(view.phase) && !awaitsRoll && !storedGame.ending && !isPaused;
  useEffect(() => {
    const { pending } = latest.current;
    if (shouldAdvance && position && !pending) send("advance", autoAdvanceDelay(info, position, pace));
    if (isPaused && pending === "advance") {
      inFlight.current?.abort();
      change({ pending: undefined });
    }
  }, [position, shouldAdvance, isPaused]);

  return {
    ...state,
    session,
    awaitsRoll,
    step: (action) => void send(action),
    retry: () => void send(lastSent.current),
    setPaused: (isOn) => change({ storedGame: { ...latest.current.storedGame, isPaused: isOn } }),
    replaceAgent: (spec) => {
      change({ storedGame: { ...storedGame, players: storedGame.players.with(Number(view?.turn) - 1, spec) } });
      send("advance");
    },
    end,

    onSecond: (left) => (left > 0 ? saveGame(stoppedAt(left)) : end({ time: Number(view?.turn) })),
  };
}

/** Whether an agent accepts a draw: when it is clearly worse, or level once the game is well on or proven. */
export async function acceptsDraw(view: PlayReply, seat: number): Promise<boolean> {
  const analysis = await callApi("analyse", { ...view.setup, lines: 1, time: "400ms" });
  const { share = null, decided_in = null } = analysis.candidates[0] ?? {};
  if (share === null) return false;
  const own = analysis.seat === seat ? share : 1 - share;
  return own < 0.4 || (own <= 0.52 && (decided_in !== null || view.history.length >= 40));
}
