// What is drawn over a grid: arrows, scores and the choice of a promotion.

import type { JSX } from "preact";
import type { Arrow, Route } from "../../api/types";
import { t } from "../../i18n";
import { Dialog } from "../../ui/dialog";
import { MoveLabel } from "../frame";
import type { Grid, Label } from "../props";
import { moveCells } from "./diff";
import type { CellToPoint } from "./picture";
import { Piece } from "./pieces";

const ARROWHEAD = 34;

/** An arrow along a route, or a ring round one cell. */
export function MoveArrow({ points, kind }: { points: [number, number][]; kind: string }): JSX.Element | null {
  const [end, previous] = [points.at(-1), points.at(-2)];
  if (!end) return null;
  if (!previous) return <circle class={`pointer ${kind}`} cx={end[0]} cy={end[1]} r="36" />;
  const angle = Math.atan2(end[1] - previous[1], end[0] - previous[0]);
  const neck = [end[0] - ARROWHEAD * Math.cos(angle), end[1] - ARROWHEAD * Math.sin(angle)];
  return (
    <g class={`pointer arrow ${kind}`}>
      <polyline points={[...points.slice(0, -1), neck].join(" ")} />
      <path d={`M0 0l${-ARROWHEAD - 2}-24v48z`} transform={`translate(${end}) rotate(${(angle * 180) / Math.PI})`} />
    </g>
  );
}

/** The first player's moves have one colour and the answers another. Several are numbered. */
export function LineArrows({ arrows = [], toPoint }: { arrows?: Arrow[]; toPoint: CellToPoint }): JSX.Element {
  return (
    <>
      {arrows.map(({ seat, places }, index) => {
        const [kind, points] = [seat === arrows[0]?.seat ? "own" : "answer", places.map(toPoint)];
        const [x = 0, y = 0] = points[0] ?? [];
        return (
          <g key={index}>
            <MoveArrow points={points} kind={kind} />
            {arrows.length > 1 && (
              <g
                class={`order ${kind}`}
                transform={points.length > 1 ? `translate(${x - 30} ${y - 30})` : `translate(${x} ${y})`}
              >
                <circle r="19" />
                <text>{index + 1}</text>
              </g>
            )}
          </g>
        );
      })}
    </>
  );
}

/** A square on each point, as large as its owner is likely. A stone has one only if it is likely to die. */
export function Ownership({
  grid,
  ownership = [],
  toPoint,
}: {
  grid: Grid;
  ownership?: number[];
  toPoint: CellToPoint;
}): JSX.Element {
  return (
    <>
      {ownership.map((lean, cell) => {
        const [seat, side, [x, y]] = [lean > 0 ? 1 : 2, 56 * Math.abs(lean), toPoint(cell)];
        return (
          side > 8 &&
          grid.cells[cell]?.seat !== seat && (
            <rect
              key={cell}
              class={`territory territory-${seat}`}
              x={x - side / 2}
              y={y - side / 2}
              width={side}
              height={side}
            />
          )
        );
      })}
    </>
  );
}

export function Labels({ grid, labels, toPoint }: { grid: Grid; labels: Label[]; toPoint: CellToPoint }): JSX.Element {
  const shown = labels
    .map((label) => ({ label, trail: moveCells(grid, label.move) }))
    .filter(({ trail }) => trail.length > 0);
  // Of the moves to one cell, the best has the label.
  const ranked = shown.toSorted(
    (one, other) => Number(other.label.isBest ?? false) - Number(one.label.isBest ?? false),
  );
  const tags = ranked.filter(
    ({ trail }, index) => ranked.findIndex((other) => other.trail.at(-1) === trail.at(-1)) === index,
  );
  return (
    <>
      {tags.map(
        ({ label, trail }) =>
          trail.length > 1 && (
            <MoveArrow key={label.move} points={trail.map(toPoint)} kind={label.isBest ? "best" : "other"} />
          ),
      )}
      {tags.map(({ label, trail }) => {
        const [x, y] = toPoint(trail.at(-1) ?? 0);
        return (
          <g
            key={label.move}
            transform={trail.length > 1 ? `translate(${x + 14} ${y - 29}) scale(0.72)` : `translate(${x} ${y})`}
          >
            <MoveLabel label={label} at={[0, 0]} />
          </g>
        );
      })}
    </>
  );
}

interface PromotionProps {
  ambiguous: Route[];
  seat: number;
  onMove: (move: string) => void;
  onClose: () => void;
}

export function Promotion({ ambiguous, seat, onMove, onClose }: PromotionProps): JSX.Element {
  const rank = ({ move }: Route): number => "qrbn".indexOf(move.slice(-1));
  return (
    <Dialog title={t("promote")} onClose={onClose}>
      <div class="row palette drawing">
        {ambiguous
          .toSorted((one, other) => rank(one) - rank(other))
          .map(({ move }) => (
            <button key={move} type="button" aria-label={t(`chessman-${move.slice(-1)}`)} onClick={() => onMove(move)}>
              <svg viewBox="-50 -50 100 100" aria-hidden="true">
                <Piece look="chessmen" seat={seat} symbol={move.slice(-1)} />
              </svg>
            </button>
          ))}
      </div>
    </Dialog>
  );
}
