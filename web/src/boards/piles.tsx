// Piles of matches, one to a row. Choosing a match takes it and those to its right.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Take } from "../api/types";
import { t } from "../i18n";
import { announce } from "../ui/announcer";
import { BoardFrame, MIN_TOUCH_TARGET, MoveLabel } from "./frame";
import type { BoardProps, Piles } from "./props";

const [PITCH, ROW, MARGIN] = [70, 120, 100];
const MIN_COLUMNS = 7;

function sizeOf(rows: number, columns: number): { width: number; height: number } {
  return { width: 2 * MARGIN + columns * PITCH, height: rows * ROW + 30 };
}

function columnsFor(counts: number[]): number {
  return Math.max(MIN_COLUMNS, ...counts);
}

export function pilesViewBox({ counts }: Piles, columns = columnsFor(counts)): string {
  const { width, height } = sizeOf(counts.length, columns);
  return `0 0 ${width} ${height}`;
}

function pointOf(pile: number, index: number): [number, number] {
  return [MARGIN + (index + 0.5) * PITCH, 15 + (pile + 0.5) * ROW];
}

interface PictureProps {
  piles: Piles;
  /** The piles a move ago. What has gone from them is drawn faintly. */
  earlier?: number[];
  /** The move that is being pointed at. */
  raised?: Take;
  columns?: number;
}

export function PilesPicture({ piles: { counts }, earlier, raised, columns }: PictureProps): JSX.Element {
  const size = sizeOf(counts.length, columns ?? columnsFor(counts));
  const row = (count: number, pile: number): JSX.Element => (
    <g key={pile} data-pile={pile + 1}>
      <text class="number" x={MARGIN / 2} y={pointOf(pile, 0)[1]}>
        {pile + 1}:
      </text>
      {Array.from({ length: Math.max(count, earlier?.[pile] ?? 0) }, (_, index) => (
        <g
          key={index}
          class={`match ${index >= count ? "gone" : raised?.pile === pile && index >= raised.left ? "raised" : ""}`}
          transform={`translate(${pointOf(pile, index)})`}
        >
          <rect x="-7" y="-36" width="14" height="82" rx="3" />
          <ellipse cy="-35" rx="11" ry="14" />
        </g>
      ))}
      <text class="count" x={size.width - MARGIN / 2} y={pointOf(pile, 0)[1]}>
        {count}
      </text>
    </g>
  );
  return (
    <g class="piles">
      <rect class="felt" {...size} rx="16" />
      {counts.map(row)}
    </g>
  );
}

export function PilesBoard({ board, before, hint, pending, labels = [], onMove }: BoardProps<Piles>): JSX.Element {
  const { counts, takes = [] } = board;
  // The board keeps its size as the piles shrink.
  const columns = useRef(0);
  columns.current = columnsFor([columns.current, ...counts, ...(before?.counts ?? [])]);
  const [pointed, point] = useState<{ board: Piles; take?: Take }>();
  const isTouch = useRef(false);
  const takeOf = (move: string | undefined): Take | undefined => takes.find((take) => take.move === move);
  const raised = takeOf(pending) ?? (onMove && pointed?.board === board ? pointed.take : undefined);
  const describe = ({ pile, left }: Take): string =>
    t("pile-take", { count: (counts[pile] ?? 0) - left, pile: pile + 1, left });

  const moveCursor = ([across, down]: [number, number]): void => {
    const piles = [...new Set(takes.map(({ pile }) => pile))];
    const pile = raised ? piles.at((piles.indexOf(raised.pile) + down) % piles.length) : piles[0];
    const left = raised && down === 0 ? raised.left + across : (counts[pile ?? 0] ?? 0) - 1;
    const take = takes.find((own) => own.pile === pile && own.left === left) ?? raised;
    point({ board, take });
    if (take && onMove) announce(describe(take));
  };
  const click = (take: Take, { currentTarget }: MouseEvent): void => {
    const isSmall = isTouch.current && (currentTarget as Element).getBoundingClientRect().width < MIN_TOUCH_TARGET;
    if (isSmall && raised !== take) point({ board, take });
    else onMove?.(take.move);
  };
  const frame = ({ pile, left }: Take, count: number, kind: string): JSX.Element => {
    const [x, y] = pointOf(pile, left);
    return <rect class={kind} x={x - PITCH / 2} y={y - ROW / 2} width={count * PITCH} height={ROW} rx="12" />;
  };
  const whole = (take: Take | undefined, kind: string): JSX.Element | undefined =>
    take && frame(take, (counts[take.pile] ?? 0) - take.left, kind);

  return (
    <BoardFrame
      help={`${t("piles-hold", { piles: counts.join(", ") })} ${t("keys-piles")}`}
      onArrow={moveCursor}
      onEnter={() => (raised ? onMove?.(raised.move) : moveCursor([0, 0]))}
    >
      <svg
        viewBox={pilesViewBox(board, columns.current)}
        aria-hidden="true"
        data-picture={t("board")}
        onPointerDown={(event) => Object.assign(isTouch, { current: event.pointerType === "touch" })}
        onPointerLeave={(event) => event.pointerType === "mouse" && point(undefined)}
      >
        <PilesPicture piles={board} earlier={before?.counts} raised={raised} columns={columns.current} />
        {whole(takeOf(hint), "pointer hint")}
        {whole(raised, "cursor")}
        {labels.map((label) => {
          const take = takeOf(label.move);
          return (
            take && (
              <g key={label.move} transform={`translate(${pointOf(take.pile, take.left)}) scale(0.72)`}>
                <MoveLabel label={label} at={[0, 30]} />
              </g>
            )
          );
        })}
        {onMove &&
          takes.map((take) => (
            // biome-ignore lint/a11y/noStaticElementInteractions: the frame takes the keyboard
            <g
              key={take.move}
              class="clickable"
              data-move={take.move}
              onPointerMove={(event) => event.pointerType === "mouse" && point({ board, take })}
              onClick={(event) => click(take, event)}
            >
              {frame(take, 1, "hit")}
            </g>
          ))}
      </svg>
    </BoardFrame>
  );
}
