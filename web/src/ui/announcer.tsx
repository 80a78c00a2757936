import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** A few are kept, since an agent may answer before the last move has been read out. */
const MAX_MESSAGES = 4;

let append = (_: string): void => {};

/** Has a screen reader say something. */
export function announce(words: string): void {
  if (words) append(words);
}

export function Announcer(): JSX.Element {
  const [messages, setMessages] = useState<{ number: number; words: string }[]>([]);
  append = (words) =>
    setMessages((old) => [...old.slice(1 - MAX_MESSAGES), { number: (old.at(-1)?.number ?? 0) + 1, words }]);
  return (
    <div class="sr-only" role="log" aria-live="polite">
      {messages.map(({ number, words }) => (
        <p key={number}>{words}</p>
      ))}
    </div>
  );
}
