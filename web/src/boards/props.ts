import type { Arrow, Board } from "../api/types";

export type Grid = Extract<Board, { kind: "grid" }>;
export type Race = Extract<Board, { kind: "race" }>;
export type Tiles = Extract<Board, { kind: "tiles" }>;
export type Pits = Extract<Board, { kind: "pits" }>;
export type Piles = Extract<Board, { kind: "piles" }>;
export type Picture = Extract<Board, { kind: "picture" }>;
export type Labels = Extract<Board, { kind: "labels" }>;

/** A few characters to show on a move. */
export interface Label {
  move: string;
  text: string;
  isBest?: boolean;
}

export interface BoardProps<B> {
  board: B;
  /** What the players call each seat. */
  seats: string[];
  /** The seat to move, from 1. */
  turn?: number;
  /** The board a move ago, and that move. */
  before?: B;
  last?: string;
  /** How long that move takes to show, in milliseconds. */
  animationMs?: number;
  /** The seat, from 1, to put at the bottom. */
  near?: number;
  /** A move that has been chosen, and that the engine has not yet answered. */
  pending?: string;
  hint?: string;
  labels?: Label[];
  /** Cells to draw attention to. */
  lit?: number[];
  /** The moves of a line, to draw. */
  arrows?: Arrow[];
  /** For each cell, from 1 for surely the first seat's to -1 for surely the second's. */
  ownership?: number[];
  onMove?: (move: string) => void;
  /** An empty cell or a column that takes no piece has been chosen. The engine can say why. */
  onIllegal?: (move: string) => void;
  onRoll?: () => void;
  /** Takes the place of moves: any cell can be chosen. */
  onCell?: (cell: number) => void;
}

/** The size of a cell, in a picture's own units. */
export const CELL = 100;

/** Where a pointer is, in those units. */
export function pointerPosition(event: MouseEvent): [number, number] {
  const picture = event.currentTarget as SVGSVGElement;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.getScreenCTM()?.inverse());
  return [x, y];
}
