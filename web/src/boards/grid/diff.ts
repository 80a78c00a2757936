import type { Cell } from "../../api/types";
import type { Grid } from "../props";

/** What a move did, found by setting two boards side by side. */
export interface BoardDiff {
  /** The cell that a piece was put on, or those that it went through. */
  trail: number[];
  /** The path of each piece that moved, by the cell where it ends. */
  paths: Map<number, number[]>;
  /** Pieces that have changed sides where they stand. */
  flipped: Set<number>;
  /** Pieces that have left the board, each with the share of the move that passes before it does. */
  taken: { cell: number; piece: Cell; delay: number }[];
}

export function moveCells(grid: Grid, move: string | undefined): number[] {
  const cell = grid.cells.findIndex((own) => move !== undefined && own.move === move);
  return grid.routes?.find((route) => route.move === move)?.cells ?? (cell < 0 ? [] : [cell]);
}

export function diffBoards(grid: Grid, before: Grid | undefined, last: string | undefined): BoardDiff {
  const diff: BoardDiff = { trail: [], paths: new Map(), flipped: new Set(), taken: [] };
  if (!before || before.cells.length !== grid.cells.length) return diff;
  const trail = moveCells(before, last);
  const [first, end] = [trail[0] ?? -1, trail.at(-1) ?? -1];
  if (trail.length > 1) diff.paths.set(end, trail);
  const arrived = grid.cells.flatMap(({ seat }, cell) =>
    seat && !before.cells[cell]?.seat && cell !== end ? [cell] : [],
  );
  before.cells.forEach((piece, cell) => {
    const now = grid.cells[cell];
    if (!piece.seat || now?.symbol === piece.symbol || (cell === first && trail.length > 1)) return;
    // As a rook does in castling.
    const alongside = arrived.find((other) => grid.cells[other]?.symbol === piece.symbol);
    const hop = trail.findIndex((from, index) => from + (trail[index + 1] ?? Number.NaN) === 2 * cell);
    if (now?.seat && cell !== end) diff.flipped.add(cell);
    else if (alongside !== undefined) diff.paths.set(alongside, [cell, alongside]);
    else diff.taken.push({ cell, piece, delay: hop < 0 ? 0.4 : hop + 0.6 });
  });
  return { ...diff, trail };
}
