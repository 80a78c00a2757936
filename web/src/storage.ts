/** The version is in each key, so no release overwrites what a later one has stored. */
const PREFIX = "langkah.1.";

/** What is stored under a name, if it passes the test. */
export function recall<T>(name: string, isSound: (stored: Partial<T>) => boolean): T | undefined {
  try {
    const stored = JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
    return stored && isSound(stored) ? stored : undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it could: a browser may forbid storage, or be full. */
export function store(name: string, value: object): boolean {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Tells when another tab stores something under a name, until the function that it gives is called. */
export function watch(name: string, onChange: () => void): () => void {
  const listen = ({ key }: StorageEvent): void => void (key === PREFIX + name && onChange());
  addEventListener("storage", listen);
  return () => removeEventListener("storage", listen);
}
