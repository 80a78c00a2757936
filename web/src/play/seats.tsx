import type { ComponentChildren, JSX } from "preact";
import type { Board, PlayReply } from "../api/types";
import { Piece } from "../boards/grid/pieces";
import { Token } from "../boards/race";
import { t } from "../i18n";

export function SeatBadge({ board, seat }: { board: Board; seat: number }): JSX.Element {
  return (
    <svg class="badge drawing" viewBox="-50 -50 100 100" aria-hidden="true">
      {board.kind === "grid" && <Piece look={board.look} seat={seat} symbol="k" />}
      {board.kind === "race" && <Token seat={seat} />}
      {board.kind === "tiles" && (
        <g class="tile">
          <rect x="-42" y="-42" width="84" height="84" rx="16" />
          <text font-size="60">{seat}</text>
        </g>
      )}
    </svg>
  );
}

interface Props {
  view: PlayReply;
  /** The seat to move, from 1. */
  active?: number;
  titles: string[];
  renderExtra?: (seat: number) => ComponentChildren;
}

export function Seats({ view: { seats, tally, board }, active, titles, renderExtra }: Props): JSX.Element {
  return (
    <ul class="seats">
      {seats.map((name, index) => (
        <li key={name} aria-current={active === index + 1 || undefined}>
          <SeatBadge board={board} seat={index + 1} />
          <span class="who">
            <b>{name}</b> <small>{titles[index]}</small>
          </span>
          {tally && (
            <span class="tally" title={t("tally")}>
              {tally[index]}
            </span>
          )}
          {renderExtra?.(index + 1)}
        </li>
      ))}
    </ul>
  );
}
