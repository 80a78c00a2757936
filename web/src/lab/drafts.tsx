// The trees or the mazes that a student has made. Each is stored as it is changed.

import { mdiUndo } from "@mdi/js";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { loadStored, store } from "../storage";
import { Button, Notice, Select } from "../ui/controls";

const LABEL_LENGTH = 28;

export interface Drafts {
  /** Changes the present text. A change that `continues` the last is undone with it. */
  change: (text: string, continues?: boolean) => void;
  /** Shows another text, such as an example, and keeps the present one. */
  replace: (text: string) => void;
  controls: JSX.Element;
}

export function useDrafts(kind: "tree" | "maze", text: string, show: (text: string) => void): Drafts {
  const name = `lab.${kind}s`;
  const isValid = ({ list }: { list?: unknown }): boolean =>
    Array.isArray(list) && list.every((own) => typeof own === "string");
  // It is read afresh each time, since another tab may have changed it.
  const load = (): string[] => loadStored<{ list: string[] }>(name, isValid)?.list ?? [];
  const state = useRef({ text, isKept: true, earlier: [] as { text: string; wasChanged: boolean }[] }).current;
  state.text = text;
  const go = (next: string, isChange: boolean): void => {
    const others = load().filter((own) => own !== state.text && own !== next);
    if (isChange) state.isKept = store(name, { list: [next, ...others].filter((own) => own.trim()) });
    state.text = next;
    show(next);
  };
  const step = (next: string, isChange: boolean, continues?: boolean): void => {
    if (!continues || !state.earlier.at(-1)?.wasChanged) state.earlier.push({ text: state.text, wasChanged: isChange });
    go(next, isChange);
  };
  const undo = (): void => {
    const last = state.earlier.pop();
    if (last) go(last.text, last.wasChanged);
  };
  const label = (own: string, index: number): string => {
    const rows = own.trim().split("\n");
    return `${index + 1}. ${kind === "maze" ? `${rows.at(-1)?.length}×${rows.length}` : own.slice(0, LABEL_LENGTH)}`;
  };
  const controls = (
    <>
      <Select
        label={t(`own-${kind}s`)}
        value=""
        choices={[["", "–"], ...load().map((own, index): [string, string] => [own, label(own, index)])]}
        onChange={(own) => own && step(own, false)}
      />
      <Button icon={mdiUndo} name={t("undo")} disabled={state.earlier.length === 0} onClick={undo} />
      {!state.isKept && <Notice>{t("draft-not-kept")}</Notice>}
    </>
  );
  return { change: (next, continues) => step(next, true, continues), replace: (next) => step(next, false), controls };
}
