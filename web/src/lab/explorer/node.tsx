import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Change, Role, TraceNode } from "../../api/types";
import { Thumbnail } from "../../boards/board";
import { Die, faceOf } from "../../boards/pips";
import { dieHolder } from "../../boards/queries";
import { Tile } from "../../boards/tiles/chain";
import { formatNumber, formatValue, formatValues } from "../../i18n";

const BOARD = 76;
const LINE = 15;
const MAX_NAME_LENGTH = 12;
const TILE_PITCH = 21;

/** MAX points up and MIN down, as in the textbooks. Chance is round. */
export const SHAPES: Record<Role | "leaf", string> = {
  max: "M-15-17h30l11 34h-52z",
  min: "M-26-17h52l-11 34h-30z",
  chance: "M-20 0a20 20 0 1 0 40 0a20 20 0 1 0-40 0",
  seat: "M-14-17h28l10 17-10 17h-28l-10-17z",
  leaf: "M-21-15h42v30h-42z",
};

/** The tiles of a node that stands for a part of a hand. */
function tilesOf({ text }: TraceNode): [number, number][] {
  return text.startsWith("[")
    ? [...text.matchAll(/(\d)-(\d)/g)].map((match) => [Number(match[1]), Number(match[2])])
    : [];
}

export function shortened(name: string): string {
  return [...name].length > MAX_NAME_LENGTH ? `${[...name].slice(0, MAX_NAME_LENGTH - 1).join("")}…` : name;
}

export function valueText({ value, bound, values }: Change): string {
  if (values?.length) return `⟨${formatValues(values.map((own) => Number(own.toFixed(2))))}⟩`;
  return `${bound === "lower" ? "≥" : bound === "upper" ? "≤" : ""}${formatValue(value)}`;
}

/** What is written under a node, a line each. */
function remarksOf(node: TraceNode, nodeState: Change, isFinal: boolean): string[] {
  const { alpha, beta, visits, cost, estimate, remarks = [] } = nodeState;
  const named = (name: string, value: number | string | null | undefined): string =>
    formatValue(value) ? `${name}=${formatValue(value)}` : "";
  return [
    `${named("α", alpha)} ${named("β", beta)}`,
    named("n", visits),
    `${named("g", cost)} ${named("h", estimate)}`,
    ...remarks,
    isFinal && node.hidden > 0 ? `+${formatNumber(node.hidden)}` : "",
  ]
    .map((line) => line.trim())
    .filter(Boolean);
}

/** The room that a node needs across, whatever step is shown. */
export function widthOf(node: TraceNode, nodeStates: Change[]): number {
  const words = nodeStates
    .slice(-4)
    .flatMap((nodeState) => [valueText(nodeState), ...remarksOf(node, nodeState, true)]);
  const letters = Math.max(
    ...[...words, captionOf(node), node.given ?? "", node.cell ? node.text : ""].map(({ length }) => length),
  );
  const least = node.board ? BOARD + 14 : node.role ? 66 : 50;
  return Math.max(least, 8.6 * letters + (node.cell ? 58 : 10), TILE_PITCH * tilesOf(node).length + 22);
}

/** How far a node reaches above and below its middle. */
export function halfHeight(node: TraceNode): number {
  return node.board ? BOARD / 2 + 3 : tilesOf(node).length ? 25 : node.role === "chance" || node.cell ? 20 : 17;
}

/** The face of the die that leads to a node. */
function rollOf({ board, odds, move }: TraceNode): number | undefined {
  return (board && dieHolder(board)) || odds ? faceOf(move) : undefined;
}

/** What the sentences call a node, and its odds. A child of a typed-in tree needs no number from 1. */
function captionOf(node: TraceNode): string {
  const { name, leaf, cell, number, text, odds, board } = node;
  if (cell || tilesOf(node).length > 0) return "";
  const isSaid = !name && !leaf && !rollOf(node) && (board || !/^\d+$/.test(text));
  const words = [
    name ? shortened(name) : number && !leaf && `#${number}${isSaid && /^\d|=/.test(text) ? ":" : ""}`,
    isSaid && text,
    odds && `p=${formatValue(odds)}`,
  ];
  return words.filter(Boolean).join(" ");
}

/** A line of text on a patch of background colour, so that no edge runs through it. */
function NodeLabel({ text, kind, y }: { text: string; kind: string; y: number }): JSX.Element {
  return (
    <>
      <rect class="label-background" x="-5" y={y - LINE / 2} width="10" height={LINE} />
      <text class={kind} y={y}>
        {text}
      </text>
    </>
  );
}

interface Props {
  node: TraceNode;
  nodeState?: Change;
  /** Whether it changes no more. */
  isFinal: boolean;
  /** Whether it is near enough for its board to be made out. */
  isClose: boolean;
}

export function NodePicture({ node, nodeState, isFinal, isClose }: Props): JSX.Element {
  const [half, tiles, face, caption] = [halfHeight(node), tilesOf(node), rollOf(node), captionOf(node)];
  const value = (nodeState && valueText(nodeState)) || node.given?.replace("inf", "∞") || "";
  const board = useMemo(() => node.board && <Thumbnail board={node.board} size={BOARD} lit={node.lit} />, [node]);
  const isInside = !node.board && !node.cell && value.length <= 5;
  const lines = [isInside ? "" : value, ...(nodeState ? remarksOf(node, nodeState, isFinal) : [])].filter(Boolean);
  const wide = tiles.length ? (TILE_PITCH * tiles.length) / 2 + 4 : half;
  return (
    <>
      {node.board || tiles.length > 0 ? (
        <rect class="shape" x={-wide} y={-half} width={2 * wide} height={2 * half} rx="5" />
      ) : (
        <path class="shape" d={SHAPES[node.cell ? "chance" : (node.role ?? "leaf")]} />
      )}
      {node.board && isClose && <g transform={`translate(${-BOARD / 2} ${-BOARD / 2})`}>{board}</g>}
      {node.board && node.role && (
        <path class="shape role" d={SHAPES[node.role]} transform={`translate(${-half + 4} ${half - 2}) scale(0.4)`} />
      )}
      {tiles.map((numbers, index) => (
        <g
          key={`${numbers}`}
          transform={`translate(${(index - (tiles.length - 1) / 2) * TILE_PITCH}) scale(0.2) rotate(90)`}
        >
          <Tile numbers={numbers} />
        </g>
      ))}
      {(isInside || node.cell) && (
        <text class={`value ${value.length > 3 ? "long" : ""}`}>{node.cell ? node.number : value}</text>
      )}
      {nodeState?.status === "dead" && <path class="strike" d="M-22-22l12 12M-10-22l-12 12" />}
      {nodeState?.status === "goal" && (
        <rect
          class="goal-ring"
          x={-wide - 5}
          y={-half - 5}
          width={2 * wide + 10}
          height={2 * half + 10}
          rx={node.board ? 8 : half + 5}
        />
      )}
      {face && (
        <g transform={`translate(0 ${-half - 28}) scale(0.19)`}>
          <Die face={face} />
        </g>
      )}
      {caption && <NodeLabel text={caption} kind="edge-label" y={-half - 10} />}
      {node.cell
        ? [node.text, ...lines].map((line, index) => (
            <text key={index} class="remark start" x={half + 7} y={(index - lines.length / 2) * LINE + 2}>
              {line}
            </text>
          ))
        : [...lines, ...(node.leaf ? [`(${node.leaf})`] : [])].map((line, index) => (
            <NodeLabel
              key={index}
              text={line}
              kind={line === value ? "value" : "remark"}
              y={half + 10 + index * LINE}
            />
          ))}
    </>
  );
}
