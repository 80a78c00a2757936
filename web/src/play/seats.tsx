import type { ComponentChildren, JSX } from "preact";
import type { PlayReply } from "../api/types";
import { SeatBadge } from "../boards/badge";
import { t } from "../i18n";

interface Props {
  view: PlayReply;
  /** The seat to move, from 1. */
  active?: number;
  titles: string[];
  renderExtra?: (seat: number) => ComponentChildren;
}

export function Seats({ view: { seats, tally, teams, board }, active, titles, renderExtra }: Props): JSX.Element {
  return (
    <ul class="seats">
      {seats.map((name, index) => (
        <li key={name} aria-current={active === index + 1 || undefined}>
          <SeatBadge board={board} seat={index + 1} />
          <span class="who">
            <b>{name}</b> <small>{titles[index]}</small>
            {teams?.[index] && <small class={`team team-${teams[index]}`}>{t("team", { number: teams[index] })}</small>}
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
