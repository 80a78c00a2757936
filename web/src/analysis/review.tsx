import type { JSX } from "preact";
import type { Board, ReviewedMove, ReviewReply } from "../api/types";
import { formatPercent, t } from "../i18n";
import { moveText } from "../play/sentences";
import { Chart, type Point, ticksUpTo } from "../ui/chart";
import { Button, DataTable } from "../ui/controls";

export const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

interface Props {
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
  board,
  seats,
  plies,
  ply,
  onPly,
  onRetry,
}: Props): JSX.Element {
  const marked = moves.filter(({ grade }) => grade);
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
        series={lines.map((points, seat) => ({ name: seats[seat] ?? "", points }))}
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
          t("review-best"),
          ...Object.entries(SIGNS).map(([grade, sign]) => `${t(`grade-${grade}`)} ${sign}`),
        ]}
        rows={players.map((own) => [
          own.name,
          `${own.best_moves} / ${own.moves}`,
          own.inaccuracies,
          own.mistakes,
          own.blunders,
        ])}
      />
      {marked.length === 0 && <p>{t("review-clean")}</p>}
      <ul class="mistakes">
        {marked.map((move) => (
          <li key={move.ply} class="row spread">
            <Button quiet onClick={() => onPly(move.ply)}>
              {t("review-move", {
                seat: seats[move.seat - 1] ?? "",
                move: moveText(move.text, board) + (move.grade ? SIGNS[move.grade] : ""),
                ply: move.ply,
                from: formatPercent(move.best_share ?? 0),
                to: formatPercent(move.share ?? 0),
              })}
            </Button>
            <Button onClick={() => onRetry(move)}>{t("retry")}</Button>
          </li>
        ))}
      </ul>
    </>
  );
}
