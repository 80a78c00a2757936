// What the lab opens a game with. A game needs no entry here: its agents decide the defaults.

import type { GameInfo } from "../api/types";

interface Sample {
  /** A position that has something to show. */
  position?: string;
  moves?: string;
  /** For the explorer, a search that is small. */
  agent: string;
  /** For a match, agents that are quick and worth comparing. */
  match: string[];
  /** The searches to compare by depth, and how deep. */
  searches: string[];
  deepest: number;
}

const CHOSEN: Record<string, Partial<Sample> | undefined> = {
  tictactoe: { moves: "b2 a1 c3 c1 b1", agent: "alphabeta" },
  connect4: { moves: "4 4 3" },
  othello: { match: ["greedy:by=discs", "greedy:by=edge"] },
  go: { agent: "mcts:simulations=200", match: ["greedy", "random"], deepest: 3 },
  ludo: {
    position: "0,0,9,30/0,0,0,20/0,0,5,54/0,0,0,12 1 4",
    match: ["no-one-left-behind", "hitter", "quick-move", "blocking"].map((by) => `greedy:by=${by}`),
  },
  dominoes: {
    moves: "0-0",
    agent: "divide-and-conquer",
    match: ["first", "greedy", "divide-and-conquer", "random"],
    searches: ["minimax", "alphabeta"],
  },
};

/** `info` is missing for a game that the engine does not have, which it will then say. */
export function sampleOf(info: GameInfo | undefined): Sample {
  const has = (agent: string): boolean => info?.agents.includes(agent) ?? true;
  const others = ["expectimax", "maxn"].filter(has);
  const searches = has("alphabeta") ? ["minimax", "alphabeta", "alphabeta:ordering=on"] : others;
  const search = has("alphabeta") ? "alphabeta" : others[0];
  const shallow = search ? [`${search}:depth=2`] : [];
  return {
    agent: shallow[0] ?? "first",
    match: [...shallow, has("greedy") ? "greedy" : "first"],
    searches: searches.length > 0 ? searches : ["first"],
    deepest: 4,
    ...CHOSEN[info?.name ?? ""],
  };
}
