import type { JSX } from "preact";
import type { Analysis, Board, Candidate, GameInfo, PlayReply } from "../api/types";
import type { Label } from "../boards/props";
import { scoreMarker } from "../boards/queries";
import { formatNumber, formatPercent, t } from "../i18n";
import { moveText } from "../play/sentences";

const LISTED = 5;
const LINE_PLIES = 12;

/** For the side to move. Hundredths of a piece are shown as pieces. */
function scoreOf({ value, decided_in }: Candidate, { in_shares }: Analysis, info: GameInfo): string {
  if (value === null) return "";
  if (typeof value === "string") return `${value === "inf" ? "+" : "−"}#${decided_in ? Math.ceil(decided_in / 2) : ""}`;
  if (in_shares) return formatPercent(value);
  const isInHundredths = info.score_unit === "hundredths";
  const size = isInHundredths ? formatNumber(Math.abs(value) / 100, 1) : formatNumber(Math.abs(value));
  return /[1-9]/.test(size) ? (value > 0 ? "+" : "−") + size : size;
}

export function labelsOf(info: GameInfo, analysis: Analysis, board: Board): Label[] {
  // Arrows crowd a board sooner than numbers do.
  const shown = scoreMarker(board) === "arrow" ? analysis.candidates.slice(0, 3) : analysis.candidates;
  return shown
    .map((candidate, rank) => ({ move: candidate.move, text: scoreOf(candidate, analysis, info), isBest: rank === 0 }))
    .filter(({ text }) => text);
}

/** How many moves are worth scoring: on a small board, all of them. */
export function linesFor(board: Board, legal: string[]): number {
  return scoreMarker(board) === "cell" && legal.length <= 24 ? Math.max(legal.length, 1) : LISTED;
}

/** The first of two seats' chance of winning. It is level and faint until the engine has a score. */
export function EvaluationBar({
  view,
  analysis,
  near,
}: {
  view: PlayReply;
  analysis?: Analysis;
  near?: number;
}): JSX.Element {
  const own = analysis?.candidates[0]?.share ?? undefined;
  const share = own === undefined ? view.payoffs?.[0] : analysis?.seat === 1 ? own : 1 - own;
  const label =
    share === undefined ? t("thinking") : t("chance", { seat: view.seats[0] ?? "", share: formatPercent(share) });
  return (
    <div
      class={`evaluation-bar ${near === 2 ? "flipped" : ""} ${share === undefined ? "unknown" : ""}`}
      role="img"
      aria-label={label}
      title={label}
    >
      <div style={{ height: `${100 * (share ?? 0.5)}%` }} />
    </div>
  );
}

interface Props {
  info: GameInfo;
  analysis: Analysis;
  board: Board;
  seats: string[];
  onMove: (move: string) => void;
}

export function Candidates({ info, analysis, board, seats, onMove }: Props): JSX.Element {
  const { candidates, seat, depth, nodes } = analysis;
  const share = candidates[0]?.share ?? null;
  return (
    <>
      {share !== null && (
        <label class="chance">
          {t("chance", { seat: seats[seat - 1] ?? "", share: formatPercent(share) })}
          <progress value={share} />
        </label>
      )}
      <ol class="candidates">
        {candidates.slice(0, LISTED).map((candidate) => (
          <li key={candidate.move}>
            <button type="button" onClick={() => onMove(candidate.move)}>
              <span class="score">{scoreOf(candidate, analysis, info)}</span>
              <b>{moveText(candidate.pv_text[0] ?? "", board)}</b>
              <span class="faint">
                {candidate.pv_text
                  .slice(1, LINE_PLIES)
                  .map((text) => moveText(text, board))
                  .join(" ")}
              </span>
            </button>
          </li>
        ))}
      </ol>
      <small class="faint">{depth ? t("effort-depth", { depth, nodes }) : t("effort", { nodes })}</small>
    </>
  );
}
