// `name:key=value,key=value`, the way to name a game or an agent with its options.

import { canSay, say } from "./words";

export function nameIn(spec: string): string {
  return spec.split(":")[0] ?? "";
}

export function optionsIn(spec: string): Record<string, string | undefined> {
  const pairs = spec.slice(nameIn(spec).length + 1).split(",");
  return Object.fromEntries(pairs.filter((pair) => pair.includes("=")).map((pair) => pair.split("=")));
}

/** An empty value takes the option out. */
export function withOption(spec: string, key: string, value: string): string {
  const pairs = Object.entries({ ...optionsIn(spec), [key]: value }).filter(([, given]) => given);
  return [nameIn(spec), pairs.map((pair) => pair.join("=")).join(",")].filter(Boolean).join(":");
}

/** What people call a game or an agent. One that the page has no words for goes by its name. */
export function titleOf(spec: string): string {
  return canSay(`title-${nameIn(spec)}`) ? say(`title-${nameIn(spec)}`) : nameIn(spec);
}

export function playerTitle(spec: string): string {
  const { level, ...rest } = optionsIn(spec);
  const options = Object.entries(rest).map((pair) => pair.join("="));
  return [level ? say("level-number", { level }) : titleOf(spec), ...options].join(" · ");
}
