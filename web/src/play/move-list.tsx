import { mdiChevronLeft, mdiChevronRight, mdiPageFirst, mdiPageLast } from "@mdi/js";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { GameInfo, PlayReply } from "../api/types";
import { SeatBadge } from "../boards/badge";
import { faceOf } from "../boards/pips";
import { dieHolder } from "../boards/queries";
import { hasDice, isClassical } from "../game-properties";
import { t } from "../i18n";
import { Button } from "../ui/controls";
import { useHotkeys } from "../ui/hotkeys";
import { moveText } from "./sentences";

/** A game of Ludo has a thousand plies. Only those round the one that is shown are listed. */
const WINDOW_PLIES = 120;
export const DICE = "⚀⚁⚂⚃⚄⚅";

/** A step that cannot be taken is left out. The arrow keys, Home and End do the same. */
export function StepButtons(
  steps: Partial<Record<"onStart" | "onBack" | "onForward" | "onEnd", () => void>>,
): JSX.Element {
  const { onStart, onBack, onForward, onEnd } = steps;
  useHotkeys({
    ArrowLeft: () => onBack?.(),
    ArrowRight: () => onForward?.(),
    Home: () => onStart?.(),
    End: () => onEnd?.(),
  });
  return (
    <div class="row even">
      <Button quiet icon={mdiPageFirst} name={t("to-start")} disabled={!onStart} onClick={() => onStart?.()} />
      <Button quiet icon={mdiChevronLeft} name={t("back")} disabled={!onBack} onClick={() => onBack?.()} />
      <Button quiet icon={mdiChevronRight} name={t("forward")} disabled={!onForward} onClick={() => onForward?.()} />
      <Button quiet icon={mdiPageLast} name={t("to-end")} disabled={!onEnd} onClick={() => onEnd?.()} />
    </div>
  );
}

interface Props {
  info: GameInfo;
  game: PlayReply;
  /** How many plies are on the board. */
  ply: number;
  onPly: (ply: number) => void;
  renderExtra?: (ply: number) => ComponentChildren;
}

export function MoveList({ info, game: { history, seats, board }, ply, onPly, renderExtra }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const go = (to: number): (() => void) | undefined =>
    to !== ply && to >= 0 && to <= history.length ? () => onPly(to) : undefined;
  useEffect(() => {
    const shown = list.current?.querySelector<HTMLElement>("[data-shown]");
    list.current?.scrollTo({ top: (shown?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [ply, history.length]);

  const isPaired = isClassical(info, seats);
  // A seat's own roll goes with the move that it allows. Any other roll is listed by itself.
  const joinsRolls = dieHolder(board) !== undefined;
  const rollAt = (index: number): number | undefined =>
    hasDice(info) && history[index]?.seat === null ? faceOf(history[index].move) : undefined;
  const items = history.map(({ seat, text, number }, index) => {
    const isJoined = joinsRolls && rollAt(index) && index + 1 < history.length;
    if (isJoined || Math.abs(index - ply) > WINDOW_PLIES) return null;
    const face = rollAt(joinsRolls && seat !== null ? index - 1 : index);
    const isShown = ply === index + 1 || (ply === index && face !== undefined && seat !== null);
    return (
      <li
        key={index}
        class={isPaired ? (seat === 1 ? "first" : "second") : undefined}
        data-shown={isShown || undefined}
      >
        {isPaired && (seat === 1 || index === 0) && <span class="number">{number}</span>}
        <button
          type="button"
          tabIndex={isShown || (ply === 0 && index < 2) ? 0 : -1}
          aria-current={isShown || undefined}
          onClick={() => onPly(index + 1)}
        >
          {!isPaired && seat && <SeatBadge board={board} seat={seat} />}
          {seat && <span class="sr-only">{seats[seat - 1]} </span>}
          {face && <span class="face">{DICE[face - 1]}</span>}
          {seat === null && face ? "" : moveText(text, board)}
        </button>
        {renderExtra?.(index + 1)}
      </li>
    );
  });
  return (
    <section class="moves card" aria-label={t("moves")}>
      {history.length > 0 ? <ol ref={list}>{items}</ol> : <p class="faint">{t("moves-none")}</p>}
      <StepButtons onStart={go(0)} onBack={go(ply - 1)} onForward={go(ply + 1)} onEnd={go(history.length)} />
    </section>
  );
}
