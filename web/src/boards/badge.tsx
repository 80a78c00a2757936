import type { JSX } from "preact";
import type { Board } from "../api/types";
import { Piece } from "./grid/pieces";
import { Token } from "./race";

/** A seat's piece, or its number on a board that has none. */
export function SeatBadge({ board, seat }: { board: Board; seat: number }): JSX.Element {
  return (
    <svg class="badge drawing" viewBox="-50 -50 100 100" aria-hidden="true">
      {board.kind === "grid" ? (
        <Piece look={board.look} seat={seat} symbol="k" />
      ) : board.kind === "race" ? (
        <Token seat={seat} />
      ) : (
        <g class="tile">
          <rect x="-42" y="-42" width="84" height="84" rx="16" />
          <text font-size="60">{seat}</text>
        </g>
      )}
    </svg>
  );
}
