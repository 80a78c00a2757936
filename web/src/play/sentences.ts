import type { AskedEnding, Board, GameInfo, PlayReply } from "../api/types";
import { faceOf } from "../boards/pips";
import { isPlainText, obligation, showsTiles } from "../boards/queries";
import { hasDeals, isClassical } from "../game-properties";
import { hasMessage, t } from "../i18n";
import { type Position, seatToMove } from "./position";

/** A move as people write it. A few are words, unless the game has only its own text. */
export function moveText(text: string, board: Board): string {
  return !isPlainText(board) && hasMessage(`move-${text}`) ? t(`move-${text}`) : text;
}

export function lastMoveSentence(position: Position): string {
  return [lastMove(position), position.view.remark].filter(Boolean).join(" ");
}

function lastMove({ view: { history, seats, board }, before }: Position): string {
  const last = history.at(-1);
  if (!last) return "";
  const seat = seats[(last.seat ?? (before && seatToMove(before)) ?? 0) - 1] ?? "";
  if (last.seat === null) {
    const face = faceOf(last.move);
    if (face) return seat ? t("told-roll", { seat, face }) : t("told-die", { face });
    return showsTiles(board) ? t("told-deal") : t("told-chance", { move: last.text });
  }
  if (last.move === "pass") return t(last.phase === "pass" ? "told-no-move" : "told-pass", { seat });
  if (last.move === "draw" && showsTiles(board)) return t("told-draw", { seat });
  return t("told-move", { seat, move: last.text });
}

export function resultSentence(
  info: GameInfo,
  { payoffs, seats, ending: how, tally, cannot_win }: PlayReply,
  ending?: AskedEnding,
): string | undefined {
  if (ending === "agreed") return t("result-agreed");
  if (ending) {
    const [id, loser] = "resigned" in ending ? ["result-resigned", ending.resigned] : ["result-time", ending.time];
    const sentence = t(id, { seat: seats[loser - 1] ?? "" });
    if ("time" in ending && cannot_win?.includes(3 - loser))
      return `${sentence} ${t("result-cannot-win", { seat: seats[2 - loser] ?? "" })}`;
    return seats.length === 2
      ? `${sentence} ${t("result-win", { seats: seats[2 - loser] ?? "", count: 1 })}`
      : sentence;
  }
  if (!payoffs) return undefined;
  const winners = seats.filter((_, index) => payoffs[index] === Math.max(...payoffs));
  const win = t("result-win", { seats: winners.join(" & "), count: winners.length });
  const alone = payoffs[0] === 1 ? win : t("result-over");
  const verdict = seats.length === 1 ? alone : winners.length === seats.length ? t("result-draw") : win;
  const detail = how ?? (isClassical(info, seats) ? tally?.join(" – ") : undefined);
  return detail ? `${verdict.replace(/\.$/, "")} (${detail}).` : verdict;
}

/** What the game is waiting for. */
export function turnPrompt(info: GameInfo, { view, before }: Position, awaitsRoll: boolean): string {
  const { board, phase, seats, tally } = view;
  const seat = seats[(seatToMove(view) ?? 0) - 1] ?? "";
  if (phase === "roll" && hasDeals(info) && showsTiles(board)) {
    const gains = seats.map((_, index) => (tally?.[index] ?? 0) - (before?.tally?.[index] ?? 0));
    const [points, scorers] = [Math.max(...gains), seats.filter((_, index) => gains[index])];
    return points > 0 ? t("due-deal-scored", { seats: scorers.join(" & "), points }) : t("due-deal");
  }
  if (phase === "roll" && !seat) return t("due-chance");
  if (phase === "roll") return t(awaitsRoll ? "due-roll" : "due-rolling", { seat });
  if (phase === "pass") return t("due-pass", { seat });
  if (phase === "count") return t("due-count");
  if (phase !== "person") return t("due-agent", { seat });
  const due = obligation(board);
  return t(due === "check" ? "due-check" : due === "capture" ? "due-capture" : "due-person", { seat });
}
