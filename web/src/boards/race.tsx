import { mdiStar } from "@mdi/js";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pawn, Walk } from "../api/types";
import { t } from "../i18n";
import { animateAlong, BoardFrame, MoveLabel, useCyclicCursor } from "./frame";
import { LineArrows } from "./grid/overlays";
import { Die } from "./pips";
import { type BoardProps, CELL, type Race } from "./props";

type Point = [number, number];

/** Each seat has a shape as well as a colour. */
const EMBLEMS = [
  "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0",
  "M0-18 17 12H-17z",
  "M-13-13h26v26h-26z",
  "M0-19 19 0 0 19-19 0z",
];
const YARD = 6 * CELL;

const middle = ([column, row]: Point): Point => [(column + 0.5) * CELL, (row + 0.5) * CELL];
const isSame = (one: Point, other: Point): boolean => one[0] === other[0] && one[1] === other[1];

export function raceViewBox({ size }: Race): string {
  return `-12 -12 ${size * CELL + 24} ${size * CELL + 24}`;
}

export function Token({ seat }: { seat: number }): JSX.Element {
  return (
    <g class={`token seat-${seat}`}>
      <circle r="41" />
      <path d={EMBLEMS[(seat - 1) % EMBLEMS.length]} />
    </g>
  );
}

/** The middle of a seat's corner. */
function yardOf(race: Race, seat: number): Point {
  const [x = 0, y = 0] = race.squares.find((square) => square.ground === "yard" && square.seat === seat)?.at ?? [];
  return [x, y].map((line) => (line < race.size / 2 ? YARD / 2 : race.size * CELL - YARD / 2)) as Point;
}

/** Pawns in a yard are spread out, and those that share a square stand small side by side. */
function pawnPlacement(race: Race, pawn: Pawn): { at: Point; scale: number } {
  const [x, y] = middle(pawn.at);
  if (pawn.progress === 0) return { at: spread(race, pawn.seat, [x, y]), scale: 1.35 };
  const stacked = race.pawns.filter((other) => isSame(other.at, pawn.at));
  if (stacked.length === 1) return { at: [x, y], scale: 1.05 };
  const angle = 2 * Math.PI * (stacked.indexOf(pawn) / stacked.length + 0.625);
  return { at: [x + 25 * Math.cos(angle), y + 25 * Math.sin(angle)], scale: stacked.length > 2 ? 0.62 : 0.75 };
}

function spread(race: Race, seat: number, [x, y]: Point): Point {
  const [across, down] = yardOf(race, seat);
  return [across + 2.6 * (x - across), down + 2.6 * (y - down)];
}

function RaceBackground({ race }: { race: Race }): JSX.Element {
  const [side, centre] = [race.size * CELL, (race.size * CELL) / 2];
  const corners = [0, side - YARD].flatMap((x) => [0, side - YARD].map((y): Point => [x, y]));
  const seats = [...new Set(race.pawns.map((pawn) => pawn.seat))];
  return (
    <>
      <rect class="frame" x="-12" y="-12" width={side + 24} height={side + 24} rx="28" />
      <rect class="square" width={side} height={side} rx="16" />
      {corners.map(([x, y]) => {
        const seat = seats.find((own) => isSame(yardOf(race, own), [x + YARD / 2, y + YARD / 2]));
        return (
          <g key={`${x} ${y}`} class={`seat-${seat ?? "none"}`}>
            <rect class="corner" x={x} y={y} width={YARD} height={YARD} rx="14" />
            {seat && <rect class="square" x={x + 70} y={y + 70} width={YARD - 140} height={YARD - 140} rx="44" />}
          </g>
        );
      })}
      {race.squares.map(({ at, ground, seat }) => {
        const [x, y] = middle(at);
        const kind = `square ${seat ? `owned seat-${seat}` : ""}`;
        if (ground === "yard") {
          const [cx, cy] = spread(race, seat ?? 1, [x, y]);
          return <circle key={`${at}`} class={kind} cx={cx} cy={cy} r="68" />;
        }
        if (ground === "home") {
          const angle = (Math.atan2(y - centre, x - centre) * 180) / Math.PI;
          return (
            <path
              key={`${at}`}
              class={kind}
              d="M0 0 150-150v300z"
              transform={`translate(${centre} ${centre}) rotate(${angle})`}
            />
          );
        }
        const onward = race.squares[race.squares.findIndex((square) => square.at === at) + 1]?.at ?? at;
        return (
          <g key={`${at}`} transform={`translate(${x} ${y})`}>
            <rect class={kind} x="-50" y="-50" width={CELL} height={CELL} />
            {ground === "safe" && <path class="sign" d={mdiStar} transform="scale(3) translate(-12 -12)" />}
            {ground === "track" && seat && (
              <path
                class="sign"
                d="M-26-9H0v-16L28 0 0 25V9h-26z"
                transform={`rotate(${(Math.atan2(onward[1] - at[1], onward[0] - at[0]) * 180) / Math.PI})`}
              />
            )}
          </g>
        );
      })}
    </>
  );
}

/** `dress` may wrap each pawn in more. */
export function RacePicture({
  race,
  renderPawn,
}: {
  race: Race;
  renderPawn?: (pawn: Pawn, token: JSX.Element) => ComponentChildren;
}): JSX.Element {
  return (
    <g class="race">
      <RaceBackground race={race} />
      {race.pawns.map((pawn, index) => {
        const { at, scale } = pawnPlacement(race, pawn);
        const token = <Token seat={pawn.seat} />;
        return (
          <g key={`${index} ${pawn.progress}`} data-pawn={index} transform={`translate(${at})`}>
            <g transform={`scale(${scale})`}>{renderPawn ? renderPawn(pawn, token) : token}</g>
          </g>
        );
      })}
    </g>
  );
}

function animatePawns(picture: Element | null, race: Race, before: Race, walk: Walk, animationMs: number): void {
  const animate = (pawn: Pawn | undefined, from: Point[], duration: number): void =>
    pawn &&
    animateAlong(
      picture?.querySelector(`[data-pawn="${race.pawns.indexOf(pawn)}"]`),
      [...from, pawnPlacement(race, pawn).at],
      duration,
    );
  const end = walk.squares.at(-1) ?? [0, 0];
  const moved = before.pawns.findLast((pawn) => pawn.seat === before.seat && pawn.progress === walk.from);
  if (!moved) return;
  const steps = [pawnPlacement(before, moved).at, ...walk.squares.slice(0, -1).map(middle)];
  const duration = Math.max(animationMs, (animationMs / 2) * steps.length);
  animate(
    race.pawns.find((pawn) => pawn.seat === before.seat && isSame(pawn.at, end)),
    steps,
    duration,
  );
  for (const { seat } of before.pawns.filter((pawn) => isSame(pawn.at, end))) {
    const isSentBack = !race.pawns.some((pawn) => pawn.seat === seat && isSame(pawn.at, end));
    const victim = race.pawns.findLast((pawn) => pawn.seat === seat && pawn.progress === 0);
    if (isSentBack) animate(victim, [middle(end), middle(end)], 2 * duration);
  }
}

export function RaceBoard(props: BoardProps<Race>): JSX.Element {
  const { board: race, before, last, animationMs = 0, pending, hint, labels = [], onMove, onRoll } = props;
  const picture = useRef<SVGSVGElement>(null);
  const walks = onMove ? (race.walks ?? []) : [];
  const [cursor, moveCursor] = useCyclicCursor(walks, ({ move }) => t("pawn-move", { move }));
  const made = before?.walks?.find((walk) => walk.move === last);
  useLayoutEffect(() => {
    if (before && made) animatePawns(picture.current, race, before, made, animationMs);
  }, [race]);
  const landing = (move: string | undefined): Point | undefined => {
    const square = race.walks?.find((walk) => walk.move === move)?.squares.at(-1);
    return square && middle(square);
  };
  const squarePoint = (place: number): Point => {
    const { at = [0, 0], ground, seat } = race.squares[place] ?? {};
    return ground === "yard" ? spread(race, seat ?? 1, middle(at)) : middle(at);
  };
  // A click on a pawn that can move is for that pawn, even if another could land there.
  const isClear = ({ squares }: Walk): boolean =>
    !race.pawns.some(
      ({ seat, progress, at }) =>
        seat === race.seat && `${at}` === `${squares.at(-1)}` && walks.some(({ from }) => from === progress),
    );
  const renderPawn = (pawn: Pawn, token: JSX.Element): JSX.Element => {
    const move = race.walks?.find((walk) => pawn.seat === race.seat && pawn.progress === walk.from)?.move;
    if (!move) return token;
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: the BoardFrame round it handles the keyboard
      <g data-move={onMove && move} onClick={() => onMove?.(move)}>
        <circle class="hit" r="70" />
        {(onMove || move === pending) && <circle class={move === pending ? "pending movable" : "movable"} r="54" />}
        {token}
        {move === hint && <circle class="pointer hint" r="62" />}
        {move === cursor?.move && <circle class="cursor" r="66" />}
      </g>
    );
  };
  return (
    <BoardFrame
      help={t("keys-race")}
      onArrow={moveCursor}
      onEnter={() => (cursor ? onMove?.(cursor.move) : onRoll?.())}
    >
      <svg
        ref={picture}
        viewBox={raceViewBox(race)}
        aria-hidden="true"
        data-picture={t("board")}
        style={{ "--motion": `${animationMs}ms` }}
      >
        <RacePicture race={race} renderPawn={renderPawn} />
        {made?.squares
          .slice(0, -1)
          .map(middle)
          .map(([cx, cy]) => (
            <circle key={`${cx} ${cy}`} class="footstep" cx={cx} cy={cy} r="9" />
          ))}
        {made?.squares
          .slice(-1)
          .map(middle)
          .map(([x, y]) => (
            <rect key="end" class="landed" x={x - 50} y={y - 50} width={CELL} height={CELL} rx="12" />
          ))}
        {walks.filter(isClear).map(({ move }) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: the BoardFrame round it handles the keyboard
          <circle
            key={move}
            class="landing"
            transform={`translate(${landing(move)})`}
            r="30"
            onClick={() => onMove?.(move)}
          />
        ))}
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the BoardFrame round it handles the keyboard */}
        <g
          class={onRoll ? "clickable" : undefined}
          transform={`translate(${yardOf(race, race.seat)}) scale(1.2)`}
          onClick={onRoll}
        >
          {onRoll && <circle class="movable" r="72" />}
          <g
            key={`${race.seat} ${race.die} ${last}`}
            class={race.die && !before?.die && animationMs > 0 ? "rolls" : undefined}
          >
            <Die face={race.die ?? 0} />
          </g>
        </g>
        {props.lit?.map(squarePoint).map(([x, y]) => (
          <rect key={`${x} ${y}`} class="landed" x={x - 50} y={y - 50} width={CELL} height={CELL} rx="12" />
        ))}
        <LineArrows arrows={props.arrows} toPoint={squarePoint} />
        {labels.map((label) => {
          const at = landing(label.move);
          return (
            at && (
              <g key={label.move} transform={`translate(${at}) scale(1.3)`}>
                <MoveLabel label={label} at={[0, 0]} />
              </g>
            )
          );
        })}
      </svg>
    </BoardFrame>
  );
}
