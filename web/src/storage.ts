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
