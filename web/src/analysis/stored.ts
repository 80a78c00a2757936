// Analyses, as the browser stores them: each under a name of its own.

import type { Study, StudyReply } from "../api/types";
import { forget, listStored, loadStored, store } from "../storage";

export interface StoredAnalysis {
  game: string;
  study: Study;
  /** Where hands are hidden, the seat whose view it is. */
  seat?: number;
  title: string;
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
}

const PREFIX = "analysis.";
const TITLE_PLIES = 6;

export function storageName(id: string): string {
  return PREFIX + id;
}

export function loadAnalysis(id: string | undefined): StoredAnalysis | undefined {
  const isValid = ({ game, study, time }: Partial<StoredAnalysis>): boolean =>
    typeof game === "string" && typeof study?.record === "string" && typeof time === "number";
  return id ? loadStored(storageName(id), isValid) : undefined;
}

/** The latest first. */
export function listAnalyses(): (StoredAnalysis & { id: string })[] {
  const load = (id: string): (StoredAnalysis & { id: string })[] => {
    const stored = loadAnalysis(id);
    return stored ? [{ ...stored, id }] : [];
  };
  return listStored(PREFIX)
    .flatMap(load)
    .sort((one, other) => other.time - one.time);
}

/** What a list calls a game. */
export function titleFromTags(names: string[], tags: Record<string, string | undefined>): string {
  const parts = [names.filter(isKnown).join(" – "), tags.Result, tags.Event ?? tags.GameName, tags.Date];
  return parts.filter(isKnown).join(", ");
}

export function isKnown(value: string | undefined): value is string {
  return /[^?*.\s]/.test(value ?? "");
}

/** Returns whether it could be stored. */
export function saveAnalysis(id: string, { study, setup, names, tags, lines }: StudyReply): boolean {
  const opening = lines[0]?.moves.slice(0, TITLE_PLIES).map(({ text }) => text);
  const title = titleFromTags(names, Object.fromEntries(tags)) || opening?.join(" ") || (setup.position ?? "");
  const stored: StoredAnalysis = { game: setup.game, study, seat: setup.seat ?? undefined, title, time: Date.now() };
  return store(storageName(id), stored);
}

export function removeAnalysis(id: string): void {
  forget(storageName(id));
}
