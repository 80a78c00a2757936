import { useState } from "preact/hooks";
import type { Route } from "../../api/types";
import type { Grid } from "../props";

export interface Selection {
  /** The selected piece's cell, and the landings that have been chosen for it. */
  path: number[];
  /** The cells that can be chosen next. */
  targets: Set<number>;
  /** Moves with the same path, as promotions do. One is to be chosen. */
  ambiguous: Route[];
  /** Returns whether the cell was taken for a step of a move. */
  choose: (cell: number) => boolean;
  clear: () => void;
}

/** Builds one of a grid's routes from the cells that are chosen, a hop at a time. */
export function useSelection(grid: Pick<Grid, "routes">, onMove: ((move: string) => void) | undefined): Selection {
  const [state, setState] = useState({ grid, path: [] as number[] });
  const path = state.grid === grid && onMove ? state.path : [];
  const setPath = (next: number[]): void => setState({ grid, path: next });
  const along = (cells: number[]): Route[] =>
    (onMove ? (grid.routes ?? []) : []).filter((route) => cells.every((cell, index) => route.cells[index] === cell));
  const open = path.length > 0 ? along(path) : [];

  const choose = (cell: number): boolean => {
    const onward = path.length > 0 ? along([...path, cell]) : [];
    // The far end of a long jump will do for all its hops.
    const ending = onward.length > 0 ? onward : open.filter((route) => route.cells.at(-1) === cell && cell !== path[0]);
    const [only] = ending;
    if (only && ending.length === 1) {
      setPath([]);
      onMove?.(only.move);
    } else if (onward.length > 0) setPath([...path, cell]);
    else setPath(along([cell]).length > 0 && cell !== path[0] ? [cell] : []);
    return onward.length > 0 || ending.length === 1;
  };

  return {
    path,
    targets: new Set(open.flatMap((route) => route.cells.slice(path.length, path.length + 1))),
    ambiguous: open.filter((route) => route.cells.length === path.length),
    choose,
    clear: () => setPath([]),
  };
}

/** A draughts move is written with an x if it captures. */
export function mustCapture({ look, routes = [] }: Grid): boolean {
  return (
    (look === "checkers" || look === "points") && routes.length > 0 && routes.every(({ move }) => move.includes("x"))
  );
}
