import { useMemo } from "preact/hooks";
import { boundsOf, layOutTree, type Point } from "./layout";
import { widthOf } from "./node";
import type { Playback } from "./playback";

/** Past this many nodes, laying the tree out at each step would be slow, and its top is out of sight anyway. */
const MAX_INCREMENTAL_NODES = 300;

interface Layout {
  points: Point[];
  bounds: ReturnType<typeof boundsOf>;
}

/** The first node stays at the left edge, so that what is finished does not move as the rest grows. */
function layOut({ tree }: Playback, widths: number[], isVisited: (node: number) => boolean): Layout {
  const hasRemarks = tree.some(({ remarks }) => (remarks?.length ?? 0) > 1);
  const level = tree.some(({ board }) => board) ? 172 : tree[0]?.cell ? 68 : hasRemarks ? 134 : 108;
  const parents = tree.map(({ parent }, node) => (isVisited(node) ? parent : undefined));
  const centred = layOutTree(parents, (node) => widths[node] ?? 0, level);
  const { left, right, bottom } = boundsOf(centred);
  return { points: centred.map(([x, y]) => [x - left, y]), bounds: { left: 0, right: right - left, bottom } };
}

/**
 * A tree that fits in `room` has its final shape from the start, so that nothing moves. A larger one
 * is laid out as far as it has grown, or its first nodes would lie far apart.
 */
export function useTreeLayout(playback: Playback, step: number, viewport: Point): Layout {
  const widths = useMemo(
    () =>
      playback.tree.map((node, index) =>
        widthOf(node, playback.histories[index]?.map(({ nodeState }) => nodeState) ?? []),
      ),
    [playback],
  );
  const whole = useMemo(() => layOut(playback, widths, () => true), [playback]);
  const isVisited = (node: number): boolean => (playback.histories[node]?.[0]?.step ?? 0) <= step;
  const isLarge = whole.bounds.right > viewport[0] || whole.bounds.bottom > viewport[1];
  const visited = isLarge ? playback.tree.filter((_, node) => isVisited(node)).length : playback.tree.length;
  const shown = visited > MAX_INCREMENTAL_NODES ? playback.tree.length : visited;
  return useMemo(
    () => (shown === playback.tree.length ? whole : layOut(playback, widths, isVisited)),
    [playback, shown],
  );
}
