// What a link says of a game beyond its moves: who played, and an ending that the board does not show.

import type { AskedEnding } from "../api/types";
import type { ParamChanges, Params } from "../router";

/** `result` is the ending in words, or as a record wrote it. */
export function endingToParams(players: string[], ending?: AskedEnding, result?: string): ParamChanges {
  const code = typeof ending === "object" ? Object.entries(ending).flat().join(" ") : ending;
  return { players: players.join("\n") || undefined, ending: code, result };
}

export function endingFromParams(params: Params): { players: string[]; ending?: AskedEnding } {
  const [kind, seat] = params.ending?.split(" ") ?? [];
  const endings = new Map<string | undefined, AskedEnding>([
    ["agreed", kind as "agreed"],
    ["resigned", { resigned: Number(seat) }],
    ["time", { time: Number(seat) }],
  ]);
  return { players: params.players?.split("\n") ?? [], ending: endings.get(kind) };
}

/** The ending that is written with this `Result` header. */
export function endingFromResult(result = ""): AskedEnding | undefined {
  if (/^(1\/2-1\/2|0|draw)$/i.test(result)) return "agreed";
  const loser = /^(1-0|B\+[RT])/.test(result) ? 2 : /^(0-1|W\+[RT])/.test(result) ? 1 : undefined;
  return loser && (result.includes("+T") ? { time: loser } : { resigned: loser });
}
