// Where each tile of a chain lies. Half a tile is 1 by 1. A tile's place depends only on those
// before it, so the table never rearranges itself.

import type { Laid } from "../../api/types";

type Vector = [number, number];

export interface Placement {
  middle: Vector;
  /** The direction in which the chain runs here. */
  heading: Vector;
  /** A double lies across the chain where it can. */
  isAcross: boolean;
}

/** The half width and height inside which the chain likes to stay. */
const TABLE: Vector = [6.5, 4.5];
/** The gap between tiles that do not join. */
const GAP = 0.5;
/** How many more tiles each open end keeps room for. */
const LOOKAHEAD = 2;

const along = ([x, y]: Vector, [across, down]: Vector, by: number): Vector => [x + across * by, y + down * by];
const turns = ([x, y]: Vector): Vector[] => [
  [y, -x],
  [-y, x],
];

const reversed = (placement: Placement): Placement => ({
  ...placement,
  heading: [-placement.heading[0], -placement.heading[1]],
});

/** Half the width and half the height. */
export function halfExtents({ heading, isAcross }: Placement): Vector {
  return (heading[0] !== 0) !== isAcross ? [1, 0.5] : [0.5, 1];
}

/** Below 0 if they overlap, and 0 if they touch. */
export function gapBetween(one: Placement, other: Placement): number {
  const gap = (axis: 0 | 1): number =>
    Math.abs(one.middle[axis] - other.middle[axis]) - halfExtents(one)[axis] - halfExtents(other)[axis];
  return Math.max(gap(0), gap(1));
}

/** The places that join a tile's open half, the straight one first. */
function placementsAfter({ middle, heading, isAcross }: Placement, isDouble: boolean): Placement[] {
  const half = isAcross ? middle : along(middle, heading, 0.5);
  const inLine = (direction: Vector, edge: number): Placement => ({
    middle: along(half, direction, edge + 1),
    heading: direction,
    isAcross: false,
  });
  const across: Placement[] = isDouble ? [{ middle: along(half, heading, 1), heading, isAcross: true }] : [];
  return [...across, inLine(heading, 0.5), ...turns(heading).map((direction) => inLine(direction, isAcross ? 1 : 0.5))];
}

/** Whether `length` more tiles can follow. Those that join the same tile, its `siblings`, may touch at a corner. */
function canExtend(from: Placement, others: Placement[], siblings: Placement[], length: number): boolean {
  const isClear = (placement: Placement): boolean =>
    others.every(
      (other) => other.middle === from.middle || gapBetween(placement, other) >= (siblings.includes(other) ? 0 : GAP),
    );
  return (
    length === 0 ||
    placementsAfter(from, false).some(
      (placement) => isClear(placement) && canExtend(placement, [...others, from], [], length - 1),
    )
  );
}

/** How many tiles of a chain would have no room for the next to join them. A double may fork. */
function countBlocked(chain: Laid[], placements: Placement[]): number {
  const isBlocked = (placement: Placement, index: number): boolean => {
    const siblings = placements.filter((_, other) => chain[other]?.on === index);
    const ends = 1 + Number(index === 0) + Number(chain[index]?.tile[0] === chain[index]?.tile[1]);
    const halves = ends > 1 ? [placement, reversed(placement)] : [placement];
    return siblings.length < ends && !halves.some((half) => canExtend(half, placements, siblings, LOOKAHEAD));
  };
  return placements.filter(isBlocked).length;
}

/** Where a tile would lie after the first `spots.length` of a chain. */
export function nextPlacement(chain: Laid[], placements: Placement[], laid: Laid): Placement {
  const { tile, on } = laid;
  const [isDouble, parent] = [tile[0] === tile[1], placements[on ?? -1]];
  if (on === null || !parent) return { middle: [0, 0], heading: [1, 0], isAcross: isDouble };
  // The first tile and a double can be joined at either half.
  const halves = [parent, reversed(parent)].filter((_, half) => chain[on]?.tile[1 - half] === tile[0]);
  const unrelated = placements.filter((_, index) => index !== on && chain[index]?.on !== on);
  const grown = [...chain.slice(0, placements.length), laid];

  const cost = (placement: Placement, rank: number): number => {
    const end = along(placement.middle, placement.heading, 1);
    const outside = Math.max(0, Math.abs(end[0]) - TABLE[0]) + Math.max(0, Math.abs(end[1]) - TABLE[1]);
    const crowding = unrelated.reduce((sum, other) => sum + 1 / (1 + gapBetween(placement, other)) ** 2, 0);
    const isTight = unrelated.some((other) => gapBetween(placement, other) < GAP);
    const blocked = countBlocked(grown, [...placements, placement]);
    return 0.6 * rank + outside + 4 * crowding + 20 * blocked + 50 * Number(isTight);
  };
  const isFree = (placement: Placement): boolean => placements.every((other) => gapBetween(placement, other) >= 0);
  const ranked = halves.flatMap((half) =>
    placementsAfter(half, isDouble).flatMap((placement, rank) =>
      isFree(placement) ? [{ placement, cost: cost(placement, Math.min(rank, 2)) }] : [],
    ),
  );
  const best = ranked.sort((one, other) => one.cost - other.cost)[0]?.placement;
  if (best) return best;
  // A blocked end goes on beyond its neighbours, and a line leads to it.
  let beyond: Placement = { ...parent, isAcross: false };
  while (placements.some((other) => gapBetween(beyond, other) < GAP))
    beyond = { ...beyond, middle: along(beyond.middle, beyond.heading, 1) };
  return beyond;
}

/** The chains of one game, or of one search, have most of their tiles in common. */
const cache = new Map<string, Placement>();
const MAX_CACHED = 5000;

export function layOut(chain: Laid[]): Placement[] {
  const placements: Placement[] = [];
  let key = "";
  if (cache.size > MAX_CACHED) cache.clear();
  for (const laid of chain) {
    key += `${laid.tile.join("")}${laid.on} `;
    const placement = cache.get(key) ?? nextPlacement(chain, placements, laid);
    cache.set(key, placement);
    placements.push(placement);
  }
  return placements;
}
