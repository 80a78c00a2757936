import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useRequest } from "../../api";
import { defaultGame, findGame, useGames } from "../../api/games";
import type { ExperimentGame, MatchReply } from "../../api/types";
import { downloadReply } from "../../files";
import { formatNumber, formatPercent, t } from "../../i18n";
import { linkTo, type ParamChanges, type Params, parseWholeNumber, setupToParams, updateParams } from "../../router";
import { specName } from "../../spec";
import { Chart, ticksUpTo } from "../../ui/chart";
import { Button, DataTable, ErrorNotice, Heading, Notes, ProgressBar, TextField } from "../../ui/controls";
import { GamePicker } from "../../ui/pickers";
import { Share } from "../../ui/share";
import { sampleOf } from "../samples";
import { AgentList } from "./agents";
import { useExperiment } from "./run";

const LISTED = 10;
const MAX_GAMES = 5000;

/** No estimate is given before this many seconds. */
const ESTIMATE_AFTER = 2;

function estimate(seconds: number, played: number, games: number): string {
  if (seconds < ESTIMATE_AFTER) return "";
  const left = (seconds / Math.max(played, 1)) * (games - played);
  const time =
    left < 90 ? t("in-seconds", { count: Math.ceil(left) }) : t("in-minutes", { count: Math.round(left / 60) });
  return t(played > 0 ? "match-left" : "match-left-at-least", { played, games, time });
}

function Games({
  played,
  results: { players, seats },
}: {
  played: ExperimentGame[];
  results: MatchReply;
}): JSX.Element {
  const [first, setFirst] = useState(1);
  const rows = played.slice(first - 1, first - 1 + LISTED).map(({ setup, players: seated, payoffs }, index) => [
    <a key="link" href={linkTo("analyse", setupToParams(setup))} target="_blank" rel="noreferrer">
      {t("game-number", { number: first + index })}
    </a>,
    ...seated.map(
      (place, seat) =>
        `${players[place - 1]?.name}: ${formatNumber(payoffs[seat] ?? 0, Number.isInteger(payoffs[seat]) ? 0 : 2)}`,
    ),
  ]);
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t("the-games")}</h2>
        <TextField
          label={t("from-game")}
          value={String(first)}
          range={[1, played.length]}
          onChange={(text) => setFirst(Math.min(parseWholeNumber(text) || 1, played.length))}
        />
      </div>
      <DataTable label={t("the-games")} headings={[t("game"), ...seats.map(({ name }) => name)]} rows={rows} />
    </section>
  );
}

function Results({ results, games }: { results: MatchReply[]; games: number }): JSX.Element | null {
  const latest = results.at(-1);
  if (!latest) return null;
  const series = latest.players.map(({ name }, place) => ({
    name,
    points: results.map((own): [number, number] => [own.games, own.players[place]?.score ?? 0]),
    band: results.map((own): [number, number] => [own.players[place]?.low ?? 0, own.players[place]?.high ?? 1]),
  }));
  const rows = latest.players.map(({ name, score, low, high, wins, draws, losses, nodes_a_move }) => [
    name,
    formatPercent(score, 1),
    `${formatPercent(low, 1)} – ${formatPercent(high, 1)}`,
    [wins, draws, losses].map((number) => formatNumber(number)).join(" / "),
    nodes_a_move === null ? "" : formatNumber(nodes_a_move),
  ]);
  return (
    <section class="card stack results">
      <Chart
        label={t("match-chart")}
        height={300}
        x={{ title: t("game-count"), range: [0, games], ticks: ticksUpTo(games), write: formatNumber }}
        y={{ title: t("match-chart"), range: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], write: formatPercent }}
        series={series}
      />
      <DataTable
        label={t("standings")}
        headings={["agent", "score", "interval", "record", "nodes"].map((name) => t(`column-${name}`))}
        rows={rows}
      />
    </section>
  );
}

export function MatchPage({ params }: { params: Params }): JSX.Element {
  const list = useGames();
  const game = params.game ?? defaultGame(list.games, "othello");
  const seats = useRequest("show", { game });
  const named = params.agents?.split(" ") ?? sampleOf(findGame(list.games, game)).match;
  const players = seats.latest?.seats.map((_, seat) => named[seat] ?? "random") ?? [];
  const [games, seed] = [parseWholeNumber(params.games) ?? 1000, parseWholeNumber(params.seed) ?? 0];
  // Asking for the seats again in another language must not end a run.
  const seated = useRef("");
  if (seats.reply) seated.current = game;
  const isSeated = seated.current === game && list.isLoaded;
  const experiment = useExperiment(isSeated ? { game, players, games, seed } : undefined, params.run);
  const { results, played, reply, failure, isComplete, seconds } = experiment;
  const change = (changes: ParamChanges): void => updateParams({ ...changes, run: undefined });
  const isRunning = experiment.isRunning && !seats.failure;
  const latest = reply ?? results.at(-1);
  const files = Object.entries(reply?.files ?? {}).map(([name, text]): [string, () => void] => [
    name,
    () => downloadReply(name, text),
  ]);
  return (
    <>
      <span class="sr-only">
        <Heading>{t("room-match")}</Heading>
      </span>
      <div class="row controls">
        <GamePicker
          games={list.games}
          spec={game}
          onChange={(spec) =>
            change({ game: spec, agents: specName(spec) === specName(game) ? params.agents : undefined })
          }
        />
        <TextField
          label={t("game-count")}
          value={String(games)}
          range={[1, MAX_GAMES]}
          onChange={(text) => change({ games: text })}
        />
        <TextField
          label={t("seed")}
          value={String(seed)}
          range={[0, 1e15]}
          onChange={(text) => change({ seed: text })}
        />
      </div>
      <AgentList
        game={game}
        specs={players}
        without={["lines"]}
        onChange={(specs) => change({ agents: specs.join(" ") })}
      />
      <div class="row" aria-busy={isRunning}>
        <Button
          primary={!reply}
          disabled={isComplete || !isSeated}
          onClick={() => updateParams({ run: isRunning ? undefined : Number(params.run ?? 0) + 1 })}
        >
          {t(isRunning ? "stop" : "run")}
        </Button>
        {files[0] && (
          <Button primary onClick={files[0][1]}>
            {t("download-report")}
          </Button>
        )}
        <Share name="match" downloads={files.length > 0 ? [{ title: t("report-files"), files }] : []} />
      </div>
      {isRunning && <ProgressBar label={t("game-count")} done={played.length} total={games} />}
      {isRunning && <p class="faint estimate">{estimate(seconds, played.length, games)}</p>}
      <ErrorNotice failure={list.failure} retry={list.retry} />
      <ErrorNotice failure={failure ?? seats.failure} />
      <Results results={results} games={games} />
      <div class="stack" role="status">
        {reply?.comparisons.map(({ verdict }) => (
          <p key={verdict}>{verdict}</p>
        ))}
      </div>
      <Notes notes={experiment.isEmpty ? [t("match-none")] : reply?.notes} />
      {latest && !isRunning && <Games played={played} results={latest} />}
    </>
  );
}
