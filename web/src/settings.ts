import { type Language, loadLanguage } from "./i18n";
import { loadStored, store } from "./storage";

export interface Settings {
  language?: Language;
  theme?: "light" | "dark";
  /** The least time that an agent's move takes, in milliseconds. */
  pace?: number;
  rollsByItself?: boolean;
}

export const settings: Settings = loadStored<Settings>("settings", (stored) => typeof stored === "object") ?? {};

export function isDark(): boolean {
  return settings.theme ? settings.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

export async function applySettings(): Promise<void> {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  await loadLanguage(/^id\b/.test(settings.language ?? navigator.language) ? "id" : "en");
}

export function changeSettings(changes: Settings): void {
  store("settings", Object.assign(settings, changes));
}
