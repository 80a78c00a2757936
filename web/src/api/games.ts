// The engine's list of games. The page knows a game's words and properties only from here.

import { type Language, language } from "../i18n";
import { specName, specOptions } from "../spec";
import { useRequest } from "./index";
import type { Failure, GameInfo, Preset } from "./types";

/** The list is the same for as long as the engine runs, so only the first page waits for it. */
const lists = new Map<Language, GameInfo[]>();

export interface GameList {
  /** Empty until it has come. After a change of language, the other language's until then. */
  games: GameInfo[];
  isLoaded: boolean;
  failure?: Failure;
  retry: () => void;
}

export function useGames(): GameList {
  const { reply, failure, retry } = useRequest("games", lists.has(language()) ? undefined : {});
  if (reply) lists.set(language(), reply.games);
  const games = lists.get(language()) ?? [...lists.values()][0];
  return { games: games ?? [], isLoaded: Boolean(games), failure, retry };
}

function isSameName(one: string, other: string): boolean {
  const fold = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, "");
  return fold(one) === fold(other);
}

/** The named set of options that a spec gives, by that name or one by one. */
export function presetOf({ presets }: GameInfo, spec: string): Preset | undefined {
  const given = specOptions(spec);
  return presets.find((preset) => {
    const isNamed = isSameName(preset.name, specName(spec));
    return Object.entries(specOptions(preset.spec)).every(
      ([name, value]) => (given[name] ?? (isNamed && value)) === value,
    );
  });
}

/** By its name or an alias, spelt in any way that the engine accepts. A preset gives it its title. */
export function findGame(games: GameInfo[], spec: string): GameInfo | undefined {
  const isNamed = (name: string): boolean => isSameName(name, specName(spec));
  const info = games.findLast(({ name, aliases }) => [name, ...aliases].some(isNamed));
  if (!info?.presets.length) return info;
  const defaults = specOptions(info.presets.find(({ name }) => isNamed(name))?.spec ?? "");
  const options = info.options.map((option) => ({ ...option, default: defaults[option.name] ?? option.default }));
  return { ...info, options, title: presetOf(info, spec)?.title ?? info.title };
}

/** Those that have a board. Typed-in trees have a page of their own in the lab. */
export function boardGames(games: GameInfo[]): GameInfo[] {
  return games.filter(({ name }) => name !== "tree");
}

/** The game that a page opens with. A programmer's registry need not have the preferred one. */
export function defaultGame(games: GameInfo[], preferred: string): string {
  return (findGame(games, preferred) ?? boardGames(games)[0])?.name ?? preferred;
}
