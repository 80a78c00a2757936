/** Workers that have no request. A session's tables are in the worker that last served it, so that one is kept for it. */
export class IdlePool<W extends { session?: string }> {
  /** The most recently used is last. */
  #workers: W[] = [];
  readonly #capacity: number;
  readonly #discard: (worker: W) => void;

  constructor(capacity: number, discard: (worker: W) => void) {
    this.#capacity = capacity;
    this.#discard = discard;
  }

  /** The session's own worker if it is free, or else the one whose tables matter least. */
  take(session: string | undefined): W | undefined {
    const own = this.#workers.findLastIndex((worker) => worker.session === session);
    return own < 0 ? this.#takeSpare() : this.#workers.splice(own, 1)[0];
  }

  put(worker: W): void {
    this.#workers.push(worker);
    const spare = this.#workers.length > this.#capacity && this.#takeSpare();
    if (spare) this.#discard(spare);
  }

  discardUnless(isWanted: (worker: W) => boolean): void {
    for (const worker of this.#workers) if (!isWanted(worker)) this.#discard(worker);
    this.#workers = this.#workers.filter(isWanted);
  }

  /** One that has served no session, or else the least recently used. */
  #takeSpare(): W | undefined {
    const unused = this.#workers.findLastIndex(({ session }) => session === undefined);
    return this.#workers.splice(Math.max(unused, 0), 1)[0];
  }
}
