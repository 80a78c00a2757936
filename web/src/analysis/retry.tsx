import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { callApi, toFailure } from "../api";
import type { Failure, GameInfo, PlayReply, ReviewedMove } from "../api/types";
import { isDeterministic } from "../game-properties";
import { t } from "../i18n";
import { moveText } from "../play/sentences";
import { truncateSetup } from "../router";
import { Button, ErrorNotice, ProgressBar } from "../ui/controls";

/** A move that gives up less than this of the chance of winning is as good as the best. */
const CLOSE_ENOUGH = 0.04;

async function isAsGood(
  info: GameInfo,
  { setup }: PlayReply,
  mistake: ReviewedMove,
  tried: string,
  signal: AbortSignal,
): Promise<boolean> {
  if (tried === mistake.best || tried === mistake.move) return tried === mistake.best;
  const before = truncateSetup(setup, mistake.ply - 1);
  const shareAfter = async (move: string): Promise<number> => {
    // With dice or hidden hands one search scores every move. Otherwise it may not, so the position after is searched.
    const asked = isDeterministic(info) ? { ...before, moves: [...before.moves, move] } : before;
    const { payoffs } = await callApi("show", asked, signal);
    if (payoffs) return payoffs[mistake.seat - 1] ?? 0;
    const { seat, candidates } = await callApi("analyse", { ...asked, lines: 1, time: "900ms" }, signal);
    const share = (asked === before ? candidates.find((own) => own.move === move) : candidates[0])?.share ?? 0.5;
    return seat === mistake.seat ? share : 1 - share;
  };
  return (await shareAfter(mistake.best)) - (await shareAfter(tried)) < CLOSE_ENOUGH;
}

interface RetryProps {
  info: GameInfo;
  game: PlayReply;
  mistake: ReviewedMove;
  /** The move that was tried in its place. */
  tried?: string;
  isRevealed: boolean;
  onAgain: () => void;
  onReveal: () => void;
  onClose: () => void;
}

export function Retry({ info, game, mistake, tried, isRevealed, onAgain, onReveal, onClose }: RetryProps): JSX.Element {
  const [judged, setJudged] = useState<{ move?: string; isGood?: boolean; failure?: Failure }>({});
  useEffect(() => {
    if (!tried) return;
    const stop = new AbortController();
    isAsGood(info, game, mistake, tried, stop.signal).then(
      (isGood) => setJudged({ move: tried, isGood }),
      (error) => stop.signal.aborted || setJudged({ move: tried, failure: toFailure(error) }),
    );
    return () => stop.abort();
  }, [tried, mistake]);
  const { isGood, failure } = tried && judged.move === tried ? judged : {};
  const isLoading = Boolean(tried) && isGood === undefined && !failure;
  const question = t("retry-question", {
    seat: game.seats[mistake.seat - 1] ?? "",
    move: moveText(mistake.text, game.board),
  });
  const verdict =
    isGood === undefined ? question : t(isGood ? "retry-good" : tried === mistake.move ? "retry-same" : "retry-bad");
  return (
    <section class="card status">
      <p class="prompt" role="status">
        {isRevealed
          ? t("retry-answer", { line: mistake.line_text.map((text) => moveText(text, game.board)).join(" ") })
          : verdict}
      </p>
      {isLoading && <ProgressBar label={t("thinking")} />}
      <ErrorNotice failure={failure} />
      <div class="row">
        {tried && <Button onClick={onAgain}>{t("try-again")}</Button>}
        <Button onClick={onReveal}>{t("retry-reveal")}</Button>
        <Button primary={Boolean(isGood)} onClick={onClose}>
          {t("retry-close")}
        </Button>
      </div>
    </section>
  );
}
