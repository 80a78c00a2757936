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
const RUNWAY = 2;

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

/** Whether `length` more tiles can follow. Those that join the same tile, its `kin`, may touch at a corner. */
function hasRunway(from: Spot, others: Spot[], kin: Spot[], length: number): boolean {
  const isClear = (spot: Spot): boolean =>
    others.every((other) => other.middle === from.middle || gapBetween(spot, other) >= (kin.includes(other) ? 0 : GAP));
  return (
    length === 0 ||
    spotsAfter(from, false).some((spot) => isClear(spot) && hasRunway(spot, [...others, from], [], length - 1))
  );
}

/** How many tiles of a chain would have no room for the next to join them. A double may fork. */
function countShutIn(chain: Laid[], spots: Spot[]): number {
  const isShutIn = (spot: Spot, index: number): boolean => {
    const kin = spots.filter((_, other) => chain[other]?.on === index);
    const ends = 1 + Number(index === 0) + Number(chain[index]?.tile[0] === chain[index]?.tile[1]);
    const halves = ends > 1 ? [spot, reversed(spot)] : [spot];
    return kin.length < ends && !halves.some((half) => hasRunway(half, spots, kin, RUNWAY));
  };
  return spots.filter(isShutIn).length;
}

/** Where a tile would lie after the first `spots.length` of a chain. */
export function nextSpot(chain: Laid[], spots: Spot[], laid: Laid): Spot {
  const { tile, on } = laid;
  const [isDouble, parent] = [tile[0] === tile[1], spots[on ?? -1]];
  if (on === null || !parent) return { middle: [0, 0], heading: [1, 0], isAcross: isDouble };
  // The first tile and a double can be joined at either half.
  const halves = [parent, reversed(parent)].filter((_, half) => chain[on]?.tile[1 - half] === tile[0]);
  const strangers = spots.filter((_, index) => index !== on && chain[index]?.on !== on);
  const grown = [...chain.slice(0, spots.length), laid];

  const cost = (spot: Spot, rank: number): number => {
    const end = along(spot.middle, spot.heading, 1);
    const outside = Math.max(0, Math.abs(end[0]) - TABLE[0]) + Math.max(0, Math.abs(end[1]) - TABLE[1]);
    const crowding = strangers.reduce((sum, other) => sum + 1 / (1 + gapBetween(spot, other)) ** 2, 0);
    const isTight = strangers.some((other) => gapBetween(spot, other) < GAP);
    const shutIn = countShutIn(grown, [...spots, spot]);
    return 0.6 * rank + outside + 4 * crowding + 20 * shutIn + 50 * Number(isTight);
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

/** The chains of one game, or of one search, have most of their tiles in common. */
const known = new Map<string, Spot>();
const MOST_KNOWN = 5000;

export function layOut(chain: Laid[]): Spot[] {
  const spots: Spot[] = [];
  let key = "";
  if (known.size > MOST_KNOWN) known.clear();
  for (const laid of chain) {
    key += `${laid.tile.join("")}${laid.on} `;
    const spot = known.get(key) ?? nextSpot(chain, spots, laid);
    known.set(key, spot);
    spots.push(spot);
  }
  return spots;
}
