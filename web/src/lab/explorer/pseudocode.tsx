import type { JSX } from "preact";
import { t } from "../../i18n";
import { specName, specOptions } from "../../spec";
import type { Playback } from "./playback";

/** For each algorithm, the line of `code-NAME` that each kind of step belongs to, from 1. */
const LINES = {
  minimax: { enter: 1, leaf: 2, table: 2, subtree: 4, merge: 3, improve: 5, reject: 5, cut: 5, leave: 7, more: 3 },
  alphabeta: { enter: 1, leaf: 2, table: 2, subtree: 4, merge: 3, improve: 5, reject: 5, cut: 7, leave: 8, more: 3 },
  negamax: { enter: 1, leaf: 2, negate: 2, table: 2, subtree: 4, merge: 3, improve: 5, reject: 5, cut: 7, leave: 8 },
  "negamax-plain": { enter: 1, leaf: 2, negate: 2, subtree: 4, merge: 3, improve: 5, reject: 5, leave: 6 },
  negascout: {
    enter: 1,
    leaf: 2,
    negate: 2,
    table: 2,
    merge: 3,
    "null-window": 5,
    "re-search": 6,
    improve: 7,
    reject: 7,
    cut: 8,
    leave: 9,
  },
  mtdf: {
    sides: 1,
    pass: 3,
    enter: 4,
    leaf: 4,
    negate: 4,
    table: 4,
    subtree: 4,
    merge: 4,
    improve: 4,
    reject: 4,
    cut: 4,
    leave: 4,
    bounds: 5,
    result: 6,
  },
  expectimax: { enter: 1, leaf: 2, subtree: 4, improve: 5, reject: 5, leave: 8, more: 3 },
  maxn: { enter: 1, leaf: 2, subtree: 4, improve: 5, reject: 5, leave: 7, more: 3 },
  breadth: { dequeue: 3, generate: 4, merge: 4, cut: 4, leaf: 5, "back-up": 7, more: 2 },
  forcing: { seek: 1, enter: 2, leaf: 3, subtree: 4, cut: 5, leave: 7, more: 4 },
  greedy: { problem: 1, candidates: 1, feasibility: 3, rate: 4, take: 5, stuck: 6, result: 6 },
  rules: {},
  halves: { split: 4, match: 2, combine: 6, result: 7 },
  mcts: { deal: 1, more: 1, select: 2, expand: 3, simulate: 4, backpropagate: 5, visits: 6, result: 6 },
  deals: { deal: 2, mean: 4, result: 5 },
  engine: { iteration: 2, candidates: 4, candidate: 4, result: 5 },
  plain: { candidates: 1, pick: 2, result: 2 },
  backtracking: { birth: 4, arrive: 2, die: 5, "step-back": 6 },
  frontier: { examine: 3, arrive: 4, birth: 6, reroute: 7, die: 8 },
  "least-cost": { examine: 3, birth: 5, reroute: 5, arrive: 6, die: 7, bound: 8 },
  "state-space": { birth: 3, bound: 4, arrive: 5, die: 7, "step-back": 7 },
  "best-bound": { examine: 3, birth: 5, arrive: 6, die: 7, bound: 8 },
} satisfies Record<string, Record<string, number>>;

export type Family = keyof typeof LINES;

/** These generate a state-space tree, whose nodes are live or dead. */
export const STATE_SPACE_FAMILIES: Family[] = ["backtracking", "frontier", "least-cost", "state-space", "best-bound"];

/** A trace tells by its kinds of step what made it, whichever agent was named. Only a maze's solvers look alike. */
export function familyOf({ events, tree }: Playback, agent?: string): Family {
  const kinds = new Set(events.map(({ kind }) => kind));
  if (tree[0]?.cell && agent === "branch-and-bound") return "least-cost";
  if (tree[0]?.cell) return kinds.has("examine") ? "frontier" : "backtracking";
  if (kinds.has("birth")) return kinds.has("examine") ? "best-bound" : "state-space";
  const signs: [string, Family][] = [
    ["pass", "mtdf"],
    ["null-window", "negascout"],
    ["sides", tree.some(({ alpha }) => alpha !== undefined) ? "negamax" : "negamax-plain"],
    ["rule", "rules"],
    ["simulate", "mcts"],
    ["take", "greedy"],
    ["combine", "halves"],
    ["mean", "deals"],
    ["seek", "forcing"],
    ["dequeue", "breadth"],
  ];
  const signed = signs.find(([kind]) => kinds.has(kind));
  if (signed) return signed[1];
  if (!kinds.has("enter")) return kinds.has("iteration") ? "engine" : "plain";
  if (tree.some(({ values }) => values?.length)) return "maxn";
  if (tree.some(({ alpha }) => alpha !== undefined)) return "alphabeta";
  return tree.some(({ role }) => role === "chance") ? "expectimax" : "minimax";
}

function lineAt(playback: Playback, family: Family, step: number): number | undefined {
  const { kind = "", node, moves } = playback.events[step] ?? {};
  if (family === "rules")
    return playback.events.filter((event, index) => event.kind === "rule" && index <= step).length;
  const { role, parent } = playback.tree[node ?? -1] ?? {};
  const line = (LINES[family] as Record<string, number | undefined>)[kind];
  if (kind === "leave" && role === "chance") return family === "maxn" ? 6 : 7;
  // MIN's line follows MAX's.
  if (
    (kind === "improve" || kind === "reject") &&
    role === "min" &&
    ["minimax", "alphabeta", "expectimax"].includes(family)
  )
    return 6;
  if (family === "forcing" && kind === "cut" && role === "min" && moves) return 6;
  const isPiece =
    family === "halves" &&
    kind === "combine" &&
    parent !== undefined &&
    !playback.tree.some((other) => other.parent === node);
  return isPiece ? 3 : line;
}

export function Pseudocode({
  playback,
  family,
  step,
  agent,
}: {
  playback: Playback;
  family: Family;
  step: number;
  agent: string;
}): JSX.Element {
  const { prune, set } = specOptions(agent);
  const lines = t(`code-${family}`, { sign: prune === "strict" ? ">" : "≥" }).split("\n");
  const current = lineAt(playback, family, step);
  const hasFired =
    family === "rules" && playback.events.some(({ kind, moves }, index) => kind === "rule" && moves && index <= step);
  return (
    <ol class="code card" aria-label={t(family === "rules" ? "rule-list" : "pseudocode")}>
      {lines.slice(0, specName(agent) === "rules" && set === "short" ? 2 : undefined).map((line, index) => (
        <li
          key={index}
          aria-current={index + 1 === current ? "step" : undefined}
          style={{ "--indent": line.match(/^·*/)?.[0].length }}
        >
          {line.replace(/^·*/, "")}
          {family === "rules" && current && index < current && (
            <b> {hasFired && index + 1 === current ? `✓ ${t("rule-fires")}` : "✗"}</b>
          )}
        </li>
      ))}
    </ol>
  );
}
