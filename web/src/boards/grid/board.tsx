import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { announce } from "../../ui/announcer";
import { say } from "../../words";
import { type BoardProps, CELL, type Grid, pointOf } from "../props";
import { Stage, travel } from "../stage";
import { changeOf, trailOf } from "./change";
import { Ground } from "./ground";
import { Labels, Pointer, Promotion } from "./marks";
import { cellName, gridBox, marginOf, placer, Rulers, Tint, WinningLine } from "./picture";
import { Piece, pieceName } from "./pieces";
import { mustCapture, useSelection } from "./selection";

/** How far a pointer must go before a press is a drag. */
const SLACK = 12;
/** On cells of fewer pixels than this, a first tap only shows where the piece would go. */
const FINGERTIP = 26;

interface Grip {
  cell: number;
  start: [number, number];
  /** Where the piece is, once it is being dragged. */
  at?: [number, number];
  wasInHand: boolean;
}

export function GridBoard(props: BoardProps<Grid>): JSX.Element {
  const {
    board: grid,
    before,
    last,
    motion = 0,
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
  const isTurned = Boolean(grid.near_seat && near && near !== grid.near_seat);
  const place = placer(grid, isTurned);
  const change = useMemo(() => changeOf(grid, before, last), [grid, before, last]);
  const selection = useSelection(grid, onMove);
  const [grip, setGrip] = useState<Grip>();
  const [hovered, setHovered] = useState<number>();
  const [chosenCursor, setCursor] = useState(Math.floor(rows / 2) * columns + Math.floor(columns / 2));
  const picture = useRef<SVGSVGElement>(null);
  const finger = useRef(false);
  const dropped = useRef<number | undefined>(undefined);

  useLayoutEffect(() => {
    for (const [cell, journey] of change.journeys) {
      // A piece that was dragged is there already, unless it has hops to show.
      if (cell === dropped.current && journey.length === 2) continue;
      travel(
        picture.current?.querySelector(`[data-piece="${cell}"]`),
        journey.map(place),
        motion * (journey.length - 1),
      );
    }
    dropped.current = undefined;
  }, [grid]);

  /** A counter falls to the open cell of its column. */
  const settled = (cell: number): number =>
    look === "counters" && !onCell
      ? Math.max(
          cells.findIndex((own, at) => own.move && at % columns === cell % columns),
          cell % columns,
        )
      : cell;
  const cursor = settled(Math.min(chosenCursor, cells.length - 1));
  const cellAt = ([x, y]: [number, number]): number | undefined => {
    const [column, row] = [Math.floor(x / CELL), Math.floor(y / CELL)];
    if (column < 0 || row < 0 || column >= columns || row >= rows) return undefined;
    return settled(isTurned ? cells.length - 1 - (row * columns + column) : row * columns + column);
  };
  const origins = new Set(onMove ? grid.routes?.map((route) => route.cells[0]) : []);

  const describe = (cell: number): string => {
    const { seat, symbol, move, marked } = cells[cell] ?? {};
    const holds = seat ? pieceName(look, props.seats[seat - 1] ?? "", symbol ?? "") : say("cell-empty");
    const isLegal = (onMove && move) || selection.targets.has(cell);
    const note = isLegal
      ? say("cell-legal")
      : origins.has(cell)
        ? say("cell-movable")
        : marked && say(look === "stones" ? "cell-dead" : "check");
    return [cellName(grid, cell), holds, note].filter(Boolean).join(", ");
  };
  const choose = (cell: number): boolean => {
    const move = cells[cell]?.move;
    if (onCell) onCell(cell);
    else if (move) onMove?.(move);
    else return selection.choose(cell);
    return true;
  };
  const moveCursor = ([across, down]: [number, number]): void => {
    const [x, y] = place(cursor);
    const next = cellAt([x + across * CELL, y + down * CELL]) ?? cursor;
    setCursor(next);
    announce(describe(next));
  };
  const enter = (): void => {
    const targets = grid.routes
      ?.filter((route) => route.cells[0] === cursor)
      .map((route) => cellName(grid, route.cells[1] ?? 0));
    if (!choose(cursor))
      announce(targets?.length ? say("cell-chosen", { cells: targets.join(", ") }) : describe(cursor));
  };

  const press = (event: PointerEvent): void => {
    finger.current = event.pointerType === "touch";
    const [start, cell] = [pointOf(event), cellAt(pointOf(event))];
    if (cell === undefined || event.button !== 0 || !grid.routes || onCell) return;
    const wasInHand = selection.path.length === 1 && selection.path[0] === cell;
    if ((wasInHand || !choose(cell)) && origins.has(cell)) {
      picture.current?.setPointerCapture(event.pointerId);
      setGrip({ cell, start, wasInHand });
    }
  };
  const drag = (event: PointerEvent): void => {
    const at = pointOf(event);
    if (event.pointerType === "mouse") setHovered(cellAt(at));
    if (grip && (grip.at || Math.hypot(at[0] - grip.start[0], at[1] - grip.start[1]) > SLACK)) setGrip({ ...grip, at });
  };
  const release = (event: PointerEvent): void => {
    const cell = cellAt(pointOf(event));
    setGrip(undefined);
    if (!grip) return;
    if (cell !== undefined && cell !== grip.cell && selection.choose(cell)) dropped.current = cell;
    else if (cell !== grip.cell || (grip.wasInHand && !grip.at)) selection.clear();
  };
  // A piece is put down by a click, so that a finger that scrolls the page plays nothing.
  const click = (event: MouseEvent): void => {
    const cell = cellAt(pointOf(event));
    if (cell === undefined || (grid.routes && !onCell)) return;
    const isFiddly = !onCell && finger.current && (picture.current?.clientWidth ?? 0) / columns < FINGERTIP;
    setHovered(isFiddly || !finger.current ? cell : undefined);
    if (!isFiddly || hovered === cell) choose(cell);
  };

  const coming = trailOf(grid, pending);
  const standing = (cell: number): [number, number] => {
    if (grip?.at && grip.cell === cell) return grip.at;
    if (coming.length > 1 && coming[0] === cell && dropped.current !== undefined) return place(dropped.current);
    return place(selection.path[0] === cell ? (selection.path.at(-1) ?? cell) : cell);
  };
  const ghost =
    coming.length === 1 ? coming[0] : onMove && hovered !== undefined && cells[hovered]?.move ? hovered : undefined;
  const isInFront = (cell: number): number => Number(change.journeys.has(cell)) + 2 * Number(grip?.cell === cell);
  const pieces = cells
    .flatMap(({ seat }, cell) => (seat ? [cell] : []))
    .sort((one, other) => isInFront(one) - isInFront(other));
  const isPlaced = change.trail.length === 1;
  const entrance = (cell: number): string =>
    motion === 0 ? "" : change.flipped.has(cell) ? "flips" : isPlaced && change.trail[0] === cell ? "arrives" : "";
  const isHot =
    hovered !== undefined && (onCell || ghost !== undefined || origins.has(hovered) || selection.targets.has(hovered));

  return (
    <>
      <Stage help={say("keys-grid")} onArrow={moveCursor} onEnter={enter} onEscape={selection.clear}>
        <svg
          ref={picture}
          class={`grid look-${look} ${origins.size > 0 ? "draggable" : ""} ${isHot ? "hot" : ""}`}
          style={{ "--motion": `${motion}ms` }}
          viewBox={gridBox(grid, true)}
          aria-hidden="true"
          data-picture={say("board")}
          onPointerDown={press}
          onPointerMove={drag}
          onPointerUp={release}
          onPointerCancel={() => setGrip(undefined)}
          onPointerLeave={(event) => event.pointerType === "mouse" && setHovered(undefined)}
          onClick={click}
        >
          <Ground grid={grid} margin={marginOf(grid, true)} />
          {[...new Set([...(isPlaced && look !== "marks" ? [] : change.trail), ...lit])].map((cell) => (
            <Tint key={cell} at={place(cell)} kind="trail" />
          ))}
          {[...selection.path, ...(coming.length > 1 ? coming : [])].map((cell, index) => (
            <Tint key={index} at={place(cell)} kind="chosen" />
          ))}
          <Rulers grid={grid} place={place} />
          {motion > 0 &&
            change.taken.map(({ cell, piece, delay }) => (
              <g
                key={`${last} ${cell}`}
                class="taken"
                style={{ "--delay": delay }}
                transform={`translate(${place(cell)})`}
              >
                <Piece look={look} seat={piece.seat ?? 1} symbol={piece.symbol ?? ""} />
              </g>
            ))}
          {pieces.map((cell) => {
            const { seat = 1, symbol, marked } = cells[cell] ?? {};
            return (
              <g key={`${cell} ${symbol}`} data-piece={cell} transform={`translate(${standing(cell)})`}>
                {marked && look === "chessmen" && <circle class="check" r="45" />}
                {origins.has(cell) && mustCapture(grid) && <circle class="forced" r="46" />}
                <g
                  class={`${entrance(cell)} ${marked && look === "stones" ? "dead" : ""}`}
                  style={{ "--fall": `${-place(cell)[1]}px` }}
                >
                  <Piece look={look} seat={seat ?? 1} symbol={symbol ?? ""} />
                  {isPlaced && look !== "marks" && change.trail[0] === cell && (
                    <circle class={`last last-${seat}`} r={look === "counters" ? 33 : 17} />
                  )}
                </g>
                {marked && look === "stones" && <path class="slain" d="M-20-20 20 20M20-20-20 20" />}
              </g>
            );
          })}
          {cells.map(({ move, seat, territory }, cell) => {
            const isTarget = selection.targets.has(cell) || (onMove && move && labels.length === 0);
            const [x, y] = place(cell);
            return (
              <g
                key={cell}
                data-cell={cellName(grid, cell)}
                data-move={onMove && move}
                data-origin={origins.has(cell) || undefined}
                data-target={selection.targets.has(cell) || undefined}
              >
                <Tint at={[x, y]} kind="hit" />
                {isTarget && <circle class={seat ? "target occupied" : "target"} cx={x} cy={y} r={seat ? 44 : 13} />}
                {territory && (
                  <rect class={`territory territory-${territory}`} x={x - 15} y={y - 15} width="30" height="30" />
                )}
              </g>
            );
          })}
          {ghost !== undefined && (
            <g class={pending ? "pending" : "ghost"} transform={`translate(${place(ghost)})`}>
              <Piece look={look} seat={turn} symbol="" />
            </g>
          )}
          <WinningLine grid={grid} place={place} />
          <Labels grid={grid} labels={labels} place={place} />
          <Pointer points={trailOf(grid, hint).map(place)} kind="hint" />
          <Tint at={place(cursor)} kind="cursor" />
        </svg>
      </Stage>
      {onMove && selection.rivals.length > 1 && (
        <Promotion rivals={selection.rivals} seat={turn} onMove={onMove} onClose={selection.clear} />
      )}
    </>
  );
}
