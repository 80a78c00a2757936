import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** A few are kept, since an agent may answer before the last move has been read out. */
const KEPT = 4;

let tell = (_: string): void => {};

/** Has a screen reader say something. */
export function announce(words: string): void {
  if (words) tell(words);
}

export function Announcer(): JSX.Element {
  const [said, setSaid] = useState<{ number: number; words: string }[]>([]);
  tell = (words) => setSaid((old) => [...old.slice(1 - KEPT), { number: (old.at(-1)?.number ?? 0) + 1, words }]);
  return (
    <div class="unseen" role="log" aria-live="polite">
      {said.map(({ number, words }) => (
        <p key={number}>{words}</p>
      ))}
    </div>
  );
}
