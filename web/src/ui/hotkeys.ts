import { useEffect, useRef } from "preact/hooks";

export type Bindings = Record<string, (() => void) | undefined>;

export const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

/** Page-wide hotkeys, which yield to fields, dialogs and whatever has taken the key already. */
export function useHotkeys(bindings: Bindings): void {
  const latest = useRef(bindings);
  latest.current = bindings;
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const isTaken = (event.target as Element).closest?.(
        "input:not([type=checkbox]), textarea, select, dialog, .scrolls",
      );
      const act = latest.current[event.key];
      if (!act || isTaken || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
