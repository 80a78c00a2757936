import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

const TICK = 100;
const LOW = 10_000;

interface Props {
  /** The time left, in milliseconds, when it last stopped. */
  left: number;
  /** When it was started, by `performance.now`, if it is running. */
  since?: number;
  /** Called with the time left as each second passes. */
  onSecond: (left: number) => void;
}

export function ClockFace({ left, since, onSecond }: Props): JSX.Element {
  const [, redraw] = useState(0);
  const latestOnSecond = useRef(onSecond);
  latestOnSecond.current = onSecond;
  const now = (): number => Math.max(0, left - (since === undefined ? 0 : performance.now() - since));
  useEffect(() => {
    if (since === undefined) return;
    let shown = Math.ceil(left / 1000);
    const timer = setInterval(() => {
      if (Math.ceil(now() / 1000) === shown) return;
      shown = Math.ceil(now() / 1000);
      redraw(shown);
      latestOnSecond.current(now());
    }, TICK);
    return () => clearInterval(timer);
  }, [left, since]);
  const seconds = Math.ceil(now() / 1000);
  return (
    <span role="timer" class={`clock ${since === undefined ? "" : "running"} ${now() < LOW ? "low" : ""}`}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
