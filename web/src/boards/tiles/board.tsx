import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Hand, Offer } from "../../api/types";
import { t } from "../../i18n";
import { BoardFrame, MoveLabel, useCyclicCursor } from "../frame";
import type { BoardProps, Tiles } from "../props";
import { Chain, Tile, tileTransform } from "./chain";

const SIZE = 1000;
const TABLE = { x: 125, y: 150, width: 750, height: 570 };
const SHUFFLED = Array.from({ length: 28 }, (_, index) => index);

/** Where a hand lies: its middle, its turn, the room along it, and the size of its tiles. */
interface Edge {
  at: [number, number];
  angle: number;
  span: number;
  scale: number;
}

const NEAR: Edge = { at: [500, 878], angle: 0, span: 940, scale: 1 };
const LEFT: Edge = { at: [62, 430], angle: 90, span: 500, scale: 0.42 };
const FAR: Edge = { at: [500, 92], angle: 0, span: 700, scale: 0.42 };
const RIGHT: Edge = { at: [938, 430], angle: -90, span: 500, scale: 0.42 };
/** By the number of seats, clockwise from the near one. */
const EDGES: Record<number, Edge[] | undefined> = {
  2: [NEAR, FAR],
  3: [NEAR, LEFT, RIGHT],
  4: [NEAR, LEFT, FAR, RIGHT],
};

const isTile = (one: number[], other: number[]): boolean => one.toSorted().join() === other.toSorted().join();

/** Each tile of a hand, and its place along its edge. A long hand takes two rows. */
function spread({ tiles, unseen }: Hand, { span, scale }: Edge): { numbers?: [number, number]; transform: string }[] {
  const all = [...tiles, ...Array.from({ length: unseen }, () => undefined)];
  const rows = all.length > 13 && scale === 1 ? 2 : 1;
  const perRow = Math.ceil(all.length / rows);
  const pitch = Math.min(118 * (rows > 1 ? 0.55 : scale), span / perRow);
  return all.map((numbers, index) => {
    const [x, y] = [((index % perRow) - (perRow - 1) / 2) * pitch, (Math.floor(index / perRow) - (rows - 1) / 2) * 116];
    return { numbers, transform: `translate(${x} ${y}) scale(${pitch / 112})` };
  });
}

export function TilesBoard(props: BoardProps<Tiles>): JSX.Element {
  const { board, before, seats, turn, near = 1, animationMs = 0, pending, hint, labels = [], onMove } = props;
  const offers = onMove ? (board.offers ?? []) : [];
  const [cursor, moveCursor] = useCyclicCursor(offers, ({ tile }) =>
    t("tile-move", { joins: tile[0], leaves: tile[1] }),
  );
  const [raised, raise] = useState<{ board: Tiles; choices: Offer[] }>();
  const choices = raised?.board === board && onMove ? raised.choices : [];
  const isDealing = board.chain.length === 0 && before?.chain.length !== 0 && animationMs > 0;
  const pointed = (board.offers ?? []).filter((offer) => [hint, pending].includes(offer.move));
  const shown = choices.length > 0 ? choices : pointed.length > 0 ? pointed : cursor ? [cursor] : [];

  const drawHand = (hand: Hand, index: number): JSX.Element => {
    const edge = EDGES[board.hands.length]?.[(index + 1 - near + board.hands.length) % board.hands.length] ?? NEAR;
    const [x, y] = edge.at;
    const name = `${turn === index + 1 ? "▸ " : ""}${seats[index]}`;
    return (
      <g key={index}>
        <text
          class={`seat-name ${turn === index + 1 ? "active" : ""} ${edge === LEFT ? "start" : edge === RIGHT ? "end" : ""}`}
          x={edge === LEFT ? 18 : edge === RIGHT ? SIZE - 18 : x}
          y={edge === NEAR ? 738 : edge === FAR ? 26 : 150}
        >
          {name}
        </text>
        <g transform={`translate(${x} ${y}) rotate(${edge.angle})`}>
          {spread(hand, edge).map(({ numbers, transform }, place) => {
            const own = (board.offers ?? []).filter((offer) => numbers && isTile(offer.tile, numbers));
            const isLive = Boolean(onMove) && own.length > 0;
            const isRaised = own.some((offer) => choices.includes(offer) || pointed.includes(offer));
            const play = (): void => (own.length === 1 ? onMove?.(own[0]?.move ?? "") : raise({ board, choices: own }));
            const label = labels
              .filter(({ move }) => own.some((offer) => offer.move === move))
              .sort((one) => (one.isBest ? -1 : 0))[0];
            return (
              // biome-ignore lint/a11y/noStaticElementInteractions: the BoardFrame round it handles the keyboard
              <g
                key={`${numbers ?? place}`}
                transform={transform}
                data-move={isLive ? own[0]?.move : undefined}
                onClick={isLive ? play : undefined}
              >
                <g
                  class={`held ${isDealing ? "dealt" : ""} ${isLive ? "playable" : onMove && turn === index + 1 ? "idle" : ""} ${isRaised ? "raised" : ""}`}
                  style={{
                    "--order": place * board.hands.length + index,
                    "--from": `${edge === NEAR ? -420 : edge === FAR ? 800 : -1000}px`,
                  }}
                >
                  <g transform="rotate(90)">
                    <Tile numbers={numbers} />
                  </g>
                  {cursor && own.includes(cursor) && (
                    <rect class="cursor" x="-54" y="-104" width="108" height="208" rx="16" />
                  )}
                  {label && <MoveLabel label={label} at={[0, -104]} />}
                </g>
              </g>
            );
          })}
        </g>
      </g>
    );
  };

  return (
    <BoardFrame
      help={t("keys-tiles")}
      onArrow={moveCursor}
      onEnter={() => cursor && onMove?.(cursor.move)}
      onEscape={() => raise(undefined)}
    >
      <svg
        class="tiles"
        viewBox={`0 0 ${SIZE} ${SIZE}`}
        aria-hidden="true"
        data-picture={t("board")}
        style={{ "--motion": `${animationMs}ms` }}
      >
        <rect class="felt" width={SIZE} height={SIZE} rx="20" />
        {isDealing &&
          SHUFFLED.map((index) => (
            <g key={index} transform="translate(500 440) scale(0.45)">
              <g
                class="shuffled"
                style={{
                  "--angle": `${index * 137.5}deg`,
                  "--reach": `${90 * Math.sqrt(index + 1)}px`,
                  "--way": index % 2 ? 1 : -1,
                }}
              >
                <Tile />
              </g>
            </g>
          ))}
        <Chain
          chain={board.chain}
          frame={TABLE}
          least={11}
          newest={animationMs > 0 && board.chain.length !== before?.chain.length ? "newest arrives" : "newest"}
          offers={shown}
          drawOffer={(offer, placement) => (
            // biome-ignore lint/a11y/noStaticElementInteractions: the BoardFrame round it handles the keyboard
            <g
              key={offer.move}
              class={`offer ${offer.move === pending ? "pending" : choices.length + pointed.length === 0 ? "keyboard-only" : ""}`}
              data-offer={choices.length > 0 ? offer.move : undefined}
              transform={tileTransform(placement)}
              onClick={() => onMove?.(offer.move)}
            >
              <Tile numbers={offer.tile} />
            </g>
          )}
        />
        {board.hands.map(drawHand)}
        {board.boneyard > 0 && (
          <text class="seat-name start" x="18" y="738">
            {t("boneyard", { count: board.boneyard })}
          </text>
        )}
        {board.ends.length > 0 && (
          <text class="seat-name end" x={SIZE - 18} y="738">
            {t("open-ends", { ends: board.ends.join(" ") })}
          </text>
        )}
      </svg>
    </BoardFrame>
  );
}
