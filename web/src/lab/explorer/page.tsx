import type { JSX } from "preact";
import { useRequest } from "../../api";
import { defaultGame, findGame, useGames } from "../../api/games";
import type { AgentInfo, GameInfo } from "../../api/types";
import { hasEngine } from "../../game-properties";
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
import { ErrorNotice, Heading, Select, TextField } from "../../ui/controls";
import { AgentPicker, GamePicker, withoutHuman } from "../../ui/pickers";
import { Share } from "../../ui/share";
import { sampleOf } from "../samples";
import { Explorer, type Search, searchDownloads } from "./explorer";
import { useSearchGuard } from "./search-guard";
import { showStep, stepFromParams } from "./stepper";

/** Limited by nodes, not by time, so that a link gives the same steps. */
const ENGINE = "engine:nodes=1000000";
const SIZES = [30, 70, 200, 1000, 5000];

/** The parameters of a game's sample search, which take the place of any other game's. */
export function sampleParams(games: GameInfo[], game: string): Params {
  const { position, moves, agent } = sampleOf(findGame(games, game));
  return { game, position, moves, seed: undefined, recorded: undefined, agent };
}

export function openedFromParams(params: Params): number[] {
  return params.open?.split(" ").flatMap((number) => parseWholeNumber(number) ?? []) ?? [];
}

/** Another search starts at its root and its first step. */
export function restart(changes: ParamChanges): void {
  updateParams({ step: undefined, open: undefined, ...changes });
}

export function NodesKept({
  value = 70,
  onChange,
}: {
  value?: number;
  onChange: (nodes: number) => void;
}): JSX.Element {
  const choices = SIZES.map((size): [number, string] => [size, formatNumber(size)]);
  return <Select label={t("nodes-kept")} value={value} choices={choices} onChange={onChange} />;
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
            move: undefined,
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
  const { games, isLoaded, failure, retry } = useGames();
  const game = given.game ?? defaultGame(games, "tictactoe");
  const info = findGame(games, game);
  const agent = !info || hasEngine(info) ? ENGINE : sampleOf(info).agent;
  const params: Params & { agent: string } = { agent, ...(given.game ? {} : sampleParams(games, game)), ...given };
  const setup = setupFromParams(params, game);
  const agents = withoutHuman(useRequest("agents", { game: specName(setup.game) }).latest?.agents);
  const search: Search = {
    setup,
    agent: params.agent,
    move: params.move,
    nodes: parseWholeNumber(given.nodes),
    opened: openedFromParams(params),
  };
  const change = (changes: ParamChanges): void => restart({ ...params, step: undefined, open: undefined, ...changes });
  /** The move that was played belongs to one position. */
  const changePosition = (changes: ParamChanges): void => change({ ...changes, move: undefined });
  const { fallback } = useSearchGuard(setup, (moves) => changePosition({ moves }));
  const chooseGame = (game: string): void =>
    changePosition(
      specName(game) === specName(setup.game)
        ? { game, position: undefined, moves: undefined }
        : { ...sampleParams(games, game), versus: undefined },
    );
  return (
    <>
      <div class="row controls">
        <span class="sr-only">
          <Heading>{t("room-explore")}</Heading>
        </span>
        <GamePicker games={games} spec={setup.game} onChange={chooseGame} />
        <AgentPair agents={agents} params={params} />
        <NodesKept value={search.nodes} onChange={(nodes) => change({ nodes })} />
      </div>
      <ErrorNotice failure={failure} retry={retry} />
      {fallback ??
        (isLoaded && (
          <Explorer
            search={search}
            versus={given.versus}
            step={stepFromParams(params)}
            onStep={showStep}
            onOpened={(opened) => change({ open: opened.join(" ") || undefined })}
          />
        ))}
      <div class="row">
        <TextField
          wide
          label={t("position")}
          value={setup.position ?? ""}
          placeholder={t("position-usual")}
          onChange={(position) => changePosition({ position: position || undefined, moves: undefined })}
        />
        <TextField
          wide
          label={t("moves")}
          value={setup.moves.join(" ")}
          onChange={(moves) => changePosition({ moves: moves || undefined, recorded: undefined })}
        />
        <a class="button" href={linkTo("analyse", setupToParams(setup))}>
          {t("on-a-board")}
        </a>
        <Share name={specName(search.agent)} downloads={[searchDownloads(search)]} />
      </div>
    </>
  );
}
