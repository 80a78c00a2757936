// A maze in Langkah's own text: lines of settings, and then the rows.

import type { Coord } from "../../boards/maze";

const isSetting = (line: string): boolean => line.includes(":");

export function parseRows(text: string): string[] {
  return text.split("\n").filter((line) => line && !isSetting(line));
}

/** Whether it can be drawn on as it is, even if it lacks a start or an exit just now. */
export function isPlain(text: string): boolean {
  const rows = parseRows(text);
  return rows.length > 0 && rows.every((row) => row.length === rows[0]?.length && /^[#.SET2-9!$+^]+$/.test(row));
}

/** A new start takes the place of the old. */
export function painted(text: string, [x, y]: Coord, letter: string): string {
  const paint = (row: string, index: number): string => {
    const kept = letter === "S" ? row.replace("S", ".") : row;
    return index === y ? kept.slice(0, x) + letter + kept.slice(x + 1) : kept;
  };
  return [...text.split("\n").filter(isSetting), ...parseRows(text).map(paint)].join("\n");
}

export function emptyMaze(side: number): string {
  const row = (inside: string): string => `#${inside}#`;
  const floor = ".".repeat(side - 3);
  return [
    "#".repeat(side),
    row(`S${floor}`),
    ...Array.from({ length: side - 4 }, () => row(`${floor}.`)),
    row(`${floor}E`),
    "#".repeat(side),
  ].join("\n");
}
