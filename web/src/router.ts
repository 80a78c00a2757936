// A link is `#/VERSION/PAGE?KEY=VALUE`. It lives in the fragment, so the server never sees it.

import { useEffect, useState } from "preact/hooks";
import { parseSeed } from "./api/json";
import type { Setup } from "./api/types";

const VERSION = "1";
/** Browsers refuse to rewrite the address many times a second. */
const FLUSH_DELAY_MS = 300;

export type Params = Record<string, string | undefined>;
export type ParamChanges = Record<string, string | number | null | undefined>;

export interface RouteState {
  /** `undefined` for a link of a version that this release does not know. */
  page: string | undefined;
  params: Params;
  /** Counts the navigations, so that the page is remounted at each. */
  navigationId: number;
}

function parseRoute(navigationId: number): RouteState {
  const [, version = VERSION, page = "", query = ""] = /^#\/([^/]+)\/([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return {
    page: version === VERSION ? page : undefined,
    params: Object.fromEntries(new URLSearchParams(query)),
    navigationId,
  };
}

/** A reload may come before the address is rewritten, so the link that is due waits in the tab's storage. */
const DUE_KEY = "langkah.1.link";

function noteDueLink(link: string | undefined): void {
  try {
    if (link) sessionStorage.setItem(DUE_KEY, `${location.hash} ${link}`);
    else sessionStorage.removeItem(DUE_KEY);
  } catch {
    // Without storage, only the last moment's changes are at risk.
  }
}

function restoreDueLink(): void {
  try {
    const [from, link] = sessionStorage.getItem(DUE_KEY)?.split(" ") ?? [];
    if (link && from === location.hash) history.replaceState(null, "", link);
  } catch {
    // As above.
  }
  noteDueLink(undefined);
}

restoreDueLink();
let route = parseRoute(0);
/** The fragment as it was last read or written here. */
let knownHash = location.hash;
let flushTimer: number | undefined;
let onChange = (): void => {};

function definedParams(changes: ParamChanges): Record<string, string> {
  const entries = Object.entries(changes).filter(([, value]) => value !== undefined && value !== null);
  return Object.fromEntries(entries.map(([key, value]) => [key, String(value)]));
}

export function linkTo(page: string, params: ParamChanges = {}): string {
  const query = new URLSearchParams(definedParams(params)).toString();
  return `#/${VERSION}/${page}${query && "?"}${query}`;
}

function flushUrl(): void {
  // If the address has just been changed, its event is still to come, and must find the new link.
  if (flushTimer !== undefined && location.hash === knownHash) {
    history.replaceState(null, "", linkTo(route.page ?? "", route.params));
    knownHash = location.hash;
  }
  clearTimeout(flushTimer);
  noteDueLink(undefined);
  flushTimer = undefined;
}

/** Changes some parameters of the current URL. `undefined` removes one. */
export function updateParams(changes: ParamChanges): void {
  route = { ...route, params: definedParams({ ...route.params, ...changes }) };
  flushTimer ??= setTimeout(flushUrl, FLUSH_DELAY_MS);
  noteDueLink(linkTo(route.page ?? "", route.params));
  onChange();
}

/** The same, as a new entry in the history. */
export function pushParams(changes: ParamChanges): void {
  flushUrl();
  history.pushState(null, "", location.href);
  updateParams(changes);
  flushUrl();
}

function onNavigation(): void {
  noteDueLink(undefined);
  clearTimeout(flushTimer);
  flushTimer = undefined;
  route = parseRoute(route.navigationId + 1);
  knownHash = location.hash;
  onChange();
}

export function navigate(page: string, params: ParamChanges = {}): void {
  flushUrl();
  if (location.hash === linkTo(page, params)) onNavigation();
  else location.hash = linkTo(page, params);
}

export function currentUrl(): string {
  flushUrl();
  return location.href;
}

/** For the app's root alone. */
export function useRoute(): RouteState {
  const [, redraw] = useState({});
  useEffect(() => {
    onChange = () => redraw({});
    // The page that is being left must have its last parameters in the history.
    addEventListener("click", flushUrl, { capture: true });
    addEventListener("hashchange", onNavigation);
    // The address may have changed before anything listened.
    if (location.hash !== knownHash) onNavigation();
  }, []);
  return route;
}

export function parseWholeNumber(text: string | undefined): number | undefined {
  return text && /^\d{1,15}$/.test(text) ? Number(text) : undefined;
}

export function setupToParams({ game, position, moves, seed, recorded, dead, result, seat }: Setup): ParamChanges {
  const list = (words?: string[] | null): string | undefined => words?.join(" ");
  return {
    game,
    position,
    moves: list(moves) || undefined,
    seed: seed || undefined,
    recorded: recorded || undefined,
    dead: list(dead),
    stands: (dead && result) || undefined,
    seat,
  };
}

export function setupFromParams(params: Params, defaultGame: string): Setup {
  const list = (text: string): string[] => text.split(" ").filter(Boolean);
  return {
    game: params.game ?? defaultGame,
    position: params.position ?? null,
    moves: list(params.moves ?? ""),
    seed: parseSeed(params.seed),
    recorded: parseWholeNumber(params.recorded),
    seat: parseWholeNumber(params.seat),
    dead: params.dead === undefined ? undefined : list(params.dead),
    result: params.stands,
  };
}

/** The same game after only so many plies. */
export function truncateSetup(setup: Setup, plies: number): Setup {
  return plies >= setup.moves.length ? setup : { ...setup, moves: setup.moves.slice(0, plies), dead: undefined };
}
