// A trace, indexed so that any step can be shown without playing those before it.

import type { Change, Step, TraceNode } from "../../api/types";

export interface Trace {
  events: Step[];
  tree: TraceNode[];
}

export interface Counts {
  visited: number;
  cuts: number;
  /** The nodes that have been the E-node. */
  expanded: number;
}

export interface Playback extends Trace {
  /** By node, each step that changes it. */
  histories: { step: number; nodeState: Change }[][];
  /** By step. */
  counts: Counts[];
  /** The step that gives the result. */
  conclusion: number;
}

export function buildPlayback({ events, tree }: Trace): Playback {
  const histories: Playback["histories"] = tree.map(() => []);
  events.forEach(({ changes }, step) => {
    for (const nodeState of changes) histories[nodeState.node]?.push({ step, nodeState });
  });
  const gains = events.map(({ kind }): Counts => ({ visited: 0, cuts: Number(kind === "cut"), expanded: 0 }));
  const gain = (step: number | undefined, name: keyof Counts, amount: number): void => {
    const own = gains[step ?? -1];
    if (own) own[name] += amount;
  };
  histories.forEach((history, node) => {
    if (history[0]?.nodeState.status !== "cut") gain(history[0]?.step, "visited", 1);
    gain(history.at(-1)?.step, "visited", tree[node]?.hidden ?? 0);
    gain(history.at(-1)?.step, "cuts", tree[node]?.hidden_cuts ?? 0);
    gain(history.find(({ nodeState }) => nodeState.status === "expanding")?.step, "expanded", 1);
  });
  const sum: Counts = { visited: 0, cuts: 0, expanded: 0 };
  const counts = gains.map(({ visited, cuts, expanded }) => ({
    ...Object.assign(sum, { visited: sum.visited + visited, cuts: sum.cuts + cuts, expanded: sum.expanded + expanded }),
  }));
  return { events, tree, histories, counts, conclusion: events.findIndex(({ kind }) => kind === "result") };
}

/** A node's state after a step; `undefined` if the search has not reached it. */
export function nodeStateAt(playback: Playback, node: number, step: number): Change | undefined {
  return playback.histories[node]?.findLast((entry) => entry.step <= step)?.nodeState;
}

/** A node and those above it, the nearest first. */
export function pathToRoot({ tree }: Trace, node: number | null | undefined): number[] {
  const nodes: number[] = [];
  for (let at = node; typeof at === "number"; at = tree[at]?.parent) nodes.push(at);
  return nodes;
}

/** The moves from the root to a node. */
export function movesTo(trace: Trace, node: number): string[] {
  return pathToRoot(trace, node)
    .slice(0, -1)
    .map((at) => trace.tree[at]?.move ?? "")
    .reverse();
}

/** The node that a step is about, or else that of the last step which had one. */
export function focusAt({ events }: Playback, step: number): number {
  return events.findLast((event, index) => index <= step && event.node !== null)?.node ?? 0;
}

/** The steps that are worth jumping to: cuts, or in a maze the first step of each retreat. */
export function jumpTargets({ events }: Trace): number[] {
  const isRetreat = (step: number): boolean => events[step]?.kind === "step-back";
  return events.flatMap(({ kind }, step) =>
    kind === "cut" || (isRetreat(step) && !isRetreat(step - 2)) ? [step] : [],
  );
}
