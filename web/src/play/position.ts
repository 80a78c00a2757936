import { useEffect, useRef, useState } from "preact/hooks";
import { ask, failureOf, type Request } from "../api";
import type { Failure, PlayReply } from "../api/types";
import type { BoardProps } from "../boards/props";
import { upTo } from "../link";
import { language } from "../words";

/** A position, and the one a move before it, from which the board tells what that move did. */
export interface Position {
  view: PlayReply;
  before?: PlayReply;
  /** Whether it follows the position that was on the screen, so that the move can be shown in motion. */
  isNext: boolean;
}

export async function fetchPosition(
  request: Request<"play">,
  shown: PlayReply | undefined,
  signal: AbortSignal,
): Promise<Position> {
  const view = await ask("play", request, signal);
  const { setup, players } = view;
  const earlier = upTo(setup, setup.moves.length - 1);
  if (setup.moves.length === 0) return { view, isNext: !shown };
  if (shown && JSON.stringify({ ...shown.setup, dead: undefined }) === JSON.stringify(earlier))
    return { view, before: shown, isNext: true };
  return { view, before: await ask("play", { ...earlier, players }, signal), isNext: false };
}

/** The last position that was fetched stays until the next has come. */
export function usePosition(request: Request<"play"> | undefined): {
  position?: Position;
  isCurrent: boolean;
  failure?: Failure;
} {
  const key = JSON.stringify([request, language()]);
  const [held, setHeld] = useState<{ key?: string; position?: Position; failure?: Failure }>({});
  const shown = useRef<PlayReply | undefined>(undefined);
  shown.current = held.position?.view;
  useEffect(() => {
    if (!request) return setHeld({});
    const stop = new AbortController();
    fetchPosition(request, shown.current, stop.signal).then(
      (position) => stop.signal.aborted || setHeld({ key, position }),
      (error) => stop.signal.aborted || setHeld(({ position }) => ({ position, failure: failureOf(error) })),
    );
    return () => stop.abort();
  }, [key]);
  return { ...held, isCurrent: held.key === key };
}

export function seatToMove({ turn, board }: PlayReply): number | undefined {
  return typeof turn === "number" ? turn : turn === "chance" && board.kind === "race" ? board.seat : undefined;
}

export const USUAL_MOTION = 220;

export function boardOf({ view, before, isNext }: Position, motion = USUAL_MOTION): BoardProps<PlayReply["board"]> {
  const { board, seats, history } = view;
  return {
    board,
    seats,
    turn: seatToMove(view),
    before: before?.board,
    last: history.at(-1)?.move,
    motion: isNext ? motion : 0,
  };
}
