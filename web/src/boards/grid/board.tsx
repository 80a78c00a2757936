import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { announce } from "../../ui/announcer";
import { animateAlong, BoardFrame, MIN_TOUCH_TARGET } from "../frame";
import { type BoardProps, CELL, type Grid, pointerPosition } from "../props";
import { Background } from "./background";
import { diffBoards, moveCells } from "./diff";
import { Labels, LineArrows, MoveArrow, Ownership, Promotion } from "./overlays";
import {
  CellHighlight,
  Coordinates,
  cellName,
  cellToPoint,
  gridViewBox,
  isPoint,
  marginOf,
  WinningLine,
} from "./picture";
import { Piece, pieceName } from "./pieces";
import { mustCapture, useSelection } from "./selection";

/** How far a pointer must go before a press is a drag. */
const DRAG_THRESHOLD = 12;

interface DragState {
  cell: number;
  start: [number, number];
  /** Where the piece is, once it is being dragged. */
  at?: [number, number];
  wasSelected: boolean;
}

export function GridBoard(props: BoardProps<Grid>): JSX.Element {
  const {
    board: grid,
    before,
    last,
    animationMs = 0,
    near,
    pending,
    hint,
    labels = [],
    lit = [],
    turn = 1,
    onMove,
    onCell,
  } = props;
  const { cells, look } = grid;
  const [columns, rows] = [grid.columns.length, grid.rows.length];
  const isFlipped = Boolean(grid.near_seat && near && near !== grid.near_seat);
  const toPoint = cellToPoint(grid, isFlipped);
  const diff = useMemo(() => diffBoards(grid, before, last), [grid, before, last]);
  const selection = useSelection(grid, onMove);
  const [dragState, setDragState] = useState<DragState>();
  const [hovered, setHovered] = useState<number>();
  const [chosenCursor, setCursor] = useState(Math.floor(rows / 2) * columns + Math.floor(columns / 2));
  const picture = useRef<SVGSVGElement>(null);
  const isTouch = useRef(false);
  const dropped = useRef<number | undefined>(undefined);

  useLayoutEffect(() => {
    for (const [cell, path] of diff.paths) {
      // A piece that was dragged is there already, unless it has hops to show.
      if (cell === dropped.current && path.length === 2) continue;
      animateAlong(
        picture.current?.querySelector(`[data-piece="${cell}"]`),
        path.map(toPoint),
        animationMs * (path.length - 1),
      );
    }
    dropped.current = undefined;
  }, [grid]);

  /** A counter falls to the open cell of its column. */
  const landingCell = (cell: number): number =>
    look === "counters" && !onCell
      ? Math.max(
          cells.findIndex((own, at) => own.move && at % columns === cell % columns),
          cell % columns,
        )
      : cell;
  const cursor = landingCell(Math.min(chosenCursor, cells.length - 1));
  const cellAt = ([x, y]: [number, number]): number | undefined => {
    const [column, row] = [Math.floor(x / CELL), Math.floor(y / CELL)];
    if (column < 0 || row < 0 || column >= columns || row >= rows) return undefined;
    return landingCell(isFlipped ? cells.length - 1 - (row * columns + column) : row * columns + column);
  };
  const origins = new Set(onMove ? grid.routes?.map((route) => route.cells[0]) : []);

  const describe = (cell: number): string => {
    const { seat, symbol, move, marked, doubtful } = cells[cell] ?? {};
    const holds = seat ? pieceName(look, props.seats[seat - 1] ?? "", symbol ?? "") : t("cell-empty");
    const isLegal = (onMove && move) || selection.targets.has(cell);
    const note = isLegal
      ? t("cell-legal")
      : origins.has(cell)
        ? t("cell-movable")
        : marked && t(look === "stones" ? "cell-dead" : "check");
    return [cellName(grid, cell), holds, note, doubtful && t("cell-doubtful")].filter(Boolean).join(", ");
  };
  const choose = (cell: number): boolean => {
    const move = cells[cell]?.move;
    if (onCell) onCell(cell);
    else if (move) onMove?.(move);
    else if (grid.routes) return selection.choose(cell);
    else {
      if (look === "counters") props.onIllegal?.(grid.columns[cell % columns] ?? "");
      else if (!cells[cell]?.seat && isPoint(grid, cell)) props.onIllegal?.(cellName(grid, cell));
      return false;
    }
    return true;
  };
  const moveCursor = ([across, down]: [number, number]): void => {
    const [x, y] = toPoint(cursor);
    const ahead = [1, 2].map((count) => cellAt([x + count * across * CELL, y + count * down * CELL]));
    const next = ahead.find((cell) => cell !== undefined && isPoint(grid, cell)) ?? cursor;
    setCursor(next);
    announce(describe(next));
  };
  const enter = (): void => {
    const targets = grid.routes
      ?.filter((route) => route.cells[0] === cursor)
      .map((route) => cellName(grid, route.cells[1] ?? 0));
    if (!choose(cursor)) announce(targets?.length ? t("cell-chosen", { cells: targets.join(", ") }) : describe(cursor));
  };

  const press = (event: PointerEvent): void => {
    isTouch.current = event.pointerType === "touch";
    const [start, cell] = [pointerPosition(event), cellAt(pointerPosition(event))];
    if (cell === undefined || event.button !== 0 || !grid.routes?.length || onCell) return;
    const wasSelected = selection.path.length === 1 && selection.path[0] === cell;
    if ((wasSelected || !choose(cell)) && origins.has(cell)) {
      picture.current?.setPointerCapture(event.pointerId);
      setDragState({ cell, start, wasSelected });
    }
  };
  const drag = (event: PointerEvent): void => {
    const at = pointerPosition(event);
    if (event.pointerType === "mouse") setHovered(cellAt(at));
    if (
      dragState &&
      (dragState.at || Math.hypot(at[0] - dragState.start[0], at[1] - dragState.start[1]) > DRAG_THRESHOLD)
    )
      setDragState({ ...dragState, at });
  };
  const release = (event: PointerEvent): void => {
    const cell = cellAt(pointerPosition(event));
    setDragState(undefined);
    if (!dragState) return;
    if (cell !== undefined && cell !== dragState.cell && selection.choose(cell)) dropped.current = cell;
    else if (cell !== dragState.cell || (dragState.wasSelected && !dragState.at)) selection.clear();
  };
  // A piece is put down by a click, so that a finger that scrolls the page plays nothing.
  const click = (event: MouseEvent): void => {
    const cell = cellAt(pointerPosition(event));
    if (cell === undefined || (grid.routes?.length && !onCell)) return;
    const needsSecondTap =
      !onCell && isTouch.current && (picture.current?.clientWidth ?? 0) / columns < MIN_TOUCH_TARGET;
    setHovered(needsSecondTap || !isTouch.current ? cell : undefined);
    if (!needsSecondTap || hovered === cell) choose(cell);
  };

  const pendingCells = moveCells(grid, pending);
  const piecePoint = (cell: number): [number, number] => {
    if (dragState?.at && dragState.cell === cell) return dragState.at;
    if (pendingCells.length > 1 && pendingCells[0] === cell && dropped.current !== undefined)
      return toPoint(dropped.current);
    return toPoint(selection.path[0] === cell ? (selection.path.at(-1) ?? cell) : cell);
  };
  const ghost =
    pendingCells.length === 1
      ? pendingCells[0]
      : onMove && hovered !== undefined && cells[hovered]?.move
        ? hovered
        : undefined;
  const zIndex = (cell: number): number => Number(diff.paths.has(cell)) + 2 * Number(dragState?.cell === cell);
  const pieces = cells
    .flatMap(({ seat }, cell) => (seat ? [cell] : []))
    .sort((one, other) => zIndex(one) - zIndex(other));
  const isPlaced = diff.trail.length === 1;
  const entryAnimation = (cell: number): string =>
    animationMs === 0 ? "" : diff.flipped.has(cell) ? "flips" : isPlaced && diff.trail[0] === cell ? "arrives" : "";
  const isClickable =
    hovered !== undefined && (onCell || ghost !== undefined || origins.has(hovered) || selection.targets.has(hovered));

  return (
    <>
      <BoardFrame help={t("keys-grid")} onArrow={moveCursor} onEnter={enter} onEscape={selection.clear}>
        <svg
          ref={picture}
          class={`grid look-${look} ${origins.size > 0 ? "draggable" : ""} ${isClickable ? "clickable" : ""}`}
          style={{ "--motion": `${animationMs}ms` }}
          viewBox={gridViewBox(grid, true)}
          aria-hidden="true"
          data-picture={t("board")}
          onPointerDown={press}
          onPointerMove={drag}
          onPointerUp={release}
          onPointerCancel={() => setDragState(undefined)}
          onPointerLeave={(event) => event.pointerType === "mouse" && setHovered(undefined)}
          onClick={click}
        >
          <Background grid={grid} margin={marginOf(grid, true)} />
          {[...new Set([...(isPlaced && look !== "marks" ? [] : diff.trail), ...lit])].map((cell) => (
            <CellHighlight key={cell} at={toPoint(cell)} kind="trail" />
          ))}
          {[...selection.path, ...(pendingCells.length > 1 ? pendingCells : [])].map((cell, index) => (
            <CellHighlight key={index} at={toPoint(cell)} kind="chosen" />
          ))}
          <Coordinates grid={grid} toPoint={toPoint} />
          {animationMs > 0 &&
            diff.taken.map(({ cell, piece, delay }) => (
              <g
                key={`${last} ${cell}`}
                class="taken"
                style={{ "--delay": delay }}
                transform={`translate(${toPoint(cell)})`}
              >
                <Piece look={look} seat={piece.seat ?? 1} symbol={piece.symbol ?? ""} />
              </g>
            ))}
          {pieces.map((cell) => {
            const { seat = 1, symbol, marked, doubtful } = cells[cell] ?? {};
            return (
              <g key={`${cell} ${symbol}`} data-piece={cell} transform={`translate(${piecePoint(cell)})`}>
                {marked && look === "chessmen" && <circle class="check" r="45" />}
                {origins.has(cell) && mustCapture(grid) && <circle class="forced" r="46" />}
                <g
                  class={`${entryAnimation(cell)} ${marked && look === "stones" ? "dead" : ""}`}
                  style={{ "--fall": `${-toPoint(cell)[1]}px` }}
                >
                  <Piece look={look} seat={seat ?? 1} symbol={symbol ?? ""} />
                  {isPlaced && look !== "marks" && diff.trail[0] === cell && (
                    <circle class={`last last-${seat}`} r={look === "counters" ? 33 : 17} />
                  )}
                </g>
                {marked && look === "stones" && <path class="dead-mark" d="M-20-20 20 20M20-20-20 20" />}
                {doubtful && <circle class="doubtful-mark" r="44" />}
              </g>
            );
          })}
          {cells.map(({ move, seat, territory }, cell) => {
            const isTarget = selection.targets.has(cell) || (onMove && move && labels.length === 0);
            const [x, y] = toPoint(cell);
            return (
              <g
                key={cell}
                data-cell={cellName(grid, cell)}
                data-move={onMove && move}
                data-origin={origins.has(cell) || undefined}
                data-target={selection.targets.has(cell) || undefined}
              >
                <CellHighlight at={[x, y]} kind="hit" />
                {isTarget && <circle class={seat ? "target occupied" : "target"} cx={x} cy={y} r={seat ? 44 : 13} />}
                {territory && (
                  <rect class={`territory territory-${territory}`} x={x - 15} y={y - 15} width="30" height="30" />
                )}
              </g>
            );
          })}
          {ghost !== undefined && !cells[ghost]?.seat && (
            <g class={pending ? "pending" : "ghost"} transform={`translate(${toPoint(ghost)})`}>
              <Piece look={look} seat={turn} symbol="" />
            </g>
          )}
          <WinningLine grid={grid} toPoint={toPoint} />
          <Labels grid={grid} labels={labels} toPoint={toPoint} />
          <Ownership grid={grid} ownership={props.ownership} toPoint={toPoint} />
          <LineArrows arrows={props.arrows} toPoint={toPoint} />
          <MoveArrow points={moveCells(grid, hint).map(toPoint)} kind="hint" />
          <CellHighlight at={toPoint(cursor)} kind="cursor" />
        </svg>
      </BoardFrame>
      {onMove && selection.ambiguous.length > 1 && (
        <Promotion ambiguous={selection.ambiguous} seat={turn} onMove={onMove} onClose={selection.clear} />
      )}
    </>
  );
}
