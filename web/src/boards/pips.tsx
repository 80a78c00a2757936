import type { JSX } from "preact";

/** For each number, its pips' places in a square of three by three. */
const PLACES = ["", "4", "26", "246", "0268", "02468", "023568"];

/** The pips of a die or of half a tile, in a square of 100 round the origin. */
export function Pips({ count }: { count: number }): JSX.Element {
  const pip = (place: number): string =>
    `M${((place % 3) - 1) * 26 - 10} ${(Math.floor(place / 3) - 1) * 26}a10 10 0 1 0 20 0a10 10 0 1 0-20 0`;
  return <path class={`pips pips-${count}`} d={[...(PLACES[count] ?? "")].map(Number).map(pip).join("")} />;
}

export function Die({ face }: { face: number }): JSX.Element {
  return (
    <g class="die">
      <rect x="-50" y="-50" width="100" height="100" rx="20" />
      {face > 0 ? <Pips count={face} /> : <text font-size="64">?</text>}
    </g>
  );
}

/** The face that a move such as `d4` rolls. */
export function faceOf(move: string | null | undefined): number | undefined {
  return move && /^d[1-6]$/.test(move) ? Number(move[1]) : undefined;
}
