import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useRequest } from "../api";
import { BoardView } from "../boards/board";
import { t } from "../i18n";
import { MoveEntry, OffBoardMoves } from "../play/move-entry";
import { boardProps, usePosition } from "../play/position";
import { moveText } from "../play/sentences";
import { HUMAN } from "../play/stored-game";
import { Button, ErrorNotice, ProgressBar } from "../ui/controls";
import { leadingReasons, marksOf } from "../why/reasons";
import type { Puzzle } from "./stored";

/** By nodes, so that an answer that is right once is right again. */
export const PUZZLE_JUDGE = "engine:nodes=400000";

interface Props {
  puzzle: Puzzle;
  onSolved?: () => void;
  /** More buttons. */
  children: ComponentChildren;
}

/** The board and the side panel of a puzzle: find a better move than the one that was played. */
export function Attempt({ puzzle: { setup, mistake }, onSolved, children }: Props): JSX.Element {
  const [tried, setTried] = useState<string>();
  const [isRevealed, setRevealed] = useState(false);
  const start = { ...setup, seat: mistake.seat };
  const shown = useRequest("show", start);
  const { position, failure } = usePosition(shown.latest && { ...start, players: shown.latest.seats.map(() => HUMAN) });
  const judged = useRequest("why", tried === undefined ? undefined : { ...start, move: tried, agent: PUZZLE_JUDGE });
  const why = judged.reply;
  const isGood =
    why && why.move !== mistake.move && (why.move === mistake.best || ["best", "good"].includes(why.verdict));
  useEffect(() => void (isGood && !isRevealed && onSolved?.()), [isGood]);
  if (!position) return <ErrorNotice failure={shown.failure ?? failure} retry={shown.retry} />;

  const { view } = position;
  const prompt = isRevealed
    ? t("retry-answer", { line: mistake.line_text.map((text) => moveText(text, view.board)).join(" ") })
    : why
      ? t(isGood ? "retry-good" : why.move === mistake.move ? "retry-same" : "retry-bad")
      : t("retry-question", { seat: view.seats[mistake.seat - 1] ?? "", move: moveText(mistake.text, view.board) });
  // What is said against a wrong answer must not give the right one away.
  const reasons = why
    ? leadingReasons(why.reasons.filter(({ line }) => isGood || isRevealed || line[0] === why.move))
    : [];
  const onMove = why || judged.isLoading ? undefined : setTried;
  const reveal = (): void => {
    setRevealed(true);
    setTried(mistake.best);
  };
  const again = (): void => {
    setRevealed(false);
    setTried(undefined);
  };
  return (
    <>
      <div class="board-area" data-puzzle={onMove ? "open" : "answered"}>
        <BoardView
          {...boardProps(position)}
          {...marksOf(reasons[0])}
          near={mistake.seat}
          hint={reasons[0]?.arrows.length ? undefined : tried}
          onMove={onMove}
        />
      </div>
      <div class="side stack">
        <section class="card status">
          <div role="status">
            <p class="prompt">{prompt}</p>
            <p>{reasons.map(({ text }) => text).join(" ")}</p>
          </div>
          {judged.isLoading && <ProgressBar label={t("thinking")} />}
          <ErrorNotice failure={judged.failure} retry={judged.retry} />
          <div class="row">
            <OffBoardMoves view={view} onMove={onMove} />
            {why && <Button onClick={again}>{t("try-again")}</Button>}
            <Button onClick={reveal}>{t("retry-reveal")}</Button>
            {children}
          </div>
        </section>
        <MoveEntry view={view} onMove={onMove} />
      </div>
    </>
  );
}
