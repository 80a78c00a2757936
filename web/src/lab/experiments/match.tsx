import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ask, failureOf, type Request, useAnswer, useGames } from "../../api";
import type { ExperimentReply, Failure, MatchReply } from "../../api/types";
import { download } from "../../files";
import { amend, type Changes, type Keys, linkTo, setupKeys, wholeNumber } from "../../link";
import { nameIn } from "../../spec";
import { Chart, ticksUpTo } from "../../ui/chart";
import { Button, Entry, Heading, Meter, Notes, Problem, Sheet } from "../../ui/controls";
import { GamePicker } from "../../ui/pickers";
import { Share } from "../../ui/share";
import { count, percent, say } from "../../words";
import { AgentList } from "./agents";

const LISTED = 10;
const MOST_GAMES = 5000;

/** For each game, agents that are quick and worth comparing. */
const SAMPLES: Record<string, string | undefined> = {
  othello: "greedy:by=discs greedy:by=edge",
  ludo: "greedy:by=no-one-left-behind greedy:by=hitter greedy:by=quick-move greedy:by=blocking",
  dominoes: "first greedy divide-and-conquer random",
  go: "greedy random",
};

interface Run {
  /** The results as they came, the latest last. */
  results: MatchReply[];
  reply?: ExperimentReply;
  failure?: Failure;
}

function useExperiment(request: Request<"experiment"> | undefined, isWanted: boolean): Run {
  const [run, setRun] = useState<Run>({ results: [] });
  const key = JSON.stringify(request);
  const ranKey = useRef(key);
  useEffect(() => {
    // What a stopped run has found stays, until the question changes.
    if (isWanted || ranKey.current !== key) setRun({ results: [] });
    ranKey.current = key;
    if (!request || !isWanted) return;
    const stop = new AbortController();
    const hear = (latest: MatchReply, reply?: ExperimentReply): void =>
      setRun(({ results }) => ({ results: [...results, latest], reply }));
    ask("experiment", request, stop.signal, hear).then(
      (reply) => hear(reply, reply),
      (error) => stop.signal.aborted || setRun(({ results }) => ({ results, failure: failureOf(error) })),
    );
    return () => stop.abort();
  }, [key, isWanted]);
  return run;
}

function Games({ reply: { played, players }, seats }: { reply: ExperimentReply; seats: string[] }): JSX.Element {
  const [first, setFirst] = useState(1);
  const rows = played.slice(first - 1, first - 1 + LISTED).map(({ setup, players: seated, payoffs }, index) => [
    <a key="link" href={linkTo("analyse", setupKeys(setup))} target="_blank" rel="noreferrer">
      {say("game-number", { number: first + index })}
    </a>,
    ...seated.map(
      (place, seat) =>
        `${players[place - 1]?.name}: ${count(payoffs[seat] ?? 0, Number.isInteger(payoffs[seat]) ? 0 : 2)}`,
    ),
  ]);
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{say("the-games")}</h2>
        <Entry
          label={say("from-game")}
          value={String(first)}
          range={[1, played.length]}
          onChange={(text) => setFirst(Math.min(wholeNumber(text) || 1, played.length))}
        />
      </div>
      <Sheet label={say("the-games")} headings={[say("game"), ...seats]} rows={rows} />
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
    percent(score, 1),
    `${percent(low, 1)} – ${percent(high, 1)}`,
    [wins, draws, losses].map((number) => count(number)).join(" / "),
    nodes_a_move === null ? "" : count(nodes_a_move),
  ]);
  return (
    <section class="card stack results">
      <Chart
        label={say("match-chart")}
        height={300}
        x={{ title: say("game-count"), range: [0, games], ticks: ticksUpTo(games), write: count }}
        y={{ title: say("match-chart"), range: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], write: percent }}
        series={series}
      />
      <Sheet
        label={say("standings")}
        headings={["agent", "score", "interval", "record", "nodes"].map((name) => say(`column-${name}`))}
        rows={rows}
      />
    </section>
  );
}

export function MatchPage({ keys }: { keys: Keys }): JSX.Element {
  const game = keys.game ?? "othello";
  const seats = useAnswer("show", { game });
  const named = (keys.agents ?? SAMPLES[nameIn(game)] ?? "alphabeta:depth=2 greedy").split(" ");
  const players = seats.latest?.seats.map((_, seat) => named[seat] ?? "random") ?? [];
  const [games, seed] = [wholeNumber(keys.games) ?? 1000, wholeNumber(keys.seed) ?? 0];
  // Asking for the seats again in another language must not end a run.
  const seated = useRef("");
  if (seats.reply) seated.current = game;
  const isSeated = seated.current === game;
  const { results, reply, failure } = useExperiment(
    isSeated ? { game, players, games, seed } : undefined,
    Boolean(keys.run),
  );
  const change = (changes: Changes): void => amend({ ...changes, run: undefined });
  const isRunning = Boolean(keys.run) && !reply && !failure && !seats.failure;
  const files = Object.entries(reply?.files ?? {}).map(([name, text]): [string, () => void] => [
    name,
    () => download(name, text ?? ""),
  ]);
  return (
    <>
      <span class="unseen">
        <Heading>{say("room-match")}</Heading>
      </span>
      <div class="row controls">
        <GamePicker
          games={useGames()}
          spec={game}
          onChange={(spec) => change({ game: spec, agents: nameIn(spec) === nameIn(game) ? keys.agents : undefined })}
        />
        <Entry
          label={say("game-count")}
          value={String(games)}
          range={[1, MOST_GAMES]}
          onChange={(text) => change({ games: text })}
        />
        <Entry label={say("seed")} value={String(seed)} range={[0, 1e15]} onChange={(text) => change({ seed: text })} />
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
          disabled={Boolean(reply)}
          onClick={() => amend({ run: isRunning ? undefined : Number(keys.run ?? 0) + 1 })}
        >
          {say(isRunning ? "stop" : "run")}
        </Button>
        {files[0] && (
          <Button primary onClick={files[0][1]}>
            {say("download-report")}
          </Button>
        )}
        <Share name="match" offerings={files.length > 0 ? [{ title: say("report-files"), files }] : []} />
      </div>
      {isRunning && <Meter label={say("game-count")} done={results.at(-1)?.games ?? 0} total={games} />}
      <Problem failure={failure ?? seats.failure} />
      <Results results={results} games={games} />
      <div class="stack" role="status">
        {reply?.comparisons.map(({ verdict }) => (
          <p key={verdict}>{verdict}</p>
        ))}
      </div>
      <Notes notes={reply?.notes} />
      {reply && <Games reply={reply} seats={reply.seats.map(({ name }) => name)} />}
    </>
  );
}
