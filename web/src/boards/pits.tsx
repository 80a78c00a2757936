// A board for sowing: two rows of holes, and a store at the end of each.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { prefersReducedMotion } from "../time";
import { BoardFrame, MoveLabel, useCyclicCursor } from "./frame";
import { type BoardProps, CELL, type Pits } from "./props";

const HEIGHT = 310;
const [HOLE, STORE] = [45, 62];
const MAX_DRAWN_SHELLS = 30;
const GOLDEN_ANGLE = 2.39996;
/** In steps of one piece's move: how long a shell takes, and how long a whole move may take. */
const [SHELL_STEPS, MAX_STEPS] = [0.8, 36];

function holesOf({ counts }: Pits): number {
  return counts.length / 2 - 1;
}

function widthOf(pits: Pits): number {
  return (holesOf(pits) + 3) * CELL;
}

export function pitsViewBox(pits: Pits): string {
  return `0 0 ${widthOf(pits)} ${HEIGHT}`;
}

/** The middle of a place, with the seat `near` at the bottom. */
function pointOf(pits: Pits, place: number, near = 1): [number, number] {
  const holes = holesOf(pits);
  const [isNear, hole] = [Math.floor(place / (holes + 1)) === near - 1, place % (holes + 1)];
  const along = (hole + (hole === holes ? 2.2 : 2)) * CELL;
  return [isNear ? along : widthOf(pits) - along, HEIGHT / 2 + (hole === holes ? 0 : isNear ? 54 : -54)];
}

function changesOf(pits: Pits | undefined, move: string | undefined): number[][] {
  return pits?.sowings?.find((sowing) => sowing.move === move)?.steps ?? [];
}

/** How long a move takes to sow, in steps of one piece's move. */
export function sowingSteps(pits: Pits, move: string | undefined): number {
  return Math.min(SHELL_STEPS * changesOf(pits, move).length, MAX_STEPS);
}

function Shells({ count, radius }: { count: number; radius: number }): JSX.Element {
  const drawn = Math.min(count, MAX_DRAWN_SHELLS);
  const shell = (_: unknown, index: number): JSX.Element => (
    <ellipse
      key={index}
      rx="6"
      ry="9"
      transform={`rotate(${(index * GOLDEN_ANGLE * 180) / Math.PI}) translate(${radius - 12 - 7 * (Math.floor(index / 10) % 3)})`}
    />
  );
  return <g class="shells">{Array.from({ length: drawn }, shell)}</g>;
}

export function PitsPicture({ pits, lit = [], near }: { pits: Pits; lit?: number[]; near?: number }): JSX.Element {
  const holes = holesOf(pits);
  return (
    <g class="pits">
      <rect class="frame" width={widthOf(pits)} height={HEIGHT} rx={HEIGHT / 2} />
      {pits.counts.map((count, place) => {
        const [[x, y], hole] = [pointOf(pits, place, near), place % (holes + 1)];
        const radius = hole === holes ? STORE : HOLE;
        return (
          <g key={place} data-place={place} transform={`translate(${x} ${y})`}>
            <circle class={`pit ${lit.includes(place) ? "lit" : ""}`} r={radius} />
            <Shells count={count} radius={radius} />
            <text class="count">{count || ""}</text>
            {hole < holes && (
              <text class="number" y={y > HEIGHT / 2 ? 73 : -73}>
                {hole + 1}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}

/** Plays the last move's changes one by one. Gives those made so far, or nothing once all are, and a way to skip. */
function useSowing({ board, before, last, animationMs = 0 }: BoardProps<Pits>): [number[][] | undefined, () => void] {
  const changes = changesOf(before, last);
  const [progress, setProgress] = useState({ board, made: 1 });
  const made = progress.board === board ? progress.made : 1;
  const isSowing = before && animationMs > 0 && made < changes.length && !prefersReducedMotion();
  useLayoutEffect(() => {
    if (!isSowing) return;
    const [started, each] = [performance.now(), (animationMs * sowingSteps(before, last)) / changes.length];
    const show = (): void => setProgress({ board, made: 1 + Math.floor((performance.now() - started) / each) });
    const timer = setInterval(show, each / 2);
    return () => clearInterval(timer);
  }, [board, isSowing]);
  return [isSowing ? changes.slice(0, made) : undefined, () => setProgress({ board, made: changes.length })];
}

export function PitsBoard(props: BoardProps<Pits>): JSX.Element {
  const { board, before, last, near, hint, pending, labels = [], seats } = props;
  const [made, skip] = useSowing(props);
  const onMove = made ? undefined : props.onMove;
  const counts = made?.reduce((own, [place = 0, count = 0]) => own.with(place, count), before?.counts ?? []);
  const placeOf = (move: string | undefined): number | undefined => changesOf(board, move)[0]?.[0];
  const at = (move: string | undefined): [number, number] => pointOf(board, placeOf(move) ?? 0, near);
  const moves = made ? [] : (board.sowings?.map(({ move }) => move) ?? []);
  const [cursor, moveCursor] = useCyclicCursor(onMove ? moves : [], (move) =>
    t("hole-holds", { hole: move, count: board.counts[placeOf(move) ?? 0] ?? 0 }),
  );
  const lit = made ? made.slice(-1) : changesOf(before, last).slice(0, 1);
  const holes = holesOf(board);
  const spoken = seats.map((seat, side) => {
    const own = board.counts.slice(side * (holes + 1), (side + 1) * (holes + 1));
    return t("side-holds", { seat, holes: own.slice(0, -1).join(", "), store: own.at(-1) ?? 0 });
  });
  const ring = (move: string | undefined, kind: string): JSX.Element | false =>
    moves.includes(move ?? "") && <circle class={kind} cx={at(move)[0]} cy={at(move)[1]} r={HOLE + 2} />;
  return (
    <BoardFrame
      help={[...spoken, t("keys-pits")].join(" ")}
      onArrow={moveCursor}
      onEnter={() => (made ? skip() : cursor && onMove?.(cursor))}
    >
      <svg
        class="unframed"
        viewBox={pitsViewBox(board)}
        aria-hidden="true"
        data-picture={t("board")}
        data-sowing={made?.length}
        onClick={made && skip}
      >
        <PitsPicture
          pits={counts ? { ...board, counts } : board}
          lit={[...lit.map(([place = 0]) => place), ...(made ? [] : (props.lit ?? []))]}
          near={near}
        />
        {onMove &&
          moves.map((move) => (
            // biome-ignore lint/a11y/noStaticElementInteractions: the frame takes the keyboard
            <g key={move} class="sowable" data-move={move} onClick={() => onMove(move)}>
              <rect class="hit" x={at(move)[0] - CELL / 2} y={at(move)[1] - CELL / 2} width={CELL} height={CELL} />
              {ring(move, "rim")}
            </g>
          ))}
        {labels.map(
          (label) =>
            moves.includes(label.move) && (
              <MoveLabel
                key={label.move}
                label={label}
                at={[at(label.move)[0], at(label.move)[1] > HEIGHT / 2 ? HEIGHT - 29 : 29]}
              />
            ),
        )}
        {ring(pending, "chosen")}
        {ring(hint, "pointer hint")}
        {ring(cursor, "cursor")}
      </svg>
    </BoardFrame>
  );
}
