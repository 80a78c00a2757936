import type { JSX } from "preact";
import { useGames, useRequest } from "../../api";
import type { AgentInfo } from "../../api/types";
import { formatNumber, t } from "../../i18n";
import {
  linkTo,
  type ParamChanges,
  type Params,
  parseWholeNumber,
  setupFromParams,
  setupToParams,
  updateParams,
} from "../../router";
import { specName } from "../../spec";
import { Heading, Select, TextField } from "../../ui/controls";
import { AgentPicker, GamePicker, withoutHuman } from "../../ui/pickers";
import { Share } from "../../ui/share";
import { Explorer, type Search, searchDownloads } from "./explorer";
import { useSearchGuard } from "./search-guard";
import { showStep, stepFromParams } from "./stepper";

/** Limited by nodes, not by time, so that a link gives the same steps. */
const ENGINE = "engine:nodes=1000000";
const SIZES = [30, 70, 200, 1000, 5000];

/** For each game, a search that is small and has something to show. */
const SAMPLES: Record<string, Params | undefined> = {
  tictactoe: { moves: "b2 a1 c3 c1 b1", agent: "alphabeta" },
  connect4: { moves: "4 4 3", agent: "alphabeta:depth=2" },
  ludo: { position: "0,0,9,30/0,0,0,20/0,0,5,54/0,0,0,12 1 4", agent: "expectimax:depth=2" },
  dominoes: { moves: "0-0", agent: "divide-and-conquer" },
  go: { agent: "mcts:simulations=200" },
};

export function sampleOf(game: string): Params {
  return {
    game,
    position: undefined,
    moves: undefined,
    seed: undefined,
    recorded: undefined,
    ...(SAMPLES[game] ?? { agent: "alphabeta:depth=2" }),
  };
}

export function openedFromParams(params: Params): number[] {
  return params.open?.split(" ").flatMap((number) => parseWholeNumber(number) ?? []) ?? [];
}

/** Another search starts at its root and its first step. */
export function restart(changes: ParamChanges): void {
  updateParams({ step: undefined, open: undefined, ...changes });
}

export function AgentPair({
  agents,
  params,
  blank,
}: {
  agents: AgentInfo[];
  params: Params;
  blank?: string;
}): JSX.Element {
  return (
    <>
      <AgentPicker
        label={t("algorithm")}
        agents={agents}
        blank={blank}
        spec={params.agent ?? ""}
        onChange={(agent) =>
          restart({
            ...params,
            step: undefined,
            open: undefined,
            agent: agent === "engine" && specName(params.agent ?? "") !== agent ? ENGINE : agent,
          })
        }
      />
      <AgentPicker
        label={t("versus")}
        agents={agents}
        blank={t("versus-none")}
        spec={params.versus ?? ""}
        onChange={(versus) => updateParams({ versus: versus || undefined })}
      />
    </>
  );
}

export function ExplorePage({ params: given }: { params: Params }): JSX.Element {
  const params = { agent: ENGINE, ...(given.game ? {} : sampleOf("tictactoe")), ...given };
  const setup = setupFromParams(params, "tictactoe");
  const agents = withoutHuman(useRequest("agents", { game: specName(setup.game) }).latest?.agents);
  const search: Search = {
    setup,
    agent: params.agent,
    nodes: parseWholeNumber(given.nodes),
    opened: openedFromParams(params),
  };
  const change = (changes: ParamChanges): void => restart({ ...params, step: undefined, open: undefined, ...changes });
  const { fallback } = useSearchGuard(setup, (moves) => change({ moves }));
  const chooseGame = (game: string): void =>
    change(
      specName(game) === specName(setup.game)
        ? { game, position: undefined, moves: undefined }
        : { ...sampleOf(game), versus: undefined },
    );
  return (
    <>
      <div class="row controls">
        <span class="sr-only">
          <Heading>{t("room-explore")}</Heading>
        </span>
        <GamePicker games={useGames()} spec={setup.game} onChange={chooseGame} />
        <AgentPair agents={agents} params={params} />
        <Select
          label={t("nodes-kept")}
          value={search.nodes ?? 70}
          choices={SIZES.map((size) => [size, formatNumber(size)])}
          onChange={(nodes) => change({ nodes })}
        />
      </div>
      {fallback ?? (
        <Explorer
          search={search}
          versus={given.versus}
          step={stepFromParams(params)}
          onStep={showStep}
          onOpened={(opened) => change({ open: opened.join(" ") || undefined })}
        />
      )}
      <div class="row">
        <TextField
          wide
          label={t("position")}
          value={setup.position ?? ""}
          placeholder={t("position-usual")}
          onChange={(position) => change({ position: position || undefined, moves: undefined })}
        />
        <TextField
          wide
          label={t("moves")}
          value={setup.moves.join(" ")}
          onChange={(moves) => change({ moves: moves || undefined, recorded: undefined })}
        />
        <a class="button" href={linkTo("analyse", setupToParams(setup))}>
          {t("on-a-board")}
        </a>
        <Share name={specName(search.agent)} downloads={[searchDownloads(search)]} />
      </div>
    </>
  );
}
