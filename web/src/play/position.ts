import { useEffect, useRef, useState } from "preact/hooks";
import { callApi, type Request, toFailure } from "../api";
import type { Failure, PlayReply } from "../api/types";
import type { BoardProps } from "../boards/props";
import { dieHolder } from "../boards/queries";
import { language } from "../i18n";
import { truncateSetup } from "../router";

/** A position, and the one a move before it, from which the board tells what that move did. */
export interface Position {
  view: PlayReply;
  before?: PlayReply;
  /** Whether it follows the position that was on the screen, so that the move can be animated. */
  isNext: boolean;
}

export async function fetchPosition(
  request: Request<"play">,
  shown: PlayReply | undefined,
  signal: AbortSignal,
): Promise<Position> {
  const action = request.action === "view" ? "view" : "look";
  let view = await callApi("play", request, signal);
  // A finished game that is only looked at is counted at once.
  if (action === "view" && view.phase === "count")
    view = await callApi("play", { ...request, action: "advance" }, signal);
  const { setup, players } = view;
  const earlier = truncateSetup(setup, setup.moves.length - 1);
  if (setup.moves.length === 0) return { view, isNext: !shown };
  if (shown && JSON.stringify({ ...shown.setup, dead: undefined }) === JSON.stringify(earlier))
    return { view, before: shown, isNext: true };
  return { view, before: await callApi("play", { ...earlier, players, action }, signal), isNext: false };
}

/** The last position that was fetched stays until the next has come. */
export function usePosition(request: Request<"play"> | undefined): {
  position?: Position;
  isCurrent: boolean;
  failure?: Failure;
  retry: () => void;
} {
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([request, language(), attempt]);
  const [state, setState] = useState<{ key?: string; position?: Position; failure?: Failure }>({});
  const shown = useRef<PlayReply | undefined>(undefined);
  shown.current = state.position?.view;
  useEffect(() => {
    if (!request) return setState({});
    const stop = new AbortController();
    fetchPosition(request, shown.current, stop.signal).then(
      (position) => stop.signal.aborted || setState({ key, position }),
      (error) => stop.signal.aborted || setState(({ position }) => ({ position, failure: toFailure(error) })),
    );
    return () => stop.abort();
  }, [key]);
  return { ...state, isCurrent: state.key === key, retry: () => setAttempt(attempt + 1) };
}

export function seatToMove({ turn, board }: PlayReply): number | undefined {
  return typeof turn === "number" ? turn : turn === "chance" ? dieHolder(board) : undefined;
}

export const DEFAULT_ANIMATION_MS = 220;

export function boardProps(
  { view, before, isNext }: Position,
  animationMs = DEFAULT_ANIMATION_MS,
): BoardProps<PlayReply["board"]> {
  const { board, seats, history } = view;
  return {
    board,
    seats,
    turn: seatToMove(view),
    before: before?.board,
    last: history.at(-1)?.move,
    animationMs: isNext ? animationMs : 0,
  };
}
