// A run of Q-learning, as the link describes it.

import type { Request } from "../../api";
import { type Params, parseWholeNumber, setupFromParams } from "../../router";

/** The games after which the student looks. */
export const STAGES = [0, 1, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000];

/** The usual value of each setting, and those that are offered. */
export const SETTINGS = {
  rate: { usual: 0.3, choices: [0.01, 0.03, 0.1, 0.3, 0.5, 1] },
  exploration: { usual: 0.3, choices: [0, 0.03, 0.1, 0.3, 0.5, 1] },
  discount: { usual: 0.95, choices: [0.5, 0.8, 0.9, 0.95, 1] },
};

export type Setting = keyof typeof SETTINGS;
export const SETTING_NAMES = Object.keys(SETTINGS) as Setting[];

export function settingOf(params: Params, name: Setting): number {
  return Number(params[name] ?? SETTINGS[name].usual);
}

/** `versus` is a second run, in which one setting differs, as in `rate=0.01`. */
export function paramsOfRival(params: Params): Params | undefined {
  const [name = "", value] = params.versus?.split("=") ?? [];
  return name in SETTINGS ? { ...params, [name]: value } : undefined;
}

export function trainRequest(params: Params): Request<"train"> & { seed: number | string } {
  const { game, seed = 0 } = setupFromParams(params, "tictactoe");
  const options = SETTING_NAMES.map((name) => `${name}=${settingOf(params, name)}`);
  return { game, seed, method: `q-learning:${options.join(",")}`, games: parseWholeNumber(params.games) ?? 0 };
}
