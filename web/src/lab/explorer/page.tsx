import type { JSX } from "preact";
import { useAnswer, useGames } from "../../api";
import type { AgentInfo } from "../../api/types";
import { amend, type Changes, type Keys, linkTo, setupIn, setupKeys, wholeNumber } from "../../link";
import { nameIn } from "../../spec";
import { Choice, Entry, Heading } from "../../ui/controls";
import { AgentPicker, GamePicker, withoutPeople } from "../../ui/pickers";
import { Share } from "../../ui/share";
import { count, say } from "../../words";
import { useChoice } from "./choice";
import { Explorer, type Search, searchOffering } from "./explorer";
import { showStep, stepIn } from "./stepper";

/** Limited by nodes, not by time, so that a link gives the same steps. */
const ENGINE = "engine:nodes=1000000";
const SIZES = [30, 70, 200, 1000, 5000];

/** For each game, a search that is small and has something to show. */
const SAMPLES: Record<string, Keys | undefined> = {
  tictactoe: { moves: "b2 a1 c3 c1 b1", agent: "alphabeta" },
  connect4: { moves: "4 4 3", agent: "alphabeta:depth=2" },
  ludo: { position: "0,0,9,30/0,0,0,20/0,0,5,54/0,0,0,12 1 4", agent: "expectimax:depth=2" },
  dominoes: { moves: "0-0", agent: "divide-and-conquer" },
  go: { agent: "mcts:simulations=200" },
};

export function sampleOf(game: string): Keys {
  return {
    game,
    position: undefined,
    moves: undefined,
    seed: undefined,
    recorded: undefined,
    ...(SAMPLES[game] ?? { agent: "alphabeta:depth=2" }),
  };
}

export function openedIn(keys: Keys): number[] {
  return keys.open?.split(" ").flatMap((number) => wholeNumber(number) ?? []) ?? [];
}

/** Another search starts at its root and its first step. */
export function restart(changes: Changes): void {
  amend({ step: undefined, open: undefined, ...changes });
}

export function AgentPair({ agents, keys, blank }: { agents: AgentInfo[]; keys: Keys; blank?: string }): JSX.Element {
  return (
    <>
      <AgentPicker
        label={say("algorithm")}
        agents={agents}
        blank={blank}
        spec={keys.agent ?? ""}
        onChange={(agent) =>
          restart({
            ...keys,
            step: undefined,
            open: undefined,
            agent: agent === "engine" && nameIn(keys.agent ?? "") !== agent ? ENGINE : agent,
          })
        }
      />
      <AgentPicker
        label={say("versus")}
        agents={agents}
        blank={say("versus-none")}
        spec={keys.versus ?? ""}
        onChange={(versus) => amend({ versus: versus || undefined })}
      />
    </>
  );
}

export function ExplorePage({ keys: given }: { keys: Keys }): JSX.Element {
  const keys = { agent: ENGINE, ...(given.game ? {} : sampleOf("tictactoe")), ...given };
  const setup = setupIn(keys, "tictactoe");
  const agents = withoutPeople(useAnswer("agents", { game: nameIn(setup.game) }).latest?.agents);
  const search: Search = { setup, agent: keys.agent, nodes: wholeNumber(given.nodes), opened: openedIn(keys) };
  const change = (changes: Changes): void => restart({ ...keys, step: undefined, open: undefined, ...changes });
  const { obstacle } = useChoice(setup, (moves) => change({ moves }));
  const chooseGame = (game: string): void =>
    change(
      nameIn(game) === nameIn(setup.game)
        ? { game, position: undefined, moves: undefined }
        : { ...sampleOf(game), versus: undefined },
    );
  return (
    <>
      <div class="row controls">
        <span class="unseen">
          <Heading>{say("room-explore")}</Heading>
        </span>
        <GamePicker games={useGames()} spec={setup.game} onChange={chooseGame} />
        <AgentPair agents={agents} keys={keys} />
        <Choice
          label={say("nodes-kept")}
          value={search.nodes ?? 70}
          choices={SIZES.map((size) => [size, count(size)])}
          onChange={(nodes) => change({ nodes })}
        />
      </div>
      {obstacle ?? (
        <Explorer
          search={search}
          rival={given.versus}
          step={stepIn(keys)}
          onStep={showStep}
          onOpened={(opened) => change({ open: opened.join(" ") || undefined })}
        />
      )}
      <div class="row">
        <Entry
          wide
          label={say("position")}
          value={setup.position ?? ""}
          placeholder={say("position-usual")}
          onChange={(position) => change({ position: position || undefined, moves: undefined })}
        />
        <Entry
          wide
          label={say("moves")}
          value={setup.moves.join(" ")}
          onChange={(moves) => change({ moves: moves || undefined, recorded: undefined })}
        />
        <a class="button" href={linkTo("analyse", setupKeys(setup))}>
          {say("on-a-board")}
        </a>
        <Share name={nameIn(search.agent)} offerings={[searchOffering(search)]} />
      </div>
    </>
  );
}
