// What follows from the properties that a game states.

import type { GameInfo } from "./api/types";

/** No chance, and nothing hidden. */
export function isDeterministic({ chance, hidden_information }: GameInfo): boolean {
  return !chance && !hidden_information;
}

/** Such a game has numbered pairs of moves, and may be drawn by agreement. An option may change `seats`. */
export function isClassical(info: GameInfo, seats: string[]): boolean {
  return seats.length === 2 && isDeterministic(info);
}

/** Chance acts in the open. */
export function hasDice({ chance, hidden_information }: GameInfo): boolean {
  return chance && !hidden_information;
}

/** Chance gives out what is hidden. */
export function hasDeals({ chance, hidden_information }: GameInfo): boolean {
  return chance && hidden_information;
}

/** Hints, scores and reviews need one. */
export function hasEngine({ agents }: GameInfo): boolean {
  return agents.includes("engine");
}
