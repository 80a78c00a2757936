import type { JSX } from "preact";
import type { Change, Role, TraceNode } from "../../api/types";
import { Miniature } from "../../boards/board";
import { Die, faceOf } from "../../boards/pips";
import { Tile } from "../../boards/tiles/chain";
import { count, figure } from "../../words";

const BOARD = 76;
const LINE = 14;
const LONGEST_NAME = 12;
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
  return text.startsWith("[") ? [...text.matchAll(/(\d)-(\d)/g)].map((match) => [Number(match[1]), Number(match[2])]) : [];
}

export function shortened(name: string): string {
  return [...name].length > LONGEST_NAME ? `${[...name].slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

export function valueOf({ value, bound, values }: Change): string {
  if (values?.length) return `⟨${values.map((own) => figure(Number(own.toFixed(2)))).join(", ")}⟩`;
  return `${bound === "lower" ? "≥" : bound === "upper" ? "≤" : ""}${figure(value)}`;
}

/** What is written under a node, a line each. */
function remarksOf(node: TraceNode, standing: Change, isFinal: boolean): string[] {
  const { alpha, beta, visits, cost, estimate, remarks = [] } = standing;
  const named = (name: string, value: number | string | null | undefined): string => (figure(value) ? `${name}=${figure(value)}` : "");
  return [
    `${named("α", alpha)} ${named("β", beta)}`,
    named("n", visits),
    `${named("g", cost)} ${named("h", estimate)}`,
    ...remarks,
    isFinal && node.hidden > 0 ? `+${count(node.hidden)}` : "",
  ]
    .map((line) => line.trim())
    .filter(Boolean);
}

/** The room that a node needs across, whatever step is shown. */
export function widthOf(node: TraceNode, standings: Change[]): number {
  const words = standings.slice(-4).flatMap((standing) => [valueOf(standing), ...remarksOf(node, standing, true)]);
  const longest = Math.max(...[...words, shortened(node.name ?? ""), node.given ?? "", tilesOf(node).length ? "" : node.text].map(({ length }) => length));
  return Math.max(node.board ? BOARD + 12 : node.role ? 66 : 50, 7 * longest + 10, TILE_PITCH * tilesOf(node).length + 22);
}

/** How far a node reaches above and below its middle. */
export function halfHeight(node: TraceNode): number {
  return node.board ? BOARD / 2 + 3 : tilesOf(node).length ? 25 : node.role === "chance" || node.cell ? 20 : 17;
}

/** The move that leads to a node, drawn just above it. */
function Via({ node }: { node: TraceNode }): JSX.Element | null {
  const face = node.board?.kind === "race" || node.odds ? faceOf(node.move) : undefined;
  const isTyped = Boolean(node.name ?? node.leaf) || (!node.board && /^\d+$/.test(node.text) && !node.number);
  const words = [node.name ? shortened(node.name) : face || isTyped || node.cell || tilesOf(node).length ? "" : node.text, figure(node.odds) && `p=${figure(node.odds)}`].filter(Boolean).join(" ");
  return (
    <g transform={`translate(0 ${-halfHeight(node) - 10})`}>
      {face && (
        <g transform="translate(0 -18) scale(0.2)">
          <Die face={face} />
        </g>
      )}
      <text class="via">{words}</text>
    </g>
  );
}

interface Props {
  node: TraceNode;
  standing?: Change;
  /** Whether it changes no more. */
  isFinal: boolean;
  /** Whether it is near enough for its board to be made out. */
  isClose: boolean;
}

export function NodePicture({ node, standing, isFinal, isClose }: Props): JSX.Element {
  const [half, tiles] = [halfHeight(node), tilesOf(node)];
  const value = (standing && valueOf(standing)) || node.given?.replace("inf", "∞") || "";
  const isInside = !node.board && !node.cell && value.length <= 5;
  const lines = [isInside ? "" : value, node.cell ? node.text : "", ...(standing ? remarksOf(node, standing, isFinal) : [])].filter(Boolean);
  const wide = tiles.length ? (TILE_PITCH * tiles.length) / 2 + 4 : half;
  return (
    <>
      {node.board || tiles.length > 0 ? (
        <rect class="shape" x={-wide} y={-half} width={2 * wide} height={2 * half} rx="5" />
      ) : (
        <path class="shape" d={SHAPES[node.cell ? "chance" : (node.role ?? "leaf")]} />
      )}
      {node.board && isClose && (
        <g transform={`translate(${-BOARD / 2} ${-BOARD / 2})`}>
          <Miniature board={node.board} size={BOARD} lit={node.lit} />
        </g>
      )}
      {node.board && node.role && <path class="shape role" d={SHAPES[node.role]} transform={`translate(${-half + 3} ${-half + 1}) scale(0.4)`} />}
      {tiles.map((numbers, index) => (
        <g key={`${numbers}`} transform={`translate(${(index - (tiles.length - 1) / 2) * TILE_PITCH}) scale(0.2) rotate(90)`}>
          <Tile numbers={numbers} />
        </g>
      ))}
      {(isInside || node.cell) && <text class={`value ${value.length > 3 ? "long" : ""}`}>{node.cell ? node.number : value}</text>}
      {standing?.status === "dead" && <path class="strike" d="M10-22l12 12M22-22 10-10" />}
      {standing?.status === "goal" && <rect class="goal-ring" x={-wide - 5} y={-half - 5} width={2 * wide + 10} height={2 * half + 10} rx={node.board ? 8 : half + 5} />}
      <Via node={node} />
      {node.number && !node.name && !node.cell && (
        <text class="number start" x={node.board ? half - 20 : 20} y={-half - (node.board ? 7 : 5)}>
          {node.leaf ? "" : `#${node.number}`}
        </text>
      )}
      {[...lines, ...(node.leaf ? [`(${node.leaf})`] : [])].map((line, index) => (
        <text key={index} class={line === value ? "value under" : "remark"} y={half + 10 + index * LINE}>
          {line}
        </text>
      ))}
    </>
  );
}
