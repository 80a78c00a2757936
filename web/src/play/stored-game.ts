// A game in play, as the browser stores it: one for each kind of game.

import type { AskedEnding, Setup } from "../api/types";
import { navigate } from "../router";
import { specName } from "../spec";
import { loadStored, store } from "../storage";
import { randomSeed } from "../time";

/** In milliseconds. */
export interface Clock {
  base: number;
  increment: number;
  /** By seat. */
  left: number[];
}

export interface StoredGame {
  setup: Setup;
  players: string[];
  clock?: Clock;
  /** An ending that the board does not show. */
  ending?: AskedEnding;
  /** By ply, a spec that repeats a search which the clock had stopped. */
  searches?: Record<number, string>;
  /** How many of the moves were there before play began. */
  given?: number;
  isOver?: boolean;
  isPaused?: boolean;
  /** The day on which it began, as `YYYY-MM-DD`. */
  date?: string;
}

export const HUMAN = "human";

/** For a browser that stores nothing. */
const inMemory = new Map<string, StoredGame>();

function isValid({ setup, players, clock }: Partial<StoredGame>): boolean {
  const areWords = (list: unknown): boolean => Array.isArray(list) && list.every((word) => typeof word === "string");
  return (
    typeof setup?.game === "string" &&
    areWords(setup.moves) &&
    areWords(players) &&
    (!clock || Array.isArray(clock.left))
  );
}

export function loadGame(game: string): StoredGame | undefined {
  return inMemory.get(game) ?? loadStored(`game.${game}`, isValid);
}

/** Whether the game will survive a reload. */
export function isPersisted({ setup }: StoredGame): boolean {
  return !inMemory.has(specName(setup.game));
}

export function saveGame(storedGame: StoredGame): void {
  const game = specName(storedGame.setup.game);
  if (store(`game.${game}`, storedGame)) inMemory.delete(game);
  else inMemory.set(game, storedGame);
}

export function newStoredGame(start: Setup, players: string[], clock?: Omit<Clock, "left">): StoredGame {
  const now = new Date();
  return {
    date: new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10),
    setup: start,
    players,
    clock: clock && { ...clock, left: players.map(() => clock.base) },
    given: start.moves.length,
  };
}

export function startGame(storedGame: StoredGame): void {
  saveGame(storedGame);
  navigate("play", { game: specName(storedGame.setup.game) });
}

/** The same players from the same start. Two change seats, and the usual start has new dice or tiles. */
export function rematch({ setup, players, clock, given = 0 }: StoredGame): StoredGame {
  const start = {
    ...setup,
    moves: setup.moves.slice(0, given),
    dead: undefined,
    seed: given > 0 ? setup.seed : randomSeed(),
  };
  return newStoredGame(start, players.length === 2 ? players.toReversed() : players, clock);
}
