// A board that a user's game has laid out, from squares, points and lines.

import type { JSX } from "preact";
import type { PictureCell, Route } from "../api/types";
import { t } from "../i18n";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { BoardFrame, MoveLabel, useCyclicCursor } from "./frame";
import { LineArrows } from "./grid/overlays";
import { useSelection } from "./grid/selection";
import { textWidth } from "./labels";
import { type BoardProps, CELL, type Picture } from "./props";

const FONT_SIZE = 44;
/** So that a board of few cells is not drawn with huge ones. */
const MIN_CELLS = 4;

function scaled([x = 0, y = 0]: number[] = []): [number, number] {
  return [x * CELL, y * CELL];
}

function frameOf({ cells }: Picture, least: number): { x: number; y: number; width: number; height: number } {
  const points = cells.flatMap(({ at, ends }) => ends ?? [at]).map(scaled);
  const span = (axis: 0 | 1, shortest: number): [number, number] => {
    const stops = points.length > 0 ? points.map((point) => point[axis]) : [0];
    const [low, high] = [Math.min(...stops), Math.max(...stops)];
    const length = Math.max(high - low + 1.1 * CELL, shortest);
    return [(low + high - length) / 2, length];
  };
  const [[x, width], [y, height]] = [span(0, least * CELL), span(1, 0)];
  return { x, y, width, height };
}

export function pictureViewBox(picture: Picture, least = 1): string {
  return Object.values(frameOf(picture, least)).join(" ");
}

/** A cell's own shape, as large as can be clicked. */
function Outline({ cell: { shape, at, ends }, kind }: { cell: PictureCell; kind: string }): JSX.Element {
  const [x, y] = scaled(at);
  if (shape === "square") return <rect class={kind} x={x - CELL / 2} y={y - CELL / 2} width={CELL} height={CELL} />;
  if (!ends) return <circle class={kind} cx={x} cy={y} r={0.42 * CELL} />;
  // A diamond, so that lines which meet at a point do not cover each other.
  const [from, to] = [scaled(ends[0]), scaled(ends[1])];
  const reach = (0.3 * CELL) / (Math.hypot(to[0] - from[0], to[1] - from[1]) || 1);
  const [across, down] = [(from[1] - to[1]) * reach, (to[0] - from[0]) * reach];
  return <polygon class={kind} points={[from, [x + across, y + down], to, [x - across, y - down]].join(" ")} />;
}

function Contents({ cell: { shape, at, seat, label } }: { cell: PictureCell }): JSX.Element {
  const hasPiece = Boolean(seat) && shape !== "line";
  const text = label || (hasPiece ? String(seat) : "");
  const size = FONT_SIZE * Math.min(1, ((hasPiece ? 0.62 : 0.92) * CELL) / textWidth(text, FONT_SIZE));
  return (
    <g transform={`translate(${scaled(at)})`} class={hasPiece ? `piece owner-${seat}` : undefined}>
      {hasPiece && <circle r={0.33 * CELL} />}
      {shape === "point" && !text && <circle class="dot" r={0.1 * CELL} />}
      {text && <text font-size={size}>{text}</text>}
    </g>
  );
}

export function PictureDrawing({
  picture,
  lit = [],
  least = 1,
}: {
  picture: Picture;
  lit?: number[];
  least?: number;
}): JSX.Element {
  const { cells } = picture;
  return (
    <g class="own-picture">
      <rect class="frame" {...frameOf(picture, least)} rx="8" />
      {cells.map((cell, index) => cell.shape === "square" && <Outline key={index} cell={cell} kind="square" />)}
      {cells.map((cell, index) => lit.includes(index) && <Outline key={index} cell={cell} kind="lit" />)}
      {cells.map(
        ({ ends, seat }, index) =>
          ends && (
            <polyline key={index} class={seat ? `drawn owner-${seat}` : "faint"} points={ends.map(scaled).join(" ")} />
          ),
      )}
      {cells.map((cell, index) => (
        <Contents key={index} cell={cell} />
      ))}
    </g>
  );
}

export function PictureBoard(props: BoardProps<Picture>): JSX.Element {
  const { board, before, last, hint, pending, labels = [], lit = [], arrows, seats, onMove } = props;
  const { cells, routes = [] } = board;
  const selection = useSelection(board, onMove);
  const [cursor, moveCursor] = useCyclicCursor(onMove ? routes : [], ({ move }) => move);
  const cellsOf = (move: string | undefined, among: Route[] = routes): number[] =>
    among.find((route) => route.move === move)?.cells ?? [];
  const outlines = (indices: Iterable<number>, kind: string): (JSX.Element | undefined)[] =>
    [...indices].map((index) => cells[index] && <Outline key={index} cell={cells[index]} kind={kind} />);
  // A cell keeps its place from move to move, though perhaps not its index.
  const lastPlaces = cellsOf(last, before?.routes).map((index) => String(before?.cells[index]?.at));
  const lastCells = cells.flatMap(({ at }, index) => (lastPlaces.includes(String(at)) ? [index] : []));
  const clickable = new Set(
    onMove ? [...routes.flatMap((route) => route.cells.slice(0, 1)), ...selection.targets] : [],
  );
  const click = (cell: number): void => {
    const [only, other] = routes.filter((route) => route.cells[0] === cell);
    if (only?.cells.length === 1 && !other && !selection.targets.has(cell)) onMove?.(only.move);
    else selection.choose(cell);
  };
  const spoken = cells.flatMap(({ at, seat, label }) =>
    seat || label ? [`${at.join(", ")}: ${[seat && seats[seat - 1], label].filter(Boolean).join(" ")}`] : [],
  );
  return (
    <BoardFrame
      help={[t("keys-picture"), ...spoken].join(". ")}
      onArrow={moveCursor}
      onEnter={() => cursor && onMove?.(cursor.move)}
      onEscape={selection.clear}
    >
      <svg viewBox={pictureViewBox(board, MIN_CELLS)} aria-hidden="true" data-picture={t("board")}>
        <PictureDrawing
          picture={board}
          least={MIN_CELLS}
          lit={[...lit, ...lastCells, ...selection.path, ...cellsOf(pending)]}
        />
        {outlines(selection.targets, "pointer")}
        {!arrows?.length && outlines(cellsOf(hint), "pointer hint")}
        {outlines(cursor?.cells ?? [], "cursor")}
        <LineArrows arrows={arrows} toPoint={(cell) => scaled(cells[cell]?.at)} />
        {labels.map((label) => {
          const cell = cells[cellsOf(label.move).at(-1) ?? -1];
          return (
            cell && (
              <g key={label.move} transform={`translate(${scaled(cell.at)}) scale(0.6)`}>
                <MoveLabel label={label} at={[0, 0]} />
              </g>
            )
          );
        })}
        {[...clickable].map((index) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the frame takes the keyboard
          <g key={index} class="clickable own-cell" data-cell={cells[index]?.at.join()} onClick={() => click(index)}>
            {outlines([index], "hit")}
          </g>
        ))}
      </svg>
      {selection.ambiguous.length > 0 && selection.targets.size + selection.ambiguous.length > 1 && (
        <Dialog title={t("which-move")} onClose={selection.clear}>
          <div class="row">
            {routes
              .filter((route) => selection.path.every((cell, step) => route.cells[step] === cell))
              .map(({ move }) => (
                <Button key={move} onClick={() => onMove?.(move)}>
                  {move}
                </Button>
              ))}
          </div>
        </Dialog>
      )}
    </BoardFrame>
  );
}
