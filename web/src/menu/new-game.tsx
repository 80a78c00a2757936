import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer, useGames } from "../api";
import { Miniature } from "../boards/board";
import { type Keys, setupIn } from "../link";
import { SeatBadge } from "../play/seats";
import { begin, freshSession, PERSON, sessionOf } from "../play/session";
import { nameIn, titleOf } from "../spec";
import { freshSeed } from "../time";
import { Button, Choice, Heading, Notice, Problem } from "../ui/controls";
import { AgentPicker, Options } from "../ui/pickers";
import { say } from "../words";
import { RulesButton } from "./about";

const FIRST_OPPONENT = "engine:level=3";
/** Minutes, and the seconds that each move adds. */
const CLOCKS = ["1+0", "3+2", "5+3", "10+0", "15+10"];

export function NewGame({ keys }: { keys: Keys }): JSX.Element {
  const linked = setupIn(keys, "tictactoe");
  const isGiven = Boolean(linked.position) || linked.moves.length > 0;
  const [earlier] = useState(() => sessionOf(nameIn(linked.game)));
  const [game, setGame] = useState(
    isGiven || linked.game.includes(":") ? linked.game : (earlier?.setup.game ?? linked.game),
  );
  const [chosen, choose] = useState(earlier?.players ?? [PERSON]);
  const [clock, setClock] = useState(
    earlier?.clock ? `${earlier.clock.base / 60_000}+${earlier.clock.increment / 1000}` : "",
  );
  const [seed] = useState(() => (keys.seed || isGiven ? linked.seed : freshSeed()));
  const start = { ...linked, game, seed };
  const options = useGames().find(({ name }) => name === nameIn(game))?.options ?? [];
  const agents = useAnswer("agents", { game: nameIn(game) }).latest?.agents ?? [];
  const shown = useAnswer("show", start);
  const players = shown.latest?.seats.map((_, seat) => chosen[seat] ?? FIRST_OPPONENT) ?? [];
  // The engine checks every agent's options.
  const checked = useAnswer("play", shown.reply && { ...start, players });
  const board = shown.latest?.board;
  const hasClock = board?.kind === "grid";
  const play = (): void => {
    const [minutes = 0, seconds = 0] = clock.split("+").map(Number);
    const timing = hasClock && clock ? { base: minutes * 60_000, increment: seconds * 1000 } : undefined;
    if (checked.reply) begin(freshSession(checked.reply.setup, players, timing));
  };
  return (
    <div class="new-game">
      <div class="stack">
        <div class="row spread">
          <Heading>{titleOf(game)}</Heading>
          <RulesButton game={nameIn(game)} />
        </div>
        {options.length > 0 && !isGiven && (
          <div class="row card">
            <Options options={options} spec={game} onChange={setGame} />
          </div>
        )}
        {board &&
          shown.latest?.seats.map((name, seat) => (
            <div key={name} class="card seat-choice">
              <SeatBadge board={board} seat={seat + 1} />
              <AgentPicker
                label={name}
                agents={agents}
                without={["lines"]}
                spec={players[seat] ?? PERSON}
                onChange={(spec) =>
                  choose(
                    players.with(
                      seat,
                      spec === "engine" && nameIn(players[seat] ?? "") !== spec ? FIRST_OPPONENT : spec,
                    ),
                  )
                }
              />
            </div>
          ))}
        <div class="row">
          {hasClock && (
            <Choice
              label={say("clock")}
              value={clock}
              choices={[
                ["", say("clock-none")],
                ...CLOCKS.map((name): [string, string] => [
                  name,
                  say("clock-of", { minutes: Number.parseInt(name, 10), seconds: Number(name.split("+")[1]) }),
                ]),
              ]}
              onChange={setClock}
            />
          )}
          {players.length === 2 && <Button onClick={() => choose(players.toReversed())}>{say("swap-seats")}</Button>}
        </div>
        <Problem failure={shown.failure ?? checked.failure} retry={shown.retry} />
        {earlier && !earlier.isOver && earlier.setup.moves.length > 0 && <Notice>{say("replaces-game")}</Notice>}
        <Button primary disabled={!checked.reply} onClick={play}>
          {say("start-game")}
        </Button>
      </div>
      {board && board.kind !== "tiles" && <Miniature board={board} size={340} />}
    </div>
  );
}
