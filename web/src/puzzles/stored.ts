// The mistakes that reviews have found, as the browser stores them: one list for all games.

import { writeJson } from "../api/json";
import type { ReviewedMove, Setup } from "../api/types";
import { truncateSetup } from "../router";
import { loadStored, store } from "../storage";

export interface Puzzle {
  /** The game up to the mistake. */
  setup: Setup;
  /** The mistake, and the better move. */
  mistake: Pick<ReviewedMove, "seat" | "move" | "text" | "best" | "line_text">;
  isSolved?: boolean;
}

const NAME = "puzzles";

function isPuzzle(puzzle: Partial<Puzzle> | null): boolean {
  return (
    typeof puzzle?.setup?.game === "string" &&
    Array.isArray(puzzle.setup.moves) &&
    Array.isArray(puzzle.mistake?.line_text)
  );
}

export function keyOf({ setup }: Puzzle): string {
  return writeJson([setup.game, setup.position ?? null, setup.moves, setup.seed]);
}

export function loadPuzzles(): Puzzle[] {
  return loadStored<{ list: Puzzle[] }>(NAME, ({ list }) => Array.isArray(list))?.list.filter(isPuzzle) ?? [];
}

/** The list is read afresh, since another tab may have changed it. Returns whether it could be stored. */
export function changePuzzles(change: (list: Puzzle[]) => Puzzle[]): boolean {
  return store(NAME, { list: change(loadPuzzles()) });
}

export function puzzleOf(game: Setup, { ply, seat, move, text, best, line_text }: ReviewedMove): Puzzle {
  return { setup: truncateSetup(game, ply - 1), mistake: { seat, move, text, best, line_text } };
}

/** The mistakes and blunders of a game. Where people played against agents, only the people's. */
export function puzzlesOf(game: Setup, moves: ReviewedMove[], players: string[]): Puzzle[] {
  const isOwn = (seat: number): boolean => !players.includes("human") || players[seat - 1] === "human";
  return moves
    .filter(({ grade, seat }) => grade && grade !== "inaccuracy" && isOwn(seat))
    .map((move) => puzzleOf(game, move));
}

export function addPuzzles(added: Puzzle[]): boolean {
  return changePuzzles((list) => {
    const known = new Set(list.map(keyOf));
    return [...list, ...added.filter((puzzle) => !known.has(keyOf(puzzle)))];
  });
}
