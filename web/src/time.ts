export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Small enough to read out and to type. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 1e9);
}
