import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRequest } from "../api";
import type { Board, ReviewedMove, ReviewReply, Setup } from "../api/types";
import { Thumbnail } from "../boards/board";
import { seatColour } from "../boards/queries";
import { formatPercent, t } from "../i18n";
import { moveText } from "../play/sentences";
import { truncateSetup } from "../router";
import { Chart, type Point, ticksUpTo } from "../ui/chart";
import { Button, DataTable } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { leadingReasons, marksOf, Reasons } from "../why/reasons";

const DIAGRAM = 132;

export const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** The position before a mistake, with the first reason's marks. */
function Diagram({ game, move }: { game: Setup; move: ReviewedMove }): JSX.Element {
  const board = useRequest("show", { ...truncateSetup(game, move.ply - 1), seat: move.seat }).latest?.board;
  return <div class="diagram">{board && <Thumbnail board={board} size={DIAGRAM} {...marksOf(move.reasons[0])} />}</div>;
}

interface Props {
  game: Setup;
  review: ReviewReply;
  board: Board;
  seats: string[];
  plies: number;
  ply: number;
  onPly: (ply: number) => void;
  onRetry: (move: ReviewedMove) => void;
}

export function Review({
  review: { graph, players, moves },
  game,
  board,
  seats,
  plies,
  ply,
  onPly,
  onRetry,
}: Props): JSX.Element {
  const [asked, setAsked] = useState<ReviewedMove>();
  const marked = moves.filter(({ grade }) => grade);
  // Of two seats, every chance is the first one's, as in the graph.
  const sideOf = ({ seat }: ReviewedMove): number => (graph.length > 1 ? seat : 1);
  const chanceOf = (move: ReviewedMove, share: number | null): string =>
    formatPercent(sideOf(move) === move.seat ? (share ?? 0) : 1 - (share ?? 0));
  // Where each seat has a line, it has a point only before each of its moves, so what a move left is added.
  const lines = graph.map((points, index) => {
    const own = graph.length > 1 ? marked.filter(({ seat }) => seat === index + 1) : [];
    return [...own.map(({ ply, share }): Point => [ply, share ?? 0]), ...points].sort(
      (one, other) => one[0] - other[0],
    );
  });
  const title = graph.length > 1 ? t("review-chances") : t("review-chance", { seat: seats[0] ?? "" });
  return (
    <>
      <Chart
        label={title}
        height={210}
        x={{ title: t("plies"), range: [0, plies], ticks: ticksUpTo(plies), write: String }}
        y={{ title, range: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], write: formatPercent }}
        series={lines.map((points, seat) => ({ name: seats[seat] ?? "", points, colour: seatColour(board, seat + 1) }))}
        onPick={(at) => onPly(Math.round(at))}
      >
        {(place) => (
          <>
            <polyline class="marker" points={[place([ply, 0]), place([ply, 1])].join(" ")} />
            {marked.map(({ ply: own, seat, grade }) => {
              const point = lines[lines.length > 1 ? seat - 1 : 0]?.find(([at]) => at >= own);
              return (
                point &&
                grade && (
                  <g key={own} class={`grade ${grade}`} transform={`translate(${place([own, point[1]])})`}>
                    <circle r="9" />
                    <text>{SIGNS[grade]}</text>
                  </g>
                )
              );
            })}
          </>
        )}
      </Chart>
      <DataTable
        label={t("review-players")}
        headings={[
          t("player"),
          t("review-accuracy"),
          t("review-best"),
          ...Object.entries(SIGNS).map(([grade, sign]) => `${t(`grade-${grade}`)} ${sign}`),
        ]}
        rows={players.map((own) => [
          own.name,
          own.accuracy === null ? "" : formatPercent(own.accuracy),
          `${own.best_moves} / ${own.moves}`,
          own.inaccuracies,
          own.mistakes,
          own.blunders,
        ])}
      />
      {marked.length === 0 && <p>{t("review-clean")}</p>}
      <ul class="mistakes">
        {marked.map((move) => (
          <li key={move.ply}>
            {move.grade !== "inaccuracy" && <Diagram game={game} move={move} />}
            <div class="stack">
              <Button quiet onClick={() => onPly(move.ply)}>
                {t("review-move", {
                  seat: seats[move.seat - 1] ?? "",
                  move: moveText(move.text, board) + (move.grade ? SIGNS[move.grade] : ""),
                  number: move.number,
                  side: seats[sideOf(move) - 1] ?? "",
                  from: chanceOf(move, move.best_share),
                  to: chanceOf(move, move.share),
                })}
              </Button>
              <p>
                {leadingReasons(move.reasons)
                  .map(({ text }) => text)
                  .join(" ")}
              </p>
              <div class="row">
                <Button onClick={() => setAsked(move)}>{t("hint-show")}</Button>
                <Button onClick={() => onRetry(move)}>{t("retry")}</Button>
              </div>
            </div>
          </li>
        ))}
      </ul>
      {asked && (
        <Dialog title={t("why-not-title", { move: moveText(asked.text, board) })} onClose={() => setAsked(undefined)}>
          <Reasons
            why={{ ...asked, verdict: asked.grade ?? "good" }}
            setup={truncateSetup(game, asked.ply - 1)}
            seats={seats.length}
            near={asked.seat}
          />
        </Dialog>
      )}
    </>
  );
}
