import type { JSX } from "preact";
import { CELL, type Grid } from "../props";
import { Background } from "./background";
import { Piece } from "./pieces";

export type CellToPoint = (cell: number) => [number, number];

/** Chequered boards have their labels on the squares. */
export function marginOf({ look, columns, rows }: Grid, isLabelled: boolean): number {
  if (look === "chessmen" || look === "checkers") return 0;
  return isLabelled ? 12 + 3 * Math.max(columns.length, look === "points" ? rows.length : 0) : 6;
}

export function gridViewBox(grid: Grid, isLabelled: boolean): string {
  const margin = marginOf(grid, isLabelled);
  return [-margin, -margin, grid.columns.length * CELL + 2 * margin, grid.rows.length * CELL + 2 * margin].join(" ");
}

/** The middle of each cell. */
export function cellToPoint({ cells, columns }: Grid, isFlipped: boolean): CellToPoint {
  return (cell) => {
    const shown = isFlipped ? cells.length - 1 - cell : cell;
    return [((shown % columns.length) + 0.5) * CELL, (Math.floor(shown / columns.length) + 0.5) * CELL];
  };
}

/** On a board of lines, some cells are only the space between them. */
export function isPoint({ lines }: Grid, cell: number): boolean {
  return lines?.some((line) => line.includes(cell)) ?? true;
}

export function cellName({ cells, columns, rows, look }: Grid, cell: number): string {
  const column = columns[cell % columns.length] ?? "";
  return cells[cell]?.name ?? (look === "checkers" ? "" : column + rows[Math.floor(cell / columns.length)]);
}

export function CellHighlight({ at: [x, y], kind }: { at: [number, number]; kind: string }): JSX.Element {
  return <rect class={kind} x={x - CELL / 2} y={y - CELL / 2} width={CELL} height={CELL} />;
}

export function Coordinates({ grid, toPoint }: { grid: Grid; toPoint: CellToPoint }): JSX.Element {
  const { columns, rows, look, cells } = grid;
  const [margin, height] = [marginOf(grid, true), rows.length * CELL];
  const texts: [string, number, number][] =
    look === "checkers"
      ? cells.map(({ name }, cell) => [name ?? "", toPoint(cell)[0] - 37, toPoint(cell)[1] - 39])
      : [
          ...columns.map((name, index): [string, number, number] =>
            margin
              ? [name, toPoint(index)[0], look === "discs" || look === "marks" ? -margin / 2 : height + margin / 2 - 2]
              : [name, toPoint(index)[0] + 41, height - 11],
          ),
          ...rows.map((name, index): [string, number, number] => {
            const y = toPoint(index * columns.length)[1];
            return margin ? [name, -margin / 2 + 2, y] : [name, 9, y - 38];
          }),
        ];
  return (
    <g class="coordinates" font-size={margin ? 0.62 * margin : 19}>
      {texts.map(
        ([name, x, y]) =>
          name && (
            <text key={`${x} ${y}`} x={x} y={y}>
              {name}
            </text>
          ),
      )}
    </g>
  );
}

/** A stroke through each run of winning cells. */
export function WinningLine({ grid, toPoint }: { grid: Grid; toPoint: CellToPoint }): JSX.Element | null {
  const points = grid.cells.flatMap(({ winning }, cell) => (winning ? [toPoint(cell)] : []));
  const has = (x: number, y: number): boolean => points.some((point) => point[0] === x && point[1] === y);
  const runs = points.flatMap(([x, y]) =>
    [
      [1, 0],
      [0, 1],
      [1, 1],
      [1, -1],
    ].flatMap(([across = 0, down = 0]) => {
      let length = 0;
      while (has(x + length * across * CELL, y + length * down * CELL)) length++;
      return [{ length, path: `M${x} ${y}l${(length - 1) * across * CELL} ${(length - 1) * down * CELL}` }];
    }),
  );
  // Two lines that cross also have short runs between them, which win nothing.
  const longest = Math.max(...runs.map(({ length }) => length));
  const kept = runs.filter(({ length }) => length >= Math.min(longest, grid.look === "counters" ? 4 : longest));
  return kept.length > 0 ? <path class="winning" pathLength={1} d={kept.map(({ path }) => path).join("")} /> : null;
}

/** A position that is only looked at. */
export function GridPicture({ grid, lit = [] }: { grid: Grid; lit?: number[] }): JSX.Element {
  const toPoint = cellToPoint(grid, false);
  return (
    <g class={`grid look-${grid.look}`}>
      <Background grid={grid} margin={marginOf(grid, false)} />
      {lit.map((cell) => (
        <CellHighlight key={cell} at={toPoint(cell)} kind="trail" />
      ))}
      {grid.cells.map(
        ({ seat, symbol }, cell) =>
          seat && (
            <g key={cell} transform={`translate(${toPoint(cell)})`}>
              <Piece look={grid.look} seat={seat} symbol={symbol ?? ""} />
            </g>
          ),
      )}
      <WinningLine grid={grid} toPoint={toPoint} />
    </g>
  );
}
