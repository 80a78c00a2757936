import type { JSX } from "preact";

const FOOT = "M-27 38v-5q0-6 6-7h42q6 1 6 7v5z";

/** Each piece's body and the lines on it, in a square of 100 round the origin. */
const SHAPES: Record<string, [string, string] | undefined> = {
  p: ["M-17 27C-15 14-8 10-7-1h-7q-1-6 7-9a13 13 0 1 1 14 0q8 3 7 9h-7C8 10 15 14 17 27z", ""],
  r: ["M-19 27l4-35-7-6v-18h10v7h7v-7h10v7h7v-7h10v18l-7 6 4 35z", "M-14-9h28M-17 19h34"],
  n: [
    "M-19 27C-19 12-5 8-3-5c-5 5-10 4-14 8-3 4-7 6-11 2-5-2-5-7-2-11 6-8 7-17 16-22l-1-10 9 7 4-7 4 8C22-26 27 0 23 27z",
    "M-14-17l1-2M-25-2l1-1M8-22C16-14 18 2 16 18",
  ],
  b: [
    "M-17 27q7-6 8-13h-5v-6h4C-24-2-17-18-3-28a6 6 0 1 1 6 0C17-18 24-2 10 8h4v6h-5q1 7 8 13z",
    "M0-16v14M-7-9h14M-9 8h18",
  ],
  q: [
    "M-20 27l-1-10-10-33a5 5 0 1 1 3-1l13 20-2-28a5 5 0 1 1 4-1L-5-1l3-29a5 5 0 1 1 4 0L5-1l8-25a5 5 0 1 1 4 1L15 3l13-20a5 5 0 1 1 3 1L21 17l-1 10z",
    "M-19 17q19-6 38 0",
  ],
  k: [
    "M-20 27l-1-9C-42-2-26-22-9-11q-1-8 6-12v-6h-7v-6h7v-6h6v6h7v6h-7v6q7 4 6 12C26-22 42-2 21 18l-1 9z",
    "M-19 18q19-6 38 0M-9-10Q-2-3 0 12Q2-3 9-10",
  ],
};

export function Chessman({ letter, isWhite }: { letter: string; isWhite: boolean }): JSX.Element {
  const [body, lines] = SHAPES[letter] ?? [];
  return (
    <g class={`chessman ${isWhite ? "white" : "black"}`} transform="translate(0 2)">
      <path d={body} />
      <path d={FOOT} />
      {lines && <path class="lines" d={lines} />}
    </g>
  );
}
