// What the rest of the page reads from a board, whatever its kind. A game's properties are in its `GameInfo`.

import type { Board } from "../api/types";
import { mustCapture } from "./grid/selection";
import { sowingSteps } from "./pits";
import type { Grid } from "./props";

export function gridOf(board: Board): Grid | undefined {
  return board.kind === "grid" ? board : undefined;
}

function movesOnBoard(board: Board): { move?: string | null }[] | undefined {
  switch (board.kind) {
    case "grid":
      return [...board.cells, ...(board.routes ?? [])];
    case "race":
      return board.walks;
    case "tiles":
      return board.offers;
    case "pits":
      return board.sowings;
    case "picture":
      return board.routes;
    case "piles":
      return board.takes;
    default:
      return undefined;
  }
}

/** The legal moves that have no place on the board, such as a pass or a roll. */
export function movesOffBoard(board: Board, legal: string[]): string[] {
  const placed = movesOnBoard(board) ?? [];
  return legal.filter((move) => !placed.some((other) => other.move === move));
}

/** With nothing that only one seat may see. Labels do not say which of them are secret, so all go. */
export function faceDown(board: Board): Board {
  if (board.kind === "labels") return { ...board, rows: board.rows.map((row) => row.map((label) => label && "?")) };
  if (board.kind === "picture") return { kind: "picture", cells: [{ shape: "square", at: [0, 0], label: "?" }] };
  if (board.kind !== "tiles") return board;
  return {
    ...board,
    offers: [],
    hands: board.hands.map(({ tiles, unseen }) => ({ tiles: [], unseen: tiles.length + unseen })),
  };
}

/** Whether it has tiles, which some messages name. */
export function showsTiles(board: Board): boolean {
  return board.kind === "tiles";
}

/** Whether it is drawn from a game's own text, for which the page has no words. */
export function isPlainText(board: Board): boolean {
  return board.kind === "labels" || board.kind === "picture";
}

/** The seat that holds the die, on a board that shows one. */
export function dieHolder(board: Board): number | undefined {
  return board.kind === "race" ? board.seat : undefined;
}

/** The class of a seat's colour, where seats go by their colours. */
export function seatColour(board: Board, seat: number): string | undefined {
  return board.kind === "race" ? `seat-${seat}` : undefined;
}

/** The seat at the bottom, on a board that can be flipped. */
export function nearSeat(board: Board): number | undefined {
  return board.kind === "pits" ? 1 : (gridOf(board)?.near_seat ?? undefined);
}

/** How a score is drawn on a move, on a board that has room for one. */
export function scoreMarker(board: Board): "arrow" | "cell" | undefined {
  if (["pits", "piles", "picture"].includes(board.kind)) return "cell";
  return board.kind === "grid" ? (board.near_seat ? "arrow" : "cell") : undefined;
}

/** What the board shows that the seat to move must answer. */
export function obligation(board: Board): "check" | "capture" | undefined {
  if (board.kind !== "grid") return undefined;
  if (board.look === "chessmen" && board.cells.some(({ marked }) => marked)) return "check";
  return mustCapture(board) ? "capture" : undefined;
}

/** How long a move from this board takes to animate, in steps of one piece's move. */
export function animationSteps(before: Board | undefined, move: string | undefined): number {
  if (before?.kind === "pits") return sowingSteps(before, move);
  const walk = before?.kind === "race" ? before.walks?.find((own) => own.move === move) : undefined;
  const route = before?.kind === "grid" ? before.routes?.find((own) => own.move === move) : undefined;
  return walk ? walk.squares.length / 2 : (route?.cells.length ?? 2) - 1;
}

/** Whether it is shown with the animation of a deal. */
export function isNewlyDealt(board: Board): boolean {
  return board.kind === "tiles" && board.chain.length === 0;
}

/** The cells that have been filled or emptied. */
export function changedCells(board: Board, before: Board | null | undefined): number[] {
  if (board.kind !== "grid" || before?.kind !== "grid") return [];
  return board.cells.flatMap(({ seat }, cell) => (!seat !== !before.cells[cell]?.seat ? [cell] : []));
}
