import { useState } from "preact/hooks";

/** The version is in each key, so no release overwrites what a later one has stored. */
const PREFIX = "langkah.1.";

/** What is stored under a name, if it passes the test. */
export function loadStored<T>(name: string, isValid: (stored: Partial<T>) => boolean): T | undefined {
  try {
    const stored = JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
    return stored && isValid(stored) ? stored : undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it could: a browser may forbid storage, or be full. */
export function store(name: string, value: object): boolean {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Calls `onChange` when another tab stores something under a name. Returns a function that unsubscribes. */
export function watchStored(name: string, onChange: () => void): () => void {
  const listen = ({ key }: StorageEvent): void => void (key === PREFIX + name && onChange());
  addEventListener("storage", listen);
  return () => removeEventListener("storage", listen);
}

export function forget(name: string): void {
  localStorage.removeItem(PREFIX + name);
}

/** The rest of each name that begins so. */
export function listStored(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice((PREFIX + start).length));
  } catch {
    return [];
  }
}

/** As `useState`, but it survives a reload. The name must not change while the component is mounted. */
export function useStoredState<T>(name: string, initial: T): [T, (value: T) => void] {
  const isValid = ({ value }: { value?: T }): boolean => value?.constructor === initial?.constructor;
  const [value, setValue] = useState(() => loadStored<{ value: T }>(name, isValid)?.value ?? initial);
  const change = (next: T): void => {
    store(name, { value: next });
    setValue(next);
  };
  return [value, change];
}
