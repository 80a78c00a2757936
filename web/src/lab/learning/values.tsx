import { mdiUndo } from "@mdi/js";
import type { JSX } from "preact";
import { useRequest } from "../../api";
import { BoardView } from "../../boards/board";
import { formatNumber, t } from "../../i18n";
import { type Params, setupFromParams, updateParams } from "../../router";
import { Button, ErrorNotice } from "../../ui/controls";
import { trainRequest } from "./run";

/** The table's value of each move, on a board that the student plays on. */
export function Values({ params }: { params: Params }): JSX.Element {
  const run = trainRequest(params);
  const { moves } = setupFromParams(params, run.game);
  const shown = useRequest("show", { game: run.game, seed: run.seed, moves });
  const trained = useRequest("train", { ...run, moves });
  const view = shown.latest;
  const values = trained.latest?.values.filter(({ move }) => view?.legal.includes(move)) ?? [];
  const best = Math.max(...values.map(({ value }) => value));
  const isEven = values.every(({ value }) => value === best);
  const labels = values.map(({ move, value }) => ({
    move,
    text: formatNumber(value, 2),
    isBest: !isEven && value === best,
  }));
  const turn = typeof view?.turn === "number" ? view.turn : undefined;
  const show = (line: string[]): void => updateParams({ moves: line.join(" ") });
  return (
    <section class="card stack learning-values" aria-busy={trained.isLoading || shown.isLoading}>
      <h2>{t("learning-values")}</h2>
      <ErrorNotice failure={shown.failure} />
      {view && (
        <BoardView
          board={view.board}
          seats={view.seats}
          turn={turn}
          near={1}
          labels={labels}
          onMove={turn && shown.reply ? (move) => show([...moves, move]) : undefined}
        />
      )}
      <div class="row spread">
        <Button
          icon={mdiUndo}
          name={t("back")}
          disabled={moves.length === 0}
          onClick={() => show(moves.slice(0, -1))}
        />
        <span>{t("learning-entries", { count: trained.latest?.entries ?? 0 })}</span>
      </div>
      {view && <p>{turn ? t("learning-values-for", { seat: view.seats[turn - 1] ?? "" }) : t("learning-over")}</p>}
      <p class="sr-only">{labels.map(({ move, text }) => `${move}: ${text}`).join("; ")}</p>
    </section>
  );
}
