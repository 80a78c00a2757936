import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { RequestState } from "../api";
import type { PlayReply, ReviewedMove, StudyReply } from "../api/types";
import { t } from "../i18n";
import { addPuzzles, puzzlesOf } from "../puzzles/stored";
import { linkTo } from "../router";
import { Button, ErrorNotice, Notes, Notice, ProgressBar } from "../ui/controls";
import { Review } from "./review";
import { isKnown } from "./stored";
import type { StudyController } from "./study";

interface Props {
  study: StudyController;
  record: StudyReply;
  view: PlayReply;
  review: RequestState<"review">;
  onRetry: (mistake: ReviewedMove) => void;
}

/** A review of the main line, from its progress to its result. */
export function ReviewPanel({ study, record: { setup, players, names }, view, review, onRetry }: Props): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  const { reply, isLoading } = review;
  const puzzles = reply ? puzzlesOf(setup, reply.moves, players) : [];
  const [arePuzzlesKept, setPuzzlesKept] = useState(true);
  useEffect(() => void (puzzles.length > 0 && setPuzzlesKept(addPuzzles(puzzles))), [reply]);
  useEffect(() => void (isLoading && panel.current?.scrollIntoView({ block: "nearest" })), []);
  const named = reply?.players.map((player, seat) =>
    isKnown(names[seat]) ? { ...player, name: `${player.name} (${names[seat]})` } : player,
  );
  const merge = reply?.files?.json;
  return (
    <section ref={panel} class="card below stack review">
      <div class="row spread">
        <h2>{t("review")}</h2>
        {merge && <Button onClick={() => study.edit({ merge })}>{t("review-merge")}</Button>}
      </div>
      {isLoading && <ProgressBar label={t("review")} {...review.progress} />}
      <ErrorNotice failure={review.failure} retry={review.retry} />
      <Notes notes={reply?.notes} />
      {puzzles.length > 0 && (
        <Notice>
          {t(arePuzzlesKept ? "puzzles-added" : "puzzles-not-kept", { count: puzzles.length })}{" "}
          {arePuzzlesKept && <a href={linkTo("puzzles")}>{t("puzzles")}</a>}
        </Notice>
      )}
      {reply && named && (
        <Review
          game={setup}
          board={view.board}
          review={{ ...reply, players: named }}
          seats={view.seats}
          plies={setup.moves.length}
          ply={study.at[0] ?? 0}
          onPly={(ply) => study.goTo([ply])}
          onRetry={onRetry}
        />
      )}
    </section>
  );
}
