import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Board, StudyLine, StudyMove } from "../api/types";
import { SeatBadge } from "../boards/badge";
import { faceOf } from "../boards/pips";
import { t } from "../i18n";
import { DICE, StepButtons } from "../play/move-list";
import { moveText } from "../play/sentences";
import { type Path, previous, type Tree } from "./tree";

/** The signs of PGN's glyphs. Any other shows as its number. */
export const GLYPHS: Record<number, string | undefined> = {
  1: "!",
  2: "?",
  3: "!!",
  4: "??",
  5: "!?",
  6: "?!",
  7: "□",
  10: "=",
  13: "∞",
  14: "+=",
  15: "=+",
  16: "±",
  17: "∓",
  18: "+−",
  19: "−+",
  146: "N",
};

/** A larger tree shows only the first move of each variation, but for those that lead to the position. */
const MAX_UNFOLDED = 1500;

interface Props {
  tree: Tree;
  at: Path;
  board: Board;
  seats: string[];
  onGoTo: (at: Path) => void;
  /** More to show after so many plies of the main line. */
  renderExtra: (ply: number) => ComponentChildren;
}

/** Without the commands, such as `[%clk 0:03:00]`, that programs keep in comments. */
function commentOf(comments: string[] = []): JSX.Element | null {
  const text = comments
    .join(" ")
    .replace(/\[%[^\]]*\]/g, "")
    .trim();
  return text ? <span class="comment">{text}</span> : null;
}

/** The moves, with comments among them and each variation indented. */
export function MoveTree({ tree, at, board, seats, onGoTo, renderExtra }: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const shown = list.current?.querySelector<HTMLElement>("[aria-current]");
    list.current?.scrollTo({ top: (shown?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [`${at}`]);

  const button = ({ text, move, number, seat, glyphs = [] }: StudyMove, path: Path, isFirst: boolean): JSX.Element => {
    const [isCurrent, isPaired, face] = [`${path}` === `${at}`, number.endsWith("."), seat === null && faceOf(move)];
    const signs = glyphs.map((glyph) => (glyph > 6 ? " " : "") + (GLYPHS[glyph] ?? `$${glyph}`));
    return (
      <button
        type="button"
        tabIndex={isCurrent || (`${at}` === "0" && `${path}` === "1") ? 0 : -1}
        aria-current={isCurrent || undefined}
        onClick={() => onGoTo(path)}
      >
        {isPaired && (seat === 1 || isFirst) && <span class="number">{number}</span>}
        {!isPaired && seat && <SeatBadge board={board} seat={seat} />}
        {!isPaired && seat && <span class="sr-only">{seats[seat - 1]} </span>}
        {face ? <span class="face">{DICE[face - 1]}</span> : moveText(text, board) + signs.join("")}
        {path.length === 1 && !glyphs.some((glyph) => glyph <= 6) && renderExtra(path[0] ?? 0)}
      </button>
    );
  };
  const variations = (fork: Path): JSX.Element[] =>
    tree.variations(fork).map((line) => (
      <div key={`${line.path}`} class="variation">
        {moves(line)}
      </div>
    ));
  const moves = (line: StudyLine): ComponentChildren[] => {
    const isOpen = tree.size <= MAX_UNFOLDED || line.path.every((part, index) => part === at[index]);
    const parts: ComponentChildren[] = [isOpen && commentOf(line.comments)];
    let isInterrupted = true;
    for (const [ply, move] of line.moves.entries()) {
      parts.push(button(move, [...line.path, ply + 1], isInterrupted));
      if (!isOpen) return [...parts, line.moves.length > 1 && "…"];
      const [comment, others] = [commentOf(move.comments), variations([...line.path, ply])];
      parts.push(comment, others);
      isInterrupted = Boolean(comment) || others.length > 0;
    }
    return [...parts, variations([...line.path, line.moves.length])];
  };
  const [main, next, isAtStart] = [tree.lineOf([0]), tree.next(at), `${at}` === "0"];
  return (
    <section class="moves card" aria-label={t("moves")}>
      <div ref={list} class="move-tree">
        {main && moves(main)}
        {tree.size === 0 && <p class="faint">{t("moves-none")}</p>}
      </div>
      <StepButtons
        onStart={isAtStart ? undefined : () => onGoTo([0])}
        onBack={isAtStart ? undefined : () => onGoTo(previous(at))}
        onForward={next && (() => onGoTo(next))}
        onEnd={next && (() => onGoTo(tree.end(next)))}
      />
    </section>
  );
}
