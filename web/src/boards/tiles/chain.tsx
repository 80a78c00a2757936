import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Laid, Offer } from "../../api/types";
import { Pips } from "../pips";
import { CELL } from "../props";
import { gapBetween, halfExtents, layOut, nextPlacement, type Placement } from "./layout";

/** A tile that lies from left to right round the origin, face down if it has no numbers. */
export function Tile({ numbers }: { numbers?: [number, number] }): JSX.Element {
  return (
    <g class={numbers ? "tile" : "tile down"}>
      <rect x="-97" y="-47" width="194" height="94" rx="14" />
      {numbers ? <path class="bar" d="M0-36v72" /> : <path class="bar" d="M-30 0 0-20 30 0 0 20z" />}
      {numbers?.map((count, half) => (
        <g key={half} transform={`translate(${half * CELL - 50}) rotate(90)`}>
          <Pips count={count} />
        </g>
      ))}
    </g>
  );
}

export function tileTransform({ middle: [x, y], heading, isAcross }: Placement): string {
  return `translate(${x * CELL} ${y * CELL}) rotate(${(Math.atan2(heading[1], heading[0]) * 180) / Math.PI + (isAcross ? 90 : 0)})`;
}

interface Props {
  chain: Laid[];
  /** The room that it is fitted into. */
  frame: { x: number; y: number; width: number; height: number };
  /** The least width to show, in halves of a tile. */
  least: number;
  /** The class of the last tile. */
  newest?: string;
  offers?: Offer[];
  drawOffer?: (offer: Offer, placement: Placement) => ComponentChildren;
}

export function Chain({ chain, frame, least, newest, offers = [], drawOffer }: Props): JSX.Element {
  const placements = useMemo(() => layOut(chain), [chain]);
  const offered = offers.map((offer) => ({ offer, placement: nextPlacement(chain, placements, offer) }));
  const all = [...placements, ...offered.map(({ placement }) => placement)];
  const [[x, width], [y, height]] = ([0, 1] as const).map((axis) => {
    const edges = all.flatMap((placement) =>
      [-1, 1].map((side) => placement.middle[axis] + side * (halfExtents(placement)[axis] + 0.2)),
    );
    const [low, high] = [Math.min(0, ...edges), Math.max(0, ...edges)];
    return [((low + high) / 2) * CELL, Math.max(high - low, axis === 0 ? least : 1) * CELL];
  }) as [[number, number], [number, number]];
  const scale = Math.min(frame.width / width, frame.height / height);
  return (
    <g
      transform={`translate(${frame.x + frame.width / 2} ${frame.y + frame.height / 2}) scale(${scale}) translate(${-x} ${-y})`}
    >
      {placements.map((placement, index) => {
        const parent = placements[chain[index]?.on ?? -1];
        const ends = [parent, placement].map((own) => own?.middle.map((part) => part * CELL));
        return (
          parent &&
          gapBetween(placement, parent) > 0 && <polyline key={index} class="connector" points={ends.join(" ")} />
        );
      })}
      {placements.map((placement, index) => (
        <g key={index} data-laid={index} transform={tileTransform(placement)}>
          <g class={index === placements.length - 1 ? newest : undefined}>
            <Tile numbers={chain[index]?.tile} />
          </g>
        </g>
      ))}
      {offered.map(({ offer, placement }) => drawOffer?.(offer, placement))}
    </g>
  );
}
