// Where each tile of a chain lies. Half a tile is 1 by 1. A tile's place depends only on those
// before it, so the table never rearranges itself.

import type { Laid } from "../../api/types";

type Vector = [number, number];

export interface Spot {
  middle: Vector;
  /** The way in which the chain runs here. */
  heading: Vector;
  /** A double lies across the chain where it can. */
  isAcross: boolean;
}

/** The half width and height inside which the chain likes to stay. */
const TABLE: Vector = [6.5, 4.5];
/** The gap between tiles that do not join. */
const GAP = 0.5;
/** How many more tiles each open end keeps room for. */
const RUNWAY = 3;

const along = ([x, y]: Vector, [across, down]: Vector, by: number): Vector => [x + across * by, y + down * by];
const turns = ([x, y]: Vector): Vector[] => [
  [y, -x],
  [-y, x],
];

const reversed = (spot: Spot): Spot => ({ ...spot, heading: [-spot.heading[0], -spot.heading[1]] });

/** Half the width and half the height. */
export function reachOf({ heading, isAcross }: Spot): Vector {
  return (heading[0] !== 0) !== isAcross ? [1, 0.5] : [0.5, 1];
}

/** Below 0 if they overlap, and 0 if they touch. */
export function gapBetween(one: Spot, other: Spot): number {
  const gap = (axis: 0 | 1): number =>
    Math.abs(one.middle[axis] - other.middle[axis]) - reachOf(one)[axis] - reachOf(other)[axis];
  return Math.max(gap(0), gap(1));
}

/** The places that join a tile's open half, the straight one first. */
function spotsAfter({ middle, heading, isAcross }: Spot, isDouble: boolean): Spot[] {
  const half = isAcross ? middle : along(middle, heading, 0.5);
  const inLine = (way: Vector, edge: number): Spot => ({
    middle: along(half, way, edge + 1),
    heading: way,
    isAcross: false,
  });
  const across: Spot[] = isDouble ? [{ middle: along(half, heading, 1), heading, isAcross: true }] : [];
  return [...across, inLine(heading, 0.5), ...turns(heading).map((way) => inLine(way, isAcross ? 1 : 0.5))];
}

function hasRunway(from: Spot, others: Spot[], length: number): boolean {
  const isClear = (spot: Spot): boolean =>
    others.every((other) => other.middle === from.middle || gapBetween(spot, other) >= GAP);
  return (
    length === 0 ||
    spotsAfter(from, false).some((spot) => isClear(spot) && hasRunway(spot, [...others, from], length - 1))
  );
}

/** Where a tile would lie after the first `spots.length` of a chain. */
export function nextSpot(chain: Laid[], spots: Spot[], { tile, on }: Laid): Spot {
  const [isDouble, parent] = [tile[0] === tile[1], spots[on ?? -1]];
  if (on === null || !parent) return { middle: [0, 0], heading: [1, 0], isAcross: isDouble };
  // The first tile is open at both halves.
  const halves =
    on === 0 ? [reversed(parent), parent].filter((_, half) => chain[0]?.tile[half] === tile[0]).reverse() : [parent];
  const childrenOf = (index: number): number => chain.slice(0, spots.length).filter((laid) => laid.on === index).length;
  const isOpen = (index: number): boolean =>
    childrenOf(index) < (chain[index]?.tile[0] === chain[index]?.tile[1] ? 2 : 1);
  const tips = spots.filter((_, index) => index !== on && index > 0 && isOpen(index));
  const isFirstOpen = on !== 0 && childrenOf(0) < (chain[0]?.tile[0] === chain[0]?.tile[1] ? 3 : 2);
  const firstHalves = spots.slice(0, isFirstOpen ? 1 : 0).flatMap((first) => [first, reversed(first)]);
  const strangers = spots.filter((_, index) => index !== on && chain[index]?.on !== on);

  const cost = (spot: Spot, rank: number): number => {
    const end = along(spot.middle, spot.heading, 1);
    const outside = Math.max(0, Math.abs(end[0]) - TABLE[0]) + Math.max(0, Math.abs(end[1]) - TABLE[1]);
    const crowding = strangers.reduce((sum, other) => sum + 1 / (1 + gapBetween(spot, other)) ** 2, 0);
    const isTight = strangers.some((other) => gapBetween(spot, other) < GAP);
    const shutIn = [spot, ...tips, ...firstHalves].filter((tip) => !hasRunway(tip, [...spots, spot], RUNWAY)).length;
    return 0.6 * rank + 2 * outside + crowding + 20 * shutIn + 50 * Number(isTight);
  };
  const isFree = (spot: Spot): boolean => spots.every((other) => gapBetween(spot, other) >= 0);
  const ranked = halves.flatMap((half) =>
    spotsAfter(half, isDouble).flatMap((spot, rank) =>
      isFree(spot) ? [{ spot, cost: cost(spot, Math.min(rank, 2)) }] : [],
    ),
  );
  const best = ranked.sort((one, other) => one.cost - other.cost)[0]?.spot;
  if (best) return best;
  // An end that is shut in goes on beyond its neighbours, and a line leads to it.
  let beyond: Spot = { ...parent, isAcross: false };
  while (spots.some((other) => gapBetween(beyond, other) < GAP))
    beyond = { ...beyond, middle: along(beyond.middle, beyond.heading, 1) };
  return beyond;
}

export function layOut(chain: Laid[]): Spot[] {
  const spots: Spot[] = [];
  for (const laid of chain) spots.push(nextSpot(chain, spots, laid));
  return spots;
}
