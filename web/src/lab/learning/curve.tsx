import type { JSX } from "preact";
import { useRequest } from "../../api";
import type { CurvePoint } from "../../api/types";
import { formatPercent, formatValue, language, t } from "../../i18n";
import { type Params, updateParams } from "../../router";
import { Chart, type Point, type Series } from "../../ui/chart";
import { ErrorNotice, Select } from "../../ui/controls";
import { paramsOfRival, SETTING_NAMES, SETTINGS, STAGES, settingOf, trainRequest } from "./run";

const OPPONENTS = { random: "random", engine: "engine:nodes=2000" };

/** The untrained table stands at one game, since the scale is logarithmic. */
function seriesOf(params: Params, curve: CurvePoint[] = []): Series {
  const name = SETTING_NAMES.map((own) => `${t(`learning-${own}-sign`)} = ${formatValue(settingOf(params, own))}`);
  const scores = curve.flatMap(({ games, scores: [own] }) =>
    own ? [{ at: Math.log10(Math.max(games, 1)), ...own }] : [],
  );
  return {
    name: name.join(" · "),
    points: scores.map(({ at, score }): Point => [at, score]),
    band: scores.map(({ low, high }): Point => [low, high]),
  };
}

/** How the score has risen, beside that of a run with another setting. */
export function Curve({ params }: { params: Params }): JSX.Element {
  const [rivalParams, opponent] = [paramsOfRival(params), params.against === "random" ? "random" : "engine"] as const;
  const [request, against] = [trainRequest(params), [OPPONENTS[opponent]]];
  const own = useRequest("train", { ...request, against });
  const rival = useRequest("train", rivalParams && { ...trainRequest(rivalParams), against });
  const series = [seriesOf(params, own.latest?.curve)];
  if (rivalParams) series.push(seriesOf(rivalParams, rival.latest?.curve));
  const most = Math.log10(Math.max(...STAGES, request.games));
  const rivals = SETTING_NAMES.flatMap((name) =>
    SETTINGS[name].choices.map((value): [string, string] => [
      `${name}=${value}`,
      `${t(`learning-${name}`)} = ${formatValue(value)}`,
    ]),
  );
  const last = own.latest?.curve.at(-1)?.scores[0];
  return (
    <section class="card stack learning-curve" aria-busy={own.isLoading || rival.isLoading}>
      <h2>{t("learning-curve")}</h2>
      <div class="row">
        <Select
          label={t("learning-against")}
          value={opponent}
          choices={Object.keys(OPPONENTS).map((name) => [name, t(`title-${name}`)])}
          onChange={(name) => updateParams({ against: name })}
        />
        <Select
          label={t("learning-versus")}
          value={rivalParams ? (params.versus ?? "") : "none"}
          choices={[["none", "–"], ...rivals]}
          onChange={(versus) => updateParams({ versus })}
        />
      </div>
      <ErrorNotice failure={rival.failure} retry={rival.retry} />
      <Chart
        label={t("learning-curve")}
        height={280}
        dotted={request.games <= 1}
        x={{
          title: t("learning-games"),
          range: [0, most],
          ticks: Array.from({ length: Math.floor(most) + 1 }, (_, power) => power),
          write: (power) => (10 ** power).toLocaleString(language(), { notation: "compact" }),
        }}
        y={{ title: t("column-score"), range: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], write: formatPercent }}
        series={series}
      />
      {last && (
        <p>
          {t("learning-score", {
            score: formatPercent(last.score),
            low: formatPercent(last.low),
            high: formatPercent(last.high),
          })}{" "}
          {t(`learning-about-${opponent}`)}
        </p>
      )}
    </section>
  );
}
