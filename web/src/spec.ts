// `name:key=value,key=value`, the way to name a game or an agent with its options.

import type { AgentInfo } from "./api/types";
import { hasMessage, t } from "./i18n";

export function specName(spec: string): string {
  return spec.split(":")[0] ?? "";
}

export function specOptions(spec: string): Record<string, string | undefined> {
  const pairs = spec.slice(specName(spec).length + 1).split(",");
  return Object.fromEntries(pairs.filter((pair) => pair.includes("=")).map((pair) => pair.split("=")));
}

/** Two ways to say how strong the engine is, of which a spec may have one. */
export const STRENGTH_OPTIONS = ["level", "elo"];

/** An empty value takes the option out. */
export function withOption(spec: string, key: string, value: string): string {
  const pairs = Object.entries({ ...specOptions(spec), [key]: value }).filter(([, given]) => given);
  return [specName(spec), pairs.map((pair) => pair.join("=")).join(",")].filter(Boolean).join(":");
}

/** What people call an agent, or the maze. One that has no translation goes by its name. */
export function titleOf(spec: string): string {
  return hasMessage(`title-${specName(spec)}`) ? t(`title-${specName(spec)}`) : specName(spec);
}

/** A record may have a person's name in the place of an agent's. */
export function isAgent(player: string): boolean {
  return hasMessage(`title-${specName(player)}`);
}

const MAX_VALUE_LENGTH = 40;

/** A long value, such as a table, is cut short. */
export function optionText(name: string, value = ""): string {
  return `${name}=${value.length > MAX_VALUE_LENGTH ? `${value.slice(0, 12)}…` : value}`;
}

export function playerTitle(spec: string): string {
  const { level, elo, ...rest } = specOptions(spec);
  const options = Object.entries(rest).map((pair) => optionText(...pair));
  const strength = level ? t("level-number", { level }) : elo && t("rating-number", { elo });
  return [strength || titleOf(spec), ...options].join(" · ");
}

/** The engine at a level that a beginner can beat. A programmer's game may have no levels, or no engine. */
export function firstOpponent(agents: AgentInfo[]): string {
  const engine = agents.find(({ name }) => name === "engine");
  if (!engine) return "random";
  return engine.options.some(({ name }) => name === "level") ? "engine:level=3" : "engine";
}
