import { useMemo } from "preact/hooks";
import type { Film } from "./film";
import { boundsOf, layOutTree, type Point } from "./layout";
import { widthOf } from "./node";

/** Past this many nodes, laying the tree out at each step would be slow, and its top is out of sight anyway. */
const MOST_GROWING = 300;

interface Layout {
  points: Point[];
  bounds: ReturnType<typeof boundsOf>;
}

/** The first node stays at the left edge, so that what is finished does not move as the rest grows. */
function layOut({ tree }: Film, widths: number[], isBorn: (node: number) => boolean): Layout {
  const hasRemarks = tree.some(({ remarks }) => (remarks?.length ?? 0) > 1);
  const level = tree.some(({ board }) => board) ? 172 : tree[0]?.cell ? 68 : hasRemarks ? 134 : 108;
  const parents = tree.map(({ parent }, node) => (isBorn(node) ? parent : undefined));
  const centred = layOutTree(parents, (node) => widths[node] ?? 0, level);
  const { left, right, bottom } = boundsOf(centred);
  return { points: centred.map(([x, y]) => [x - left, y]), bounds: { left: 0, right: right - left, bottom } };
}

/**
 * A tree that fits in `room` has its final shape from the start, so that nothing moves. A larger one
 * is laid out as far as it has grown, or its first nodes would lie far apart.
 */
export function useLayout(film: Film, step: number, room: Point): Layout {
  const widths = useMemo(
    () => film.tree.map((node, index) => widthOf(node, film.histories[index]?.map(({ standing }) => standing) ?? [])),
    [film],
  );
  const whole = useMemo(() => layOut(film, widths, () => true), [film]);
  const isBorn = (node: number): boolean => (film.histories[node]?.[0]?.step ?? 0) <= step;
  const isLarge = whole.bounds.right > room[0] || whole.bounds.bottom > room[1];
  const born = isLarge ? film.tree.filter((_, node) => isBorn(node)).length : film.tree.length;
  const shown = born > MOST_GROWING ? film.tree.length : born;
  return useMemo(() => (shown === film.tree.length ? whole : layOut(film, widths, isBorn)), [film, shown]);
}
