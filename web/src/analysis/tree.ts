// Ways through a study's lines. A path is so many plies of the main line, then which variation
// there, so many plies of that, and so on.

import type { StudyLine, StudyMove } from "../api/types";

export type Path = number[];

export class Tree {
  private readonly lines: Map<string, StudyLine>;
  readonly size: number;

  constructor(lines: StudyLine[]) {
    this.lines = new Map(lines.map((line) => [line.path.join(), line]));
    this.size = lines.reduce((sum, { moves }) => sum + moves.length, 0);
  }

  /** The line that a position is on. */
  lineOf(at: Path): StudyLine | undefined {
    return this.lines.get(at.slice(0, -1).join());
  }

  has(at: Path): boolean {
    return at.length % 2 === 1 && pliesOf(at) <= (this.lineOf(at)?.moves.length ?? -1);
  }

  /** The end of the line that a position is on. */
  end(at: Path = [0]): Path {
    return at.with(-1, this.lineOf(at)?.moves.length ?? 0);
  }

  lastMove(at: Path): StudyMove | undefined {
    return this.lineOf(at)?.moves[pliesOf(at) - 1];
  }

  comments(at: Path): string[] {
    return (pliesOf(at) > 0 ? this.lastMove(at)?.comments : this.lineOf(at)?.comments) ?? [];
  }

  /** The other ways to go on from a position. */
  variations(at: Path): StudyLine[] {
    const found: StudyLine[] = [];
    for (let line = this.lines.get(`${at},0`); line; line = this.lines.get(`${at},${found.length}`)) found.push(line);
    return found;
  }

  next(at: Path): Path | undefined {
    return [at.with(-1, pliesOf(at) + 1), [...at, 0, 1]].find((path) => this.has(path));
  }

  movesTo(at: Path): string[] {
    const earlier = at.length > 1 ? this.movesTo(at.slice(0, -2)) : [];
    const own = this.lineOf(at)?.moves.slice(0, pliesOf(at)) ?? [];
    return [...earlier, ...own.map(({ move }) => move)];
  }
}

function pliesOf(at: Path): number {
  return at.at(-1) ?? 0;
}

export function previous(at: Path): Path {
  let path = at.with(-1, Math.max(pliesOf(at) - 1, 0));
  while (path.length > 1 && pliesOf(path) === 0) path = path.slice(0, -2);
  return path;
}
