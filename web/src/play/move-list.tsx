import { mdiChevronLeft, mdiChevronRight, mdiPageFirst, mdiPageLast } from "@mdi/js";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PlayReply } from "../api/types";
import { faceOf } from "../boards/pips";
import { Button } from "../ui/controls";
import { useKeys } from "../ui/keys";
import { say } from "../words";
import { SeatBadge } from "./seats";
import { moveText } from "./words";

/** A game of Ludo has a thousand plies. Only those round the one that is shown are listed. */
const REACH = 120;
const DICE = "⚀⚁⚂⚃⚄⚅";

interface Props {
  game: PlayReply;
  /** How many plies are on the board. */
  ply: number;
  onPly: (ply: number) => void;
  beside?: (ply: number) => ComponentChildren;
}

export function MoveList({ game: { history, seats, board }, ply, onPly, beside }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const go = (to: number): void => onPly(Math.min(Math.max(to, 0), history.length));
  useKeys({
    ArrowLeft: () => go(ply - 1),
    ArrowRight: () => go(ply + 1),
    Home: () => go(0),
    End: () => go(history.length),
  });
  useEffect(() => {
    const shown = list.current?.querySelector<HTMLElement>("[data-shown]");
    list.current?.scrollTo({ top: (shown?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [ply, history.length]);

  const isPaired = board.kind === "grid";
  const offset = history[0]?.seat === 2 ? 1 : 0;
  const items = history.map(({ seat, move, text }, index) => {
    // A roll goes with the move that it allows.
    const isJoined = seat === null && faceOf(move) && index + 1 < history.length;
    if (isJoined || Math.abs(index - ply) > REACH) return null;
    const face = board.kind === "race" ? faceOf(seat === null ? move : history[index - 1]?.move) : undefined;
    const isShown = ply === index + 1 || (ply === index && face !== undefined && seat !== null);
    return (
      <li key={index} class={isPaired && seat === 2 ? "second" : undefined} data-shown={isShown || undefined}>
        {isPaired && seat === 1 && <span class="number">{Math.floor((index + offset) / 2) + 1}</span>}
        <button
          type="button"
          tabIndex={isShown || (ply === 0 && index < 2) ? 0 : -1}
          aria-current={isShown || undefined}
          onClick={() => onPly(index + 1)}
        >
          {!isPaired && seat && <SeatBadge board={board} seat={seat} />}
          {seat && <span class="unseen">{seats[seat - 1]} </span>}
          {face && <span class="face">{DICE[face - 1]}</span>}
          {seat === null && face ? "" : moveText(text)}
        </button>
        {beside?.(index + 1)}
      </li>
    );
  });
  return (
    <section class="moves card" aria-label={say("moves")}>
      {history.length > 0 ? <ol ref={list}>{items}</ol> : <p class="faint">{say("moves-none")}</p>}
      <div class="row even">
        <Button quiet icon={mdiPageFirst} name={say("to-start")} disabled={ply === 0} onClick={() => go(0)} />
        <Button quiet icon={mdiChevronLeft} name={say("back")} disabled={ply === 0} onClick={() => go(ply - 1)} />
        <Button
          quiet
          icon={mdiChevronRight}
          name={say("forward")}
          disabled={ply === history.length}
          onClick={() => go(ply + 1)}
        />
        <Button
          quiet
          icon={mdiPageLast}
          name={say("to-end")}
          disabled={ply === history.length}
          onClick={() => go(history.length)}
        />
      </div>
    </section>
  );
}
