// The board and the counters beside a tree, which show the same step.

import type { JSX } from "preact";
import { useRequest } from "../../api";
import { findGame, useGames } from "../../api/games";
import type { Setup } from "../../api/types";
import { BoardView } from "../../boards/board";
import type { Label } from "../../boards/props";
import { changedCells } from "../../boards/queries";
import { formatNumber, formatValue, t } from "../../i18n";
import { valueText } from "./node";
import { focusAt, movesTo, nodeStateAt, type Playback, pathToRoot } from "./playback";
import { type Family, STATE_SPACE_FAMILIES } from "./pseudocode";

/** These score the root's moves, which are best seen on the root's board. */
const ROOT_FAMILIES: Family[] = ["greedy", "rules", "mcts", "deals", "engine", "plain", "halves"];

function labelsAt(playback: Playback, step: number): Label[] {
  const taken = playback.events.findIndex(({ kind }) => ["take", "pick", "visits", "result"].includes(kind));
  return playback.tree.flatMap(({ parent, move, best }, node) => {
    const nodeState = parent === 0 && move ? nodeStateAt(playback, node, step) : undefined;
    const value =
      typeof nodeState?.value === "number"
        ? formatValue(Number(nodeState.value.toFixed(2)))
        : formatValue(nodeState?.value);
    const text = nodeState?.visits ? String(nodeState.visits) : value;
    return move && text ? [{ move, text, isBest: best && step >= taken }] : [];
  });
}

interface BoardProps {
  playback: Playback;
  family: Family;
  step: number;
  node: number;
  setup: Setup;
  /** Whether the trace's root is the setup's position. */
  isFromRoot: boolean;
}

export function StepBoard({ playback, family, step, node, setup, isFromRoot }: BoardProps): JSX.Element | null {
  const root = useRequest("show", setup).latest;
  const info = findGame(useGames().games, setup.game);
  const isAtRoot = isFromRoot && (ROOT_FAMILIES.includes(family) ? node === focusAt(playback, step) : node === 0);
  const own = pathToRoot(playback, node)
    .map((at) => playback.tree[at])
    .find((shown) => shown?.board || shown?.move);
  // A large trace comes without its boards. Where hands are hidden its moves are those of a sampled deal.
  const isMissing = !isAtRoot && !own?.board && isFromRoot && info?.hidden_information === false;
  const moves = [...setup.moves, ...movesTo(playback, node).filter(Boolean)];
  const fetched = useRequest("show", isMissing ? { ...setup, moves } : undefined, 60).latest;
  const board = isAtRoot ? root?.board : (own?.board ?? (isMissing ? fetched?.board : undefined) ?? root?.board);
  if (!root || !board) return null;
  const before = playback.tree[own?.parent ?? -1]?.board;
  const lit = isAtRoot ? playback.tree[node]?.lit : changedCells(board, before);
  const seat = playback.tree[0]?.seat ?? Number(root.turn);
  return (
    <div class="step-board" inert>
      <BoardView
        board={board}
        seats={root.seats}
        near={info?.hidden_information ? seat || 1 : undefined}
        labels={isAtRoot && ROOT_FAMILIES.includes(family) ? labelsAt(playback, step) : undefined}
        lit={lit}
      />
    </div>
  );
}

/** A puzzle has no position to ask for, so this is the node's own picture. */
export function NodeBoard({ playback, node }: { playback: Playback; node: number }): JSX.Element | null {
  const board = playback.tree[node]?.board;
  return board ? (
    <div class="step-board" inert>
      <BoardView board={board} seats={[]} />
    </div>
  ) : null;
}

export function Counters({
  playback,
  family,
  step,
}: {
  playback: Playback;
  family: Family;
  step: number;
}): JSX.Element {
  const { visited = 0, cuts = 0, expanded = 0 } = playback.counts[step] ?? {};
  // A leaf has no window of its own, and works in its parent's.
  const nodeStates = pathToRoot(playback, focusAt(playback, step)).map((node) => nodeStateAt(playback, node, step));
  const window = nodeStates.find((nodeState) => nodeState?.alpha !== undefined);
  const isMaze = STATE_SPACE_FAMILIES.includes(family);
  const stats: [string, string | false | undefined][] = [
    ["α", window && formatValue(window.alpha)],
    ["β", window && formatValue(window.beta)],
    [
      t("count-value"),
      !isMaze && !ROOT_FAMILIES.includes(family) && ((nodeStates[0] && valueText(nodeStates[0])) || "–"),
    ],
    [t("count-simulations"), family === "mcts" && formatNumber(nodeStateAt(playback, 0, step)?.visits ?? 0)],
    [t(isMaze ? "count-born" : "count-nodes"), !ROOT_FAMILIES.includes(family) && formatNumber(visited)],
    [t("count-expanded"), isMaze && expanded > 0 && formatNumber(expanded)],
    [t("count-cuts"), (family === "alphabeta" || family === "forcing" || cuts > 0) && formatNumber(cuts)],
  ];
  return (
    <dl class="stats counters">
      {stats.map(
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
