import type { JSX } from "preact";
import { useRequest } from "../../api";
import { defaultGame, findGame, useGames } from "../../api/games";
import type { Comparand } from "../../api/types";
import { downloadReply } from "../../files";
import { formatNumber, formatPercent, formatValue, language, t } from "../../i18n";
import { type Params, parseWholeNumber, setupFromParams, updateParams } from "../../router";
import { specName } from "../../spec";
import { Chart } from "../../ui/chart";
import { Button, DataTable, ErrorNotice, Heading, Notes, ProgressBar, Select, TextField } from "../../ui/controls";
import { GamePicker } from "../../ui/pickers";
import { Share } from "../../ui/share";
import { sampleParams } from "../explorer/page";
import { useSearchGuard } from "../explorer/search-guard";
import { sampleOf } from "../samples";
import { AgentList } from "./agents";

const MAX_AGENTS = 4;
const DEPTHS = Array.from({ length: 11 }, (_, index) => index + 2);

function NodesChart({ rows, deepest }: { rows: Comparand[]; deepest: number }): JSX.Element {
  const series = [...new Set(rows.map(({ agent }) => agent))].map((name) => ({
    name,
    // An agent that has no depth does the same work at each.
    points: rows.flatMap(({ agent, depth, nodes }) =>
      agent === name && nodes !== null
        ? (depth ? [depth] : [1, deepest]).map((at): [number, number] => [at, Math.log10(Math.max(nodes, 1))])
        : [],
    ),
  }));
  const powers = Math.max(1, ...series.flatMap(({ points }) => points.map(([, power]) => Math.ceil(power))));
  const write = (power: number): string => (10 ** power).toLocaleString(language(), { notation: "compact" });
  return (
    <Chart
      dotted
      label={t("depths-chart")}
      height={340}
      x={{
        title: t("option-depth"),
        range: [1, deepest],
        ticks: [1, ...DEPTHS].filter((depth) => depth <= deepest),
        write: String,
      }}
      y={{
        title: t("depths-axis"),
        range: [0, powers],
        ticks: Array.from({ length: powers + 1 }, (_, power) => power),
        write,
      }}
      series={series}
    />
  );
}

const FORMATS = ["csv", "docx"];

export function DepthsPage({ params }: { params: Params }): JSX.Element {
  const list = useGames();
  const { games } = list;
  const setup = setupFromParams(params, defaultGame(games, "othello"));
  const agents = params.agents?.split(" ") ?? sampleOf(findGame(games, setup.game)).searches;
  const { isReady, fallback } = useSearchGuard(setup, (moves) => updateParams({ moves }));
  const deepest = parseWholeNumber(params.deepest) ?? 6;
  const { reply, progress, failure, isLoading, retry } = useRequest(
    "compare",
    isReady && list.isLoaded ? { ...setup, agents, depths: `1..${deepest}`, formats: FORMATS } : undefined,
    200,
  );
  const setAgents = (specs: string[]): void => updateParams({ agents: specs.join(" ") });
  const chooseGame = (game: string): void => {
    const info = findGame(games, game);
    // A game with chance may begin with a roll or with one forced move, which leave nothing to search.
    const start =
      info?.chance && !game.includes(":") ? sampleParams(games, game) : { position: undefined, moves: undefined };
    updateParams({
      ...start,
      agent: undefined,
      game,
      agents: specName(game) === specName(setup.game) ? params.agents : undefined,
      deepest: sampleOf(info).deepest,
    });
  };
  const rows = reply?.rows.map(
    ({ agent, depth, text, value, nodes, cuts, branching, saved, seconds, seconds_spread, error }) => [
      agent,
      depth,
      error ?? text,
      formatValue(value),
      ...[nodes, cuts].map((number) => (number === null ? "" : formatNumber(number))),
      branching === null ? "" : formatNumber(branching, 2),
      typeof saved === "number" ? formatPercent(saved, 1) : "",
      [seconds, seconds_spread]
        .flatMap((time) => (typeof time === "number" ? formatNumber(1000 * time, 3) : []))
        .join(" ± "),
    ],
  );
  return (
    <>
      <span class="sr-only">
        <Heading>{t("room-depths")}</Heading>
      </span>
      <div class="row controls" aria-busy={isLoading}>
        <GamePicker games={games} spec={setup.game} onChange={chooseGame} />
        <TextField
          wide
          label={t("moves")}
          value={setup.moves.join(" ")}
          onChange={(moves) => updateParams({ moves: moves || undefined })}
        />
        <Select
          label={t("deepest")}
          value={deepest}
          choices={DEPTHS.map((depth) => [depth, String(depth)])}
          onChange={(deepest) => updateParams({ deepest })}
        />
        <Button disabled={agents.length >= MAX_AGENTS} onClick={() => setAgents([...agents, "engine"])}>
          {t("agent-add")}
        </Button>
        <Button disabled={agents.length <= 1} onClick={() => setAgents(agents.slice(0, -1))}>
          {t("agent-remove")}
        </Button>
        <Share
          name="depths"
          downloads={
            reply && [
              {
                title: t("the-table"),
                files: FORMATS.map((format) => [
                  format.toUpperCase(),
                  () => downloadReply(`depths.${format}`, reply.files?.[format]),
                ]),
              },
            ]
          }
        />
      </div>
      <AgentList game={setup.game} specs={agents} without={["depth", "lines"]} onChange={setAgents} />
      {fallback}
      {isLoading && <ProgressBar label={t("thinking")} {...progress} />}
      <ErrorNotice failure={list.failure} retry={list.retry} />
      <ErrorNotice failure={failure} retry={retry} />
      {reply && rows && (
        <section class="card stack results">
          <NodesChart rows={reply.rows} deepest={deepest} />
          <DataTable
            label={t("the-table")}
            headings={["agent", "depth", "move", "value", "visited", "cuts", "branching", "saved", "time"].map((name) =>
              t(`column-${name}`),
            )}
            rows={rows}
          />
        </section>
      )}
      <Notes notes={reply?.notes} />
    </>
  );
}
