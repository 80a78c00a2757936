import { mdiChevronLeft, mdiChevronRight } from "@mdi/js";
import type { JSX } from "preact";
import { useRequest } from "../../api";
import type { QUpdate } from "../../api/types";
import { BoardView } from "../../boards/board";
import { formatValue, t } from "../../i18n";
import { parseWholeNumber, updateParams } from "../../router";
import { Button } from "../../ui/controls";

function term(value: number): string {
  const text = formatValue(value).replace("-", "−");
  return text.startsWith("−") ? `(${text})` : text;
}

function Arithmetic({ update }: { update: QUpdate }): JSX.Element {
  const { before, rate, reward, discount, next, after } = update;
  const [target, sum] =
    next === null ? ["r", term(reward)] : ["r + γ × Q′", `${term(reward)} + ${term(discount)} × ${term(next)}`];
  return (
    <div class="arithmetic">
      <p>{`Q ← Q + α × (${target} − Q)`}</p>
      <p>{`= ${term(before)} + ${term(rate)} × (${sum} − ${term(before)})`}</p>
      <p>
        = <strong>{formatValue(after).replace("-", "−")}</strong>
      </p>
    </div>
  );
}

/** One of the updates of the last game. At first it is the last, which has the reward. */
export function Update({ game, updates, number }: { game: string; updates: QUpdate[]; number?: string }): JSX.Element {
  const place = Math.min(parseWholeNumber(number) || updates.length, updates.length);
  const update = updates[place - 1];
  const view = useRequest("show", update && { game, seed: update.seed, moves: update.moves }).latest;
  const turn = typeof view?.turn === "number" ? view.turn : 1;
  const go = (to: number): void => updateParams({ update: to });
  return (
    <section class="card stack learning-update">
      <h2>{t("learning-update")}</h2>
      {!update && <p>{t("learning-no-update")}</p>}
      {update && view && (
        <>
          <BoardView board={view.board} seats={view.seats} turn={turn} near={1} hint={update.move} />
          <div class="row spread">
            <Button icon={mdiChevronLeft} name={t("step-back")} disabled={place <= 1} onClick={() => go(place - 1)} />
            <span>{t("learning-update-place", { place, count: updates.length })}</span>
            <Button
              icon={mdiChevronRight}
              name={t("step-forward")}
              disabled={place >= updates.length}
              onClick={() => go(place + 1)}
            />
          </div>
          <div class="stack" aria-live="polite">
            <p>
              {t(update.explored ? "learning-explored" : "learning-exploited", {
                seat: view.seats[turn - 1] ?? "",
                move: update.move,
              })}{" "}
              {update.next === null
                ? t("learning-ended", { reward: formatValue(update.reward) })
                : t("learning-goes-on", { next: formatValue(update.next) })}
            </p>
            <Arithmetic update={update} />
          </div>
        </>
      )}
    </section>
  );
}
