// The messages between the page and its workers.

export interface Job {
  command: string;
  request: string;
  engine: WebAssembly.Module;
  /** Those that this worker has not been given before. */
  weights: [name: string, bytes: Uint8Array][];
}

export type WorkerMessage =
  | { kind: "progress"; text: string }
  | { kind: "answer"; text: string; memory: number }
  // After either of these the engine has been left in mid-call, and its worker is of no more use.
  | { kind: "missing"; name: string }
  | { kind: "fault"; reason: string };
