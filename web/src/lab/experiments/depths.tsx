import type { JSX } from "preact";
import { useAnswer, useGames } from "../../api";
import type { Comparand } from "../../api/types";
import { download } from "../../files";
import { amend, type Keys, setupIn, wholeNumber } from "../../link";
import { nameIn } from "../../spec";
import { Chart } from "../../ui/chart";
import { Button, Choice, Entry, Heading, Meter, Notes, Problem, Sheet } from "../../ui/controls";
import { GamePicker } from "../../ui/pickers";
import { Share } from "../../ui/share";
import { count, figure, language, say } from "../../words";
import { useChoice } from "../explorer/choice";
import { sampleOf } from "../explorer/page";
import { AgentList } from "./agents";

const MOST_AGENTS = 4;
const DEPTHS = Array.from({ length: 11 }, (_, index) => index + 2);
const SAMPLES: Record<string, string | undefined> = { ludo: "expectimax maxn", dominoes: "minimax alphabeta" };

function Growth({ rows, deepest }: { rows: Comparand[]; deepest: number }): JSX.Element {
  const series = [...new Set(rows.map(({ agent }) => agent))].map((name) => ({
    name,
    points: rows.flatMap(({ agent, depth, nodes }): [number, number][] =>
      agent === name && depth && nodes ? [[depth, Math.log10(nodes)]] : [],
    ),
  }));
  const powers = Math.max(1, ...series.flatMap(({ points }) => points.map(([, power]) => Math.ceil(power))));
  const write = (power: number): string => (10 ** power).toLocaleString(language(), { notation: "compact" });
  return (
    <Chart
      dotted
      label={say("depths-chart")}
      height={340}
      x={{
        title: say("option-depth"),
        range: [1, deepest],
        ticks: [1, ...DEPTHS].filter((depth) => depth <= deepest),
        write: String,
      }}
      y={{
        title: say("depths-axis"),
        range: [0, powers],
        ticks: Array.from({ length: powers + 1 }, (_, power) => power),
        write,
      }}
      series={series}
    />
  );
}

export function DepthsPage({ keys }: { keys: Keys }): JSX.Element {
  const setup = setupIn(keys, "othello");
  const agents = (keys.agents ?? SAMPLES[nameIn(setup.game)] ?? "minimax alphabeta alphabeta:ordering=on").split(" ");
  const { isReady, obstacle } = useChoice(setup, (moves) => amend({ moves }));
  const deepest = wholeNumber(keys.deepest) ?? 6;
  const { reply, progress, failure, isBusy, retry } = useAnswer(
    "compare",
    isReady ? { ...setup, agents, depths: `1..${deepest}`, formats: ["csv"] } : undefined,
    200,
  );
  const setAgents = (specs: string[]): void => amend({ agents: specs.join(" ") });
  const chooseGame = (game: string): void => {
    // These two begin with a roll or with one forced tile, which leave nothing to search.
    const start =
      nameIn(game) in SAMPLES && !game.includes(":") ? sampleOf(game) : { position: undefined, moves: undefined };
    amend({
      ...start,
      agent: undefined,
      game,
      agents: nameIn(game) === nameIn(setup.game) ? keys.agents : undefined,
      deepest: nameIn(game) === "go" ? 3 : 4,
    });
  };
  const rows = reply?.rows.map(({ agent, depth, text, value, nodes, cuts, branching, error }) => [
    agent,
    depth,
    error ?? text,
    figure(value),
    ...[nodes, cuts].map((number) => (number === null ? "" : count(number))),
    branching === null ? "" : count(branching, 2),
  ]);
  return (
    <>
      <span class="unseen">
        <Heading>{say("room-depths")}</Heading>
      </span>
      <div class="row controls" aria-busy={isBusy}>
        <GamePicker games={useGames()} spec={setup.game} onChange={chooseGame} />
        <Entry
          wide
          label={say("moves")}
          value={setup.moves.join(" ")}
          onChange={(moves) => amend({ moves: moves || undefined })}
        />
        <Choice
          label={say("deepest")}
          value={deepest}
          choices={DEPTHS.map((depth) => [depth, String(depth)])}
          onChange={(deepest) => amend({ deepest })}
        />
        <Button disabled={agents.length >= MOST_AGENTS} onClick={() => setAgents([...agents, "engine"])}>
          {say("agent-add")}
        </Button>
        <Button disabled={agents.length <= 1} onClick={() => setAgents(agents.slice(0, -1))}>
          {say("agent-remove")}
        </Button>
        <Share
          name="depths"
          offerings={
            reply && [
              { title: say("the-table"), files: [["CSV", () => download("depths.csv", reply.files?.csv ?? "")]] },
            ]
          }
        />
      </div>
      <AgentList game={setup.game} specs={agents} without={["depth", "lines"]} onChange={setAgents} />
      {obstacle}
      {isBusy && <Meter label={say("thinking")} {...progress} />}
      <Problem failure={failure} retry={retry} />
      {reply && rows && (
        <section class="card stack results">
          <Growth rows={reply.rows} deepest={deepest} />
          <Sheet
            label={say("the-table")}
            headings={["agent", "depth", "move", "value", "visited", "cuts", "branching"].map((name) =>
              say(`column-${name}`),
            )}
            rows={rows}
          />
        </section>
      )}
      <Notes notes={reply?.notes} />
    </>
  );
}
