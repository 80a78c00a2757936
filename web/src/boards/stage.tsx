import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { prefersStillness } from "../time";
import { announce } from "../ui/announcer";
import { ARROWS } from "../ui/keys";
import { say } from "../words";
import type { Label } from "./props";

interface Props {
  /** How it is used by keyboard. */
  help: string;
  onArrow: (way: [number, number]) => void;
  onEnter: () => void;
  onEscape?: () => void;
  children: ComponentChildren;
}

/** The frame round a board: one stop for Tab, inside which the arrows move and Enter chooses. */
export function Stage({ help, onArrow, onEnter, onEscape, children }: Props): JSX.Element {
  // The cursor is shown only to those who use it.
  const [isKeyed, setKeyed] = useState(false);
  const listen = (event: KeyboardEvent): void => {
    const way = ARROWS[event.key];
    const isEnter = event.key === "Enter" || event.key === " ";
    if (event.key === "Escape") onEscape?.();
    if (!(way || isEnter) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    setKeyed(true);
    if (way) onArrow(way);
    else onEnter();
  };
  return (
    <div
      class={`stage drawing ${isKeyed ? "keyed" : ""}`}
      role="application"
      aria-label={`${say("board")}. ${help}`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys and Enter
      tabIndex={0}
      onKeyDown={listen}
      onFocus={() => setKeyed(true)}
      onPointerDown={() => setKeyed(false)}
      // A click leaves the focus where it was, so that the arrows still step through the game.
      onMouseDown={(event) => event.preventDefault()}
    >
      {children}
    </div>
  );
}

/** For a button that goes away when it is pressed: a keyboard's focus passes to the board. */
export function thenToBoard(act: () => void): () => void {
  return () => {
    if (document.activeElement?.matches("button:focus-visible")) document.querySelector<HTMLElement>(".stage")?.focus();
    act();
  };
}

/** A cursor that goes round a list of moves. */
export function useRound<T>(
  choices: T[],
  describe: (choice: T) => string,
): [T | undefined, (way: [number, number]) => void] {
  const [turns, setTurns] = useState(0);
  const at = (index: number): T | undefined => choices.at(index % (choices.length || 1));
  const step = ([across, down]: [number, number]): void => {
    const next = at(turns + across + down);
    setTurns(turns + across + down);
    if (next) announce(describe(next));
  };
  return [at(turns), step];
}

/** Takes an element through some points to where it is drawn, a hop at a time. */
export function travel(element: Element | null | undefined, points: [number, number][], duration: number): void {
  if (points.length < 2 || duration === 0 || prefersStillness()) return;
  const frames = points.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)`, easing: "ease-in-out" }));
  element?.animate(frames, { duration });
}

export function Tag({ label, at: [x, y] }: { label: Label; at: [number, number] }): JSX.Element {
  const width = Math.max(56, Math.min(96, 24 * label.text.length + 14));
  return (
    <g class={`tag ${label.isBest ? "best" : ""}`} transform={`translate(${x} ${y})`}>
      <rect x={-width / 2} y="-27" width={width} height="54" rx="16" />
      <text font-size={Math.min(38, 145 / label.text.length)}>{label.text}</text>
    </g>
  );
}
