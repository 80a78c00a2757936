// What stands beside a tree, in step with it.

import type { JSX } from "preact";
import { useAnswer } from "../../api";
import type { Setup } from "../../api/types";
import { BoardView } from "../../boards/board";
import type { Label } from "../../boards/props";
import { count, figure, say } from "../../words";
import { type Film, focusAt, lineage, movesTo, standingAt } from "./film";
import { valueText } from "./node";
import type { Family } from "./pseudocode";

/** These weigh the root's moves, which are best seen on the root's board. */
const AT_THE_ROOT: Family[] = ["greedy", "rules", "mcts", "deals", "engine", "plain", "halves"];

function labelsAt(film: Film, step: number): Label[] {
  const taken = film.events.findIndex(({ kind }) => ["take", "pick", "visits", "result"].includes(kind));
  return film.tree.flatMap(({ parent, move, best }, node) => {
    const standing = parent === 0 && move ? standingAt(film, node, step) : undefined;
    const value =
      typeof standing?.value === "number" ? figure(Number(standing.value.toFixed(2))) : figure(standing?.value);
    const text = standing?.visits ? String(standing.visits) : value;
    return move && text ? [{ move, text, isBest: best && step >= taken }] : [];
  });
}

interface BoardProps {
  film: Film;
  family: Family;
  step: number;
  node: number;
  setup: Setup;
  /** Whether the film's root is the setup's position. */
  isFromRoot: boolean;
}

export function StepBoard({ film, family, step, node, setup, isFromRoot }: BoardProps): JSX.Element | null {
  const root = useAnswer("show", setup).latest;
  const isAtRoot = isFromRoot && (AT_THE_ROOT.includes(family) ? node === focusAt(film, step) : node === 0);
  const own = lineage(film, node)
    .map((at) => film.tree[at])
    .find((shown) => shown?.board || shown?.move);
  // A large trace comes without its boards.
  const isMissing = !isAtRoot && !own?.board && isFromRoot && root?.board.kind !== "tiles";
  const moves = [...setup.moves, ...movesTo(film, node).filter(Boolean)];
  const fetched = useAnswer("show", isMissing ? { ...setup, moves } : undefined, 60).latest;
  const board = isAtRoot ? root?.board : (own?.board ?? (isMissing ? fetched?.board : undefined) ?? root?.board);
  if (!root || !board) return null;
  const before = film.tree[own?.parent ?? -1]?.board;
  const changed =
    board.kind === "grid" && before?.kind === "grid"
      ? board.cells.flatMap(({ seat }, cell) => (!seat !== !before.cells[cell]?.seat ? [cell] : []))
      : [];
  const lit = isAtRoot ? film.tree[node]?.lit : changed;
  const seat = film.tree[0]?.seat ?? Number(root.turn);
  return (
    <div class="step-board" inert>
      <BoardView
        board={board}
        seats={root.seats}
        near={board.kind === "tiles" ? seat || 1 : undefined}
        labels={isAtRoot && AT_THE_ROOT.includes(family) ? labelsAt(film, step) : undefined}
        lit={lit}
      />
    </div>
  );
}

export function Counters({ film, family, step }: { film: Film; family: Family; step: number }): JSX.Element {
  const { visited = 0, cuts = 0, expanded = 0 } = film.counts[step] ?? {};
  // A leaf has no window of its own, and works in its parent's.
  const standings = lineage(film, focusAt(film, step)).map((node) => standingAt(film, node, step));
  const window = standings.find((standing) => standing?.alpha !== undefined);
  const isMaze = family === "backtracking" || family === "frontier";
  const facts: [string, string | false | undefined][] = [
    ["α", window && figure(window.alpha)],
    ["β", window && figure(window.beta)],
    [
      say("count-value"),
      !isMaze && !AT_THE_ROOT.includes(family) && ((standings[0] && valueText(standings[0])) || "–"),
    ],
    [say("count-simulations"), family === "mcts" && count(standingAt(film, 0, step)?.visits ?? 0)],
    [say(isMaze ? "count-born" : "count-nodes"), !AT_THE_ROOT.includes(family) && count(visited)],
    [say("count-expanded"), isMaze && count(expanded)],
    [say("count-cuts"), (family === "alphabeta" || family === "forcing" || cuts > 0) && count(cuts)],
  ];
  return (
    <dl class="facts counters">
      {facts.map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
