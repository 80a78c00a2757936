import type { JSX } from "preact";
import { CELL, type Grid } from "../props";

function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** Lines across a rectangle, a cell apart. */
function gridLines(columns: number, rows: number, inset: number, first: number): string {
  const [width, height] = [columns * CELL - inset, rows * CELL - inset];
  const places = (count: number): number[] =>
    range(count)
      .slice(first)
      .map((index) => index * CELL + inset);
  return [
    ...places(columns).map((x) => `M${x} ${inset}V${height}`),
    ...places(rows).map((y) => `M${inset} ${y}H${width}`),
  ].join("");
}

function starPoints(size: number): [number, number][] {
  const [edge, middle] = [size >= 13 ? 3 : 2, (size - 1) / 2];
  const lines =
    size < 7 ? [] : size >= 15 && size % 2 === 1 ? [edge, middle, size - 1 - edge] : [edge, size - 1 - edge];
  const points = lines.flatMap((x) => lines.map((y): [number, number] => [x, y]));
  return size % 2 === 1 && size < 15 ? [...points, [middle, middle]] : points;
}

/** The empty board. `margin` is the room round it for its labels. */
export function Background({ grid, margin }: { grid: Grid; margin: number }): JSX.Element {
  const [columns, rows] = [grid.columns.length, grid.rows.length];
  const size = { width: columns * CELL, height: rows * CELL };
  const cells = range(columns * rows).map((cell): [number, number] => [
    (cell % columns) * CELL,
    Math.floor(cell / columns) * CELL,
  ]);
  const frame = (
    <rect
      class="frame"
      x={-margin}
      y={-margin}
      width={size.width + 2 * margin}
      height={size.height + 2 * margin}
      rx={Math.min(margin, 16)}
    />
  );
  switch (grid.look) {
    case "marks":
      return (
        <>
          {frame}
          <path class="lines" d={gridLines(columns, rows, 0, 1)} />
        </>
      );
    case "counters":
      return (
        <>
          {frame}
          <path
            class="holes"
            d={cells.map(([x, y]) => `M${x + 9} ${y + 50}a41 41 0 1 0 82 0a41 41 0 1 0-82 0`).join("")}
          />
        </>
      );
    case "discs":
      return (
        <>
          {frame}
          <rect class="cloth" {...size} />
          <path class="lines" d={gridLines(columns, rows, 0, 1)} />
        </>
      );
    case "stones":
      return (
        <>
          {frame}
          <path class="lines" d={gridLines(columns, rows, CELL / 2, 0)} />
          {starPoints(columns).map(([x, y]) => (
            <circle key={`${x} ${y}`} class="star" cx={(x + 0.5) * CELL} cy={(y + 0.5) * CELL} r="9" />
          ))}
        </>
      );
    case "points": {
      const middle = (cell: number): string => `${cells[cell]?.map((corner) => corner + CELL / 2)}`;
      const lines = grid.lines ?? [];
      return (
        <>
          {frame}
          <path class="lines" d={lines.map((line) => `M${line.map(middle).join("L")}`).join("")} />
          <path class="lines dots" d={[...new Set(lines.flat())].map((cell) => `M${middle(cell)}h0`).join("")} />
        </>
      );
    }
    default: {
      const dark = cells.filter(([x, y]) => ((x + y) / CELL) % 2 === 1);
      return (
        <>
          {margin > 8 && frame}
          <rect class="light" {...size} />
          <path class="dark" d={dark.map(([x, y]) => `M${x} ${y}h100v100h-100z`).join("")} />
        </>
      );
    }
  }
}
