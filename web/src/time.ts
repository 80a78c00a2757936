export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Small enough to read out and to type. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 1e9);
}
