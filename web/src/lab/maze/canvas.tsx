import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { BoardFrame } from "../../boards/frame";
import { type Coord, ITEMS, MazePicture, mazeViewBox } from "../../boards/maze";
import { CELL, pointerPosition } from "../../boards/props";
import { t } from "../../i18n";
import { announce } from "../../ui/announcer";

export function letterName(letter: string): string {
  const plain: Record<string, string | undefined> = { "#": "wall", ".": "floor", S: "start" };
  return t(`thing-${plain[letter] ?? ITEMS[letter]?.name ?? "slow"}`);
}

/** The cells of a straight line after its first, each sharing a side with the one before. */
function cellsTowards([x, y]: Coord, [toX, toY]: Coord): Coord[] {
  const [width, height] = [Math.abs(toX - x), Math.abs(toY - y)];
  const cells: Coord[] = [];
  for (let [across, down] = [0, 0]; across < width || down < height; ) {
    if ((across + 0.5) * height < (down + 0.5) * width) across++;
    else down++;
    cells.push([x + across * Math.sign(toX - x), y + down * Math.sign(toY - y)]);
  }
  return cells;
}

interface Props {
  rows: string[];
  label: string;
  /** Called with each cell that is pressed or dragged over, and whether it is the first of a stroke. */
  onCell?: (coord: Coord, isFirst: boolean) => void;
  children?: ComponentChildren;
}

/** A maze whose cells can be chosen by pointer or by keyboard. */
export function MazeCanvas({ rows, label, onCell, children }: Props): JSX.Element {
  const [[x, y], setCursor] = useState<Coord>([1, 1]);
  const last = useRef<Coord | undefined>(undefined);
  const touch = (event: PointerEvent, isFirst: boolean): void => {
    const coord = pointerPosition(event).map((part) => Math.floor(part / CELL)) as Coord;
    if (!rows[coord[1]]?.[coord[0]] || (!isFirst && !last.current)) return;
    // A quick pointer jumps over cells.
    const cells = isFirst || !last.current ? [coord] : cellsTowards(last.current, coord);
    last.current = coord;
    for (const cell of cells) onCell?.(cell, isFirst);
  };
  const move = ([across, down]: Coord): void => {
    const letter = rows[y + down]?.[x + across];
    if (!letter) return;
    setCursor([x + across, y + down]);
    announce(`${x + across}, ${y + down}: ${letterName(letter)}`);
  };
  const lift = (): void => {
    last.current = undefined;
  };
  const picture = (
    <svg
      class={`maze-canvas drawing ${onCell ? "swiped clickable" : ""}`}
      viewBox={mazeViewBox(rows)}
      role="img"
      aria-label={label}
      data-picture={label}
      onPointerDown={(event) => touch(event, true)}
      onPointerMove={(event) => touch(event, false)}
      onPointerUp={lift}
      onPointerLeave={lift}
    >
      <MazePicture rows={rows} isAside={Boolean(children)}>
        {children}
      </MazePicture>
      {onCell && <rect class="cursor" x={x * CELL} y={y * CELL} width={CELL} height={CELL} />}
    </svg>
  );
  if (!onCell) return picture;
  return (
    <BoardFrame help={t("keys-maze")} onArrow={move} onEnter={() => onCell([x, y], true)}>
      {picture}
    </BoardFrame>
  );
}

/** A node's cell, with its number. A dead one is crossed as well as grey. */
export function NodeCell({
  at: [x, y],
  status,
  number,
}: {
  at: Coord;
  status: string;
  number?: number | null;
}): JSX.Element {
  return (
    <g class={`maze-node ${status}`} transform={`translate(${x * CELL} ${y * CELL})`}>
      <rect x="4" y="4" width="92" height="92" rx="12" />
      {status === "dead" && <path d="M66 12l22 22M88 12 66 34" />}
      <text x="54" y="60" font-size={Math.min(46, 130 / String(number).length)}>
        {number}
      </text>
    </g>
  );
}
