// A game in play, as the browser keeps it: one for each kind of game.

import type { AskedEnding, Setup } from "../api/types";
import { go } from "../link";
import { nameIn } from "../spec";
import { recall, store } from "../storage";
import { freshSeed } from "../time";

/** In milliseconds. */
export interface Clock {
  base: number;
  increment: number;
  /** By seat. */
  left: number[];
}

export interface Session {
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
}

export const PERSON = "human";

/** For a browser that stores nothing. */
const inMemory = new Map<string, Session>();

function isSound({ setup, players, clock }: Partial<Session>): boolean {
  const areWords = (list: unknown): boolean => Array.isArray(list) && list.every((word) => typeof word === "string");
  return (
    typeof setup?.game === "string" &&
    areWords(setup.moves) &&
    areWords(players) &&
    (!clock || Array.isArray(clock.left))
  );
}

export function sessionOf(game: string): Session | undefined {
  return inMemory.get(game) ?? recall(`game.${game}`, isSound);
}

/** Whether the game will survive a reload. */
export function isKept({ setup }: Session): boolean {
  return !inMemory.has(nameIn(setup.game));
}

export function keep(session: Session): void {
  const game = nameIn(session.setup.game);
  if (store(`game.${game}`, session)) inMemory.delete(game);
  else inMemory.set(game, session);
}

export function freshSession(start: Setup, players: string[], clock?: Omit<Clock, "left">): Session {
  return {
    setup: start,
    players,
    clock: clock && { ...clock, left: players.map(() => clock.base) },
    given: start.moves.length,
  };
}

export function begin(session: Session): void {
  keep(session);
  go("play", { game: nameIn(session.setup.game) });
}

/** The same players from the same start. Two change seats, and the usual start has new dice or tiles. */
export function rematch({ setup, players, clock, given = 0 }: Session): Session {
  const start = {
    ...setup,
    moves: setup.moves.slice(0, given),
    dead: undefined,
    seed: given > 0 ? setup.seed : freshSeed(),
  };
  return freshSession(start, players.length === 2 ? players.toReversed() : players, clock);
}
