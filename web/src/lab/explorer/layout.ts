import { hierarchy, tree } from "d3-hierarchy";

export type Point = [number, number];

/** Places a forest, given each node's parent and width. A node whose parent is `undefined` is left out. */
export function layOutTree(
  parents: (number | null | undefined)[],
  widthOf: (node: number) => number,
  level: number,
): Point[] {
  const children = new Map<number, number[]>();
  parents.forEach((parent, node) => {
    if (parent === undefined) return;
    const siblings = children.get(parent ?? -1) ?? [];
    children.set(parent ?? -1, siblings);
    siblings.push(node);
  });
  // One more root, which is not drawn, holds the true ones side by side.
  const laid = tree<number>()
    .nodeSize([1, level])
    .separation((one, other) => (widthOf(one.data) + widthOf(other.data)) / 2 + (one.parent === other.parent ? 0 : 12))(
    hierarchy(-1, (node) => children.get(node)),
  );
  const points: Point[] = [];
  for (const { data, x, y } of laid) if (data >= 0) points[data] = [x, y - level];
  return points;
}

export function boundsOf(points: Point[]): { left: number; right: number; bottom: number } {
  const [across, down] = [points.flatMap(([x]) => x), points.flatMap(([, y]) => y)];
  return { left: Math.min(0, ...across), right: Math.max(0, ...across), bottom: Math.max(0, ...down) };
}
