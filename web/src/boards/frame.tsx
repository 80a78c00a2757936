import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { prefersReducedMotion } from "../time";
import { announce } from "../ui/announcer";
import { ARROWS } from "../ui/hotkeys";
import type { Label } from "./props";

/** On a target of fewer pixels than this, a first tap only shows what the move would be. */
export const MIN_TOUCH_TARGET = 26;

interface Props {
  /** How it is used by keyboard. */
  help: string;
  onArrow: (direction: [number, number]) => void;
  onEnter: () => void;
  onEscape?: () => void;
  children: ComponentChildren;
}

/** The frame round a board: one stop for Tab, inside which the arrows move and Enter chooses. */
export function BoardFrame({ help, onArrow, onEnter, onEscape, children }: Props): JSX.Element {
  // The cursor is shown only to those who use it.
  const [usesKeyboard, setUsesKeyboard] = useState(false);
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = ARROWS[event.key];
    const isEnter = event.key === "Enter" || event.key === " ";
    if (event.key === "Escape") onEscape?.();
    if (!(direction || isEnter) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    setUsesKeyboard(true);
    if (direction) onArrow(direction);
    else onEnter();
  };
  return (
    <div
      class={`board-frame drawing ${usesKeyboard ? "keyboard-active" : ""}`}
      role="application"
      aria-label={`${t("board")}. ${help}`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys and Enter
      tabIndex={0}
      onKeyDown={onKeyDown}
      onFocus={() => setUsesKeyboard(true)}
      onPointerDown={() => setUsesKeyboard(false)}
      // A click leaves the focus where it was, so that the arrows still step through the game.
      onMouseDown={(event) => event.preventDefault()}
    >
      {children}
    </div>
  );
}

/** For a button that goes away when it is pressed: a keyboard's focus passes to the board. */
export function withBoardFocus(act: () => void): () => void {
  return () => {
    if (document.activeElement?.matches("button:focus-visible"))
      document.querySelector<HTMLElement>(".board-frame")?.focus();
    act();
  };
}

/** A cursor that goes round a list of moves. */
export function useCyclicCursor<T>(
  choices: T[],
  describe: (choice: T) => string,
): [T | undefined, (direction: [number, number]) => void] {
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
export function animateAlong(element: Element | null | undefined, points: [number, number][], duration: number): void {
  if (points.length < 2 || duration === 0 || prefersReducedMotion()) return;
  const frames = points.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)`, easing: "ease-in-out" }));
  element?.animate(frames, { duration });
}

export function MoveLabel({ label, at: [x, y] }: { label: Label; at: [number, number] }): JSX.Element {
  const width = Math.max(56, Math.min(96, 24 * label.text.length + 14));
  return (
    <g class={`tag ${label.isBest ? "best" : ""}`} transform={`translate(${x} ${y})`}>
      <rect x={-width / 2} y="-27" width={width} height="54" rx="16" />
      <text font-size={Math.min(38, 145 / label.text.length)}>{label.text}</text>
    </g>
  );
}
