// A link is `#/VERSION/PAGE?KEY=VALUE`. It lives in the fragment, so the server never sees it.

import { useEffect, useState } from "preact/hooks";
import { seedIn } from "./api/json";
import type { Setup } from "./api/types";

const VERSION = "1";
/** Browsers refuse to rewrite the address many times a second. */
const REWRITE_DELAY = 300;

export type Keys = Record<string, string | undefined>;
export type Changes = Record<string, string | number | null | undefined>;

export interface Place {
  /** `undefined` for a link of a version that this release does not know. */
  page: string | undefined;
  keys: Keys;
  /** Counts the visits, so that a page starts afresh at each. */
  visit: number;
}

function read(visit: number): Place {
  const [, version = VERSION, page = "", query = ""] = /^#\/([^/]+)\/([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { page: version === VERSION ? page : undefined, keys: Object.fromEntries(new URLSearchParams(query)), visit };
}

let place = read(0);
let rewriting: number | undefined;
let onChange = (): void => {};

function given(changes: Changes): Record<string, string> {
  const entries = Object.entries(changes).filter(([, value]) => value !== undefined && value !== null);
  return Object.fromEntries(entries.map(([key, value]) => [key, String(value)]));
}

export function linkTo(page: string, keys: Changes = {}): string {
  const query = new URLSearchParams(given(keys)).toString();
  return `#/${VERSION}/${page}${query && "?"}${query}`;
}

function rewrite(): void {
  if (rewriting !== undefined) history.replaceState(null, "", linkTo(place.page ?? "", place.keys));
  clearTimeout(rewriting);
  rewriting = undefined;
}

/** Changes some keys of the present link. `undefined` takes one out. */
export function amend(changes: Changes): void {
  place = { ...place, keys: given({ ...place.keys, ...changes }) };
  rewriting ??= setTimeout(rewrite, REWRITE_DELAY);
  onChange();
}

/** The same, as a new entry in the history. */
export function advance(changes: Changes): void {
  rewrite();
  history.pushState(null, "", location.href);
  amend(changes);
  rewrite();
}

function arrive(): void {
  clearTimeout(rewriting);
  rewriting = undefined;
  place = read(place.visit + 1);
  onChange();
}

export function go(page: string, keys: Changes = {}): void {
  rewrite();
  if (location.hash === linkTo(page, keys)) arrive();
  else location.hash = linkTo(page, keys);
}

export function presentLink(): string {
  rewrite();
  return location.href;
}

/** For the app's root alone. */
export function usePlace(): Place {
  const [, redraw] = useState({});
  useEffect(() => {
    onChange = () => redraw({});
    // The page that is being left must have its last keys in the history.
    addEventListener("click", rewrite, { capture: true });
    addEventListener("hashchange", arrive);
  }, []);
  return place;
}

export function wholeNumber(text: string | undefined): number | undefined {
  return text && /^\d{1,15}$/.test(text) ? Number(text) : undefined;
}

export function setupKeys({ game, position, moves, seed, recorded, dead, seat }: Setup): Changes {
  const list = (words?: string[] | null): string | undefined => words?.join(" ");
  return {
    game,
    position,
    moves: list(moves) || undefined,
    seed: seed || undefined,
    recorded: recorded || undefined,
    dead: list(dead),
    seat,
  };
}

export function setupIn(keys: Keys, usualGame: string): Setup {
  const list = (text: string): string[] => text.split(" ").filter(Boolean);
  return {
    game: keys.game ?? usualGame,
    position: keys.position ?? null,
    moves: list(keys.moves ?? ""),
    seed: seedIn(keys.seed),
    recorded: wholeNumber(keys.recorded),
    seat: wholeNumber(keys.seat),
    dead: keys.dead === undefined ? undefined : list(keys.dead),
  };
}

/** The same game after only so many plies. */
export function upTo(setup: Setup, plies: number): Setup {
  return plies >= setup.moves.length ? setup : { ...setup, moves: setup.moves.slice(0, plies), dead: undefined };
}
