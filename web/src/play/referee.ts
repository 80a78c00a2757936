// Runs a game: it sends the engine each step that the last reply's phase calls for.

import { useEffect, useRef, useState } from "preact/hooks";
import { ask, failureOf } from "../api";
import type { AskedAction, AskedEnding, Failure, PlayReply } from "../api/types";
import { nameIn, optionsIn, withOption } from "../spec";
import { pause } from "../time";
import { announce } from "../ui/announcer";
import { language } from "../words";
import { fetchPosition, type Position, seatToMove, USUAL_MOTION } from "./position";
import { keep, PERSON, type Session } from "./session";
import { lastMoveSentence, resultSentence } from "./words";

/** The engine's own time a move, and the share of a clock that it takes when that is less. */
const USUAL_THOUGHT = 500;
const MOVES_TO_ALLOW_FOR = 30;
/** A search that took this many seconds was most likely stopped by its time. */
const TIMED = 0.15;

export interface Manner {
  pace: number;
  rollsByItself: boolean;
  isPaused: boolean;
}

export interface Referee {
  session: Session;
  position?: Position;
  /** When the clock of the person to move was started. */
  since?: number;
  /** The step that has been sent, and not yet answered. */
  pending?: AskedAction;
  failure?: Failure;
  /** Whether a person is to ask for the roll or the next deal. */
  awaitsRoll: boolean;
  step: (action: AskedAction) => void;
  end: (ending: AskedEnding) => void;
  onSecond: (left: number) => void;
}

export function motionAt(pace: number): number {
  return Math.min(USUAL_MOTION, pace / 2);
}

/** How long a position stays before a step that needs nobody: long enough to see what has happened. */
function dwell({ view, before }: Position, pace: number): number {
  const { board, phase, history } = view;
  const walk =
    before?.board.kind === "race" ? before.board.walks?.find(({ move }) => move === history.at(-1)?.move) : undefined;
  const route =
    before?.board.kind === "grid" ? before.board.routes?.find(({ move }) => move === history.at(-1)?.move) : undefined;
  const hops = walk ? walk.squares.length / 2 : (route?.cells.length ?? 2) - 1;
  const beats =
    board.kind === "tiles" && board.chain.length === 0
      ? 3.5
      : phase === "pass" && board.kind === "grid"
        ? 2
        : phase === "roll"
          ? 0.3
          : 0.6;
  return hops * motionAt(pace) + beats * pace;
}

/** On a clock, the engine is told to hurry. */
function hurried({ players, clock }: Session): string[] {
  return players.map((spec, seat) => {
    const time = Math.ceil((clock?.left[seat] ?? Infinity) / MOVES_TO_ALLOW_FOR);
    return nameIn(spec) === "engine" && !optionsIn(spec).time && time < USUAL_THOUGHT
      ? withOption(spec, "time", `${time}ms`)
      : spec;
  });
}

function after(session: Session, from: PlayReply | undefined, view: PlayReply, waited: number): Session {
  const next: Session = { ...session, setup: view.setup, isOver: view.phase === "over" || Boolean(session.ending) };
  const [seat, { decision }, { clock }] = [from?.turn, view, session];
  const hasMoved = from && view.history.length === from.history.length + 1;
  if (typeof seat !== "number") return next;
  if (!hasMoved) {
    const left = clock?.left.with(seat - 1, Math.max((clock.left[seat - 1] ?? 0) - waited, 1));
    return clock && left ? { ...next, clock: { ...clock, left } } : next;
  }
  const spec = session.players[seat - 1] ?? "";
  const isTimed = decision && nameIn(spec) === "engine" && decision.seconds > TIMED && !decision.decided_in;
  const { [view.history.length]: _undone, ...searches } = session.searches ?? {};
  next.searches = isTimed
    ? { ...searches, [view.history.length]: withOption(withOption(spec, "time", ""), "nodes", String(decision.nodes)) }
    : searches;
  if (!clock || from.phase === "pass") return next;
  // An agent is charged for its search alone, not for the pace or the network.
  const left = (clock.left[seat - 1] ?? 0) - (spec === PERSON ? waited : 1000 * (decision?.seconds ?? 0));
  next.clock = { ...clock, left: clock.left.with(seat - 1, left > 0 ? left + clock.increment : 0) };
  return left > 0 ? next : { ...next, ending: { time: seat }, isOver: true };
}

export function useReferee(first: Session, { pace, rollsByItself, isPaused }: Manner): Referee {
  type State = Pick<Referee, "session" | "position" | "since" | "pending" | "failure">;
  const [state, setState] = useState<State>({ session: first });
  const latest = useRef(state);
  const flight = useRef<AbortController | undefined>(undefined);
  const change = (changes: Partial<State>, isToKeep = true): void => {
    if (changes.session && isToKeep) keep(changes.session);
    latest.current = { ...latest.current, ...changes };
    setState(latest.current);
  };

  const send = async (action: AskedAction, delay = 0): Promise<void> => {
    flight.current?.abort();
    flight.current = new AbortController();
    const { signal } = flight.current;
    const { session, position, since } = latest.current;
    const waited = since === undefined || action === "look" ? 0 : performance.now() - since;
    change({ pending: action, failure: undefined });
    try {
      const request = { ...session.setup, players: hurried(session), action };
      const [next] = await Promise.all([fetchPosition(request, position?.view, signal), pause(delay)]);
      if (signal.aborted) return;
      const [now, { phase, history }] = [after(session, position?.view, next.view, waited), next.view];
      const isRunning = now.clock && !now.ending && phase === "person" && history.length > (now.given ?? 0);
      const started = action === "look" && since !== undefined ? since : performance.now();
      change(
        { session: now, position: next, pending: undefined, since: isRunning ? started : undefined },
        action !== "look",
      );
      announce(
        [next.isNext && lastMoveSentence(next), phase !== "count" && resultSentence(next.view, now.ending)]
          .filter(Boolean)
          .join(" "),
      );
    } catch (error) {
      if (!signal.aborted) change({ pending: undefined, failure: failureOf(error) });
    }
  };

  /** The session with the running clock at so much. */
  const stoppedAt = (left: number): Session => {
    const { session, position } = latest.current;
    const { clock } = session;
    const seat = Number(position?.view.turn) - 1;
    return clock ? { ...session, clock: { ...clock, left: clock.left.with(seat, left) } } : session;
  };
  const end = (ending: AskedEnding): void => {
    const { session, since, position } = latest.current;
    if (session.ending || position?.view.phase === "over") return;
    const left = session.clock?.left[Number(position?.view.turn) - 1] ?? 0;
    const stopped = since === undefined ? session : stoppedAt(Math.max(0, left - (performance.now() - since)));
    flight.current?.abort();
    change({ session: { ...stopped, ending, isOver: true }, pending: undefined, since: undefined });
    if (position) announce(resultSentence(position.view, ending) ?? "");
  };

  useEffect(() => {
    // A step that a change of language has cut off is sent again.
    send(latest.current.pending ?? "look");
    return () => flight.current?.abort();
  }, [language()]);

  const { session, position } = state;
  const view = position?.view;
  const roller = view && seatToMove(view);
  const isOwnRoll = roller
    ? session.players[roller - 1] === PERSON && !rollsByItself
    : session.players.includes(PERSON);
  const awaitsRoll = view?.phase === "roll" && isOwnRoll && !session.ending;
  const isDue = view && !["person", "over"].includes(view.phase) && !awaitsRoll && !session.ending && !isPaused;
  useEffect(() => {
    const { pending } = latest.current;
    if (isDue && position && !pending) send("advance", dwell(position, pace));
    if (isPaused && pending === "advance") {
      flight.current?.abort();
      change({ pending: undefined });
    }
  }, [position, isDue, isPaused]);

  return {
    ...state,
    awaitsRoll,
    step: (action) => void send(action),
    end,

    onSecond: (left) => (left > 0 ? keep(stoppedAt(left)) : end({ time: Number(view?.turn) })),
  };
}

/** Whether an agent takes a draw: when it is clearly worse, or level once the game is well on or proven. */
export async function takesDraw(view: PlayReply, seat: number): Promise<boolean> {
  const analysis = await ask("analyse", { ...view.setup, lines: 1, time: "400ms" });
  const { share = null, decided_in = null } = analysis.candidates[0] ?? {};
  if (share === null) return false;
  const own = analysis.seat === seat ? share : 1 - share;
  return own < 0.4 || (own <= 0.52 && (decided_in !== null || view.history.length >= 40));
}
