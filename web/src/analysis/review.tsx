import type { JSX } from "preact";
import { useAnswer } from "../api";
import type { PlayReply, ReviewedMove, ReviewReply } from "../api/types";
import { upTo } from "../link";
import { moveText } from "../play/words";
import { Chart, ticksUpTo } from "../ui/chart";
import { Button, Meter, Problem, Sheet } from "../ui/controls";
import { percent, say } from "../words";

export const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

interface Props {
  review: ReviewReply;
  seats: string[];
  plies: number;
  ply: number;
  onPly: (ply: number) => void;
  onRetry: (move: ReviewedMove) => void;
}

export function Review({ review: { graph, players, moves }, seats, plies, ply, onPly, onRetry }: Props): JSX.Element {
  const marked = moves.filter(({ grade }) => grade);
  const title = graph.length > 1 ? say("review-chances") : say("review-chance", { seat: seats[0] ?? "" });
  return (
    <>
      <Chart
        label={title}
        height={210}
        x={{ title: say("plies"), range: [0, plies], ticks: ticksUpTo(plies), write: String }}
        y={{ title, range: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], write: percent }}
        series={graph.map((points, seat) => ({ name: seats[seat] ?? "", points }))}
        onPick={(at) => onPly(Math.round(at))}
      >
        {(place) => (
          <>
            <polyline class="marker" points={[place([ply, 0]), place([ply, 1])].join(" ")} />
            {marked.map(({ ply: own, seat, grade }) => {
              const point = graph[graph.length > 1 ? seat - 1 : 0]?.find(([at]) => at >= own);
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
      <Sheet
        label={say("review-players")}
        headings={[
          say("player"),
          say("review-best"),
          ...Object.entries(SIGNS).map(([grade, sign]) => `${say(`grade-${grade}`)} ${sign}`),
        ]}
        rows={players.map((own) => [
          own.name,
          `${own.best_moves} / ${own.moves}`,
          own.inaccuracies,
          own.mistakes,
          own.blunders,
        ])}
      />
      {marked.length === 0 && <p>{say("review-clean")}</p>}
      <ul class="mistakes">
        {marked.map((move) => (
          <li key={move.ply} class="row spread">
            <Button quiet onClick={() => onPly(move.ply)}>
              {say("review-move", {
                seat: seats[move.seat - 1] ?? "",
                move: moveText(move.text) + (move.grade ? SIGNS[move.grade] : ""),
                ply: move.ply,
                from: percent(move.best_share ?? 0),
                to: percent(move.share ?? 0),
              })}
            </Button>
            <Button onClick={() => onRetry(move)}>{say("retry")}</Button>
          </li>
        ))}
      </ul>
    </>
  );
}

/** A move that gives up less than this of the chance of winning is as good as the best. */
const CLOSE_ENOUGH = 0.04;

interface RetryProps {
  game: PlayReply;
  mistake: ReviewedMove;
  /** The move that was tried in its place. */
  tried?: string;
  isRevealed: boolean;
  onAgain: () => void;
  onReveal: () => void;
  onClose: () => void;
}

export function Retry({ game, mistake, tried, isRevealed, onAgain, onReveal, onClose }: RetryProps): JSX.Element {
  const isPlain = tried === mistake.best || tried === mistake.move;
  const request = { ...upTo(game.setup, mistake.ply - 1), lines: 256, time: "1500ms" };
  const { reply, failure, isBusy } = useAnswer("analyse", tried && !isPlain ? request : undefined);
  const [best, own] = [reply?.candidates[0], reply?.candidates.find(({ move }) => move === tried)].map(
    (found) => found?.share ?? 0,
  );
  const isGood = tried === mistake.best || (reply && (best ?? 0) - (own ?? 0) < CLOSE_ENOUGH);
  const question = say("retry-question", { seat: game.seats[mistake.seat - 1] ?? "", move: moveText(mistake.text) });
  const verdict =
    !tried || isBusy ? question : say(isGood ? "retry-good" : tried === mistake.move ? "retry-same" : "retry-bad");
  return (
    <section class="card status">
      <p class="due" role="status">
        {isRevealed ? say("retry-answer", { line: mistake.line_text.map(moveText).join(" ") }) : verdict}
      </p>
      {isBusy && <Meter label={say("thinking")} />}
      <Problem failure={failure} />
      <div class="row">
        {tried && <Button onClick={onAgain}>{say("try-again")}</Button>}
        <Button onClick={onReveal}>{say("retry-reveal")}</Button>
        <Button primary={Boolean(isGood)} onClick={onClose}>
          {say("retry-close")}
        </Button>
      </div>
    </section>
  );
}
