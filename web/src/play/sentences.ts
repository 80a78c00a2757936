import type { AskedEnding, PlayReply } from "../api/types";
import { mustCapture } from "../boards/grid/selection";
import { faceOf } from "../boards/pips";
import { hasMessage, t } from "../i18n";
import { type Position, seatToMove } from "./position";

/** A move as people write it. A few are words. */
export function moveText(text: string): string {
  return hasMessage(`move-${text}`) ? t(`move-${text}`) : text;
}

export function lastMoveSentence({ view, before }: Position): string {
  const last = view.history.at(-1);
  if (!last) return "";
  const seat = view.seats[(last.seat ?? (before && seatToMove(before)) ?? 0) - 1] ?? "";
  if (last.seat === null)
    return faceOf(last.move) ? t("told-roll", { seat, face: faceOf(last.move) ?? 0 }) : t("told-deal");
  if (last.move === "pass") return t(last.phase === "pass" ? "told-no-move" : "told-pass", { seat });
  return last.move === "draw" ? t("told-draw", { seat }) : t("told-move", { seat, move: last.text });
}

export function resultSentence(
  { payoffs, seats, ending: how, tally, board }: PlayReply,
  ending?: AskedEnding,
): string | undefined {
  if (ending === "agreed") return t("result-agreed");
  if (ending) {
    const [id, loser] = "resigned" in ending ? ["result-resigned", ending.resigned] : ["result-time", ending.time];
    const sentence = t(id, { seat: seats[loser - 1] ?? "" });
    return seats.length === 2
      ? `${sentence} ${t("result-win", { seats: seats[2 - loser] ?? "", count: 1 })}`
      : sentence;
  }
  if (!payoffs) return undefined;
  const winners = seats.filter((_, index) => payoffs[index] === Math.max(...payoffs));
  const verdict =
    winners.length === seats.length
      ? t("result-draw")
      : t("result-win", { seats: winners.join(" & "), count: winners.length });
  const detail = how ?? (board.kind === "grid" ? tally?.join(" – ") : undefined);
  return detail ? `${verdict.replace(/\.$/, "")} (${detail}).` : verdict;
}

/** What the game is waiting for. */
export function turnPrompt({ view, before }: Position, awaitsRoll: boolean): string {
  const { board, phase, seats, tally } = view;
  const seat = seats[(seatToMove(view) ?? 0) - 1] ?? "";
  if (phase === "roll" && board.kind === "tiles") {
    const gains = seats.map((_, index) => (tally?.[index] ?? 0) - (before?.tally?.[index] ?? 0));
    const [points, scorers] = [Math.max(...gains), seats.filter((_, index) => gains[index])];
    return points > 0 ? t("due-deal-scored", { seats: scorers.join(" & "), points }) : t("due-deal");
  }
  if (phase === "roll") return t(awaitsRoll ? "due-roll" : "due-rolling", { seat });
  if (phase === "pass") return t("due-pass", { seat });
  if (phase === "count") return t("due-count");
  if (phase !== "person") return t("due-agent", { seat });
  const isCheck = board.kind === "grid" && board.look === "chessmen" && board.cells.some(({ marked }) => marked);
  return t(isCheck ? "due-check" : board.kind === "grid" && mustCapture(board) ? "due-capture" : "due-person", {
    seat,
  });
}
