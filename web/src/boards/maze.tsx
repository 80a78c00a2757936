import { mdiAlert, mdiBullseye, mdiDiamondStone, mdiFlagCheckered, mdiStairsUp, mdiTimerPlusOutline } from "@mdi/js";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { CELL } from "./props";

export type Coord = [number, number];

/** The items that a cell can hold, by their characters in a maze's text. */
export const ITEMS: Record<string, { name: string; icon: string } | undefined> = {
  E: { name: "exit", icon: mdiFlagCheckered },
  T: { name: "target", icon: mdiBullseye },
  $: { name: "points", icon: mdiDiamondStone },
  "+": { name: "time", icon: mdiTimerPlusOutline },
  "!": { name: "obstacle", icon: mdiAlert },
  "^": { name: "portal", icon: mdiStairsUp },
};

export function middleOf([x, y]: Coord): Coord {
  return [(x + 0.5) * CELL, (y + 0.5) * CELL];
}

export function mazeViewBox(rows: string[]): string {
  return `0 0 ${(rows[0]?.length ?? 1) * CELL} ${rows.length * CELL}`;
}

/** What stands on a cell, drawn round the origin. */
export function MazeItem({ letter }: { letter: string }): JSX.Element {
  const item = ITEMS[letter];
  if (item) return <path class={`thing thing-${item.name}`} d={item.icon} transform="scale(3.4) translate(-12 -12)" />;
  if (letter === "#" || letter === ".")
    return <rect class={letter === "#" ? "walls" : "floor"} x="-50" y="-50" width="100" height="100" />;
  return (
    <g class={letter === "S" ? "thing-start" : "thing-slow"}>
      <rect x="-42" y="-42" width="84" height="84" rx={letter === "S" ? 42 : 14} />
      <text font-size="56">{letter}</text>
    </g>
  );
}

/** A maze. Its children are drawn on the floor, under the items, which make room for them if `isAside`. */
export function MazePicture({
  rows,
  isAside,
  children,
}: {
  rows: string[];
  isAside?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  const [walls, items] = useMemo(() => {
    const found = (pattern: RegExp): { text: string; at: Coord }[] =>
      rows.flatMap((row, y) =>
        [...row.matchAll(pattern)].map((match) => ({ text: match[0], at: [match.index, y] as Coord })),
      );
    const runs = found(/#+/g).map(
      ({ text, at: [x, y] }) => `M${x * CELL} ${y * CELL}h${text.length * CELL}v${CELL}h${-text.length * CELL}z`,
    );
    return [
      runs.join(""),
      found(/[^#. ]/g).map(({ text, at }) => (
        <g key={`${at}`} transform={`translate(${middleOf(at)})${isAside ? " translate(-24 -24) scale(0.55)" : ""}`}>
          <MazeItem letter={text} />
        </g>
      )),
    ] as const;
  }, [rows.join("\n"), isAside]);
  return (
    <g class="maze">
      <rect class="floor" width={(rows[0]?.length ?? 0) * CELL} height={rows.length * CELL} />
      <path class="walls" d={walls} />
      {children}
      {items}
    </g>
  );
}

export function MazePath({ coords, kind }: { coords: Coord[]; kind: string }): JSX.Element {
  return <polyline class={`maze-path ${kind}`} points={coords.map(middleOf).join(" ")} />;
}
