// The board of a game that the page has no drawing for: its text, in boxes.

import type { JSX } from "preact";
import { t } from "../i18n";
import { type BoardProps, CELL, type Labels } from "./props";

const FONT_SIZE = 34;
const GAP = 5;
/** So that a board of few boxes is not drawn with huge ones. */
const MIN_BOARD_WIDTH = 5 * CELL;

/** An estimate, since a picture is laid out before it is on the page. Ideographs and emoji are square. */
export function textWidth(text: string, size = FONT_SIZE): number {
  return (
    size *
    [...text].reduce((sum, letter) => sum + (/[ -\u04ff]/.test(letter) && !/[MWmw@%]/.test(letter) ? 0.75 : 1.15), 0)
  );
}

/** Where each column begins, and last where the board ends. A column is as wide as its longest label. */
function columnEdges({ rows }: Labels): number[] {
  const edges = [0];
  for (let column = 0; rows.some((row) => column < row.length); column++) {
    const widest = Math.max(...rows.map((row) => textWidth(row[column] ?? "")));
    edges.push((edges[column] ?? 0) + Math.max(CELL, widest + 4 * GAP));
  }
  return edges;
}

/** With the boxes in its middle. */
function frameOf(board: Labels, minWidth: number): { x: number; y: number; width: number; height: number } {
  const own = columnEdges(board).at(-1) ?? 0;
  const width = Math.max(own, minWidth) + 4 * GAP;
  return { x: (own - width) / 2, y: -2 * GAP, width, height: Math.max(board.rows.length, 1) * CELL + 4 * GAP };
}

export function labelsViewBox(board: Labels, minWidth = CELL): string {
  const { x, y, width, height } = frameOf(board, minWidth);
  return [x, y, width, height].join(" ");
}

export function LabelsPicture({ board, minWidth = CELL }: { board: Labels; minWidth?: number }): JSX.Element {
  const edges = columnEdges(board);
  const box = (label: string, column: number, row: number): JSX.Element => {
    const [left = 0, right = 0] = edges.slice(column);
    return (
      <g key={`${column} ${row}`} class="box" transform={`translate(${left} ${row * CELL})`}>
        <rect x={GAP} y={GAP} width={right - left - 2 * GAP} height={CELL - 2 * GAP} rx="12" />
        <text x={(right - left) / 2} y={CELL / 2}>
          {label}
        </text>
      </g>
    );
  };
  return (
    <g class="labels" font-size={FONT_SIZE}>
      <rect class="frame" {...frameOf(board, minWidth)} rx="8" />
      {board.rows.flatMap((labels, row) => labels.map((label, column) => label && box(label, column, row)))}
    </g>
  );
}

/** It takes no moves: each is a button beside it. It takes the focus when such a button goes away. */
export function LabelsBoard({ board }: Pick<BoardProps<Labels>, "board">): JSX.Element {
  const spoken = board.rows.map((row) => row.map((label) => label || t("cell-empty")).join(", "));
  return (
    <div class="board-frame drawing" tabIndex={-1} role="img" aria-label={[t("board"), ...spoken].join(". ")}>
      <svg viewBox={labelsViewBox(board, MIN_BOARD_WIDTH)} aria-hidden="true" data-picture={t("board")}>
        <LabelsPicture board={board} minWidth={MIN_BOARD_WIDTH} />
      </svg>
    </div>
  );
}
