import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useGames, useRequest } from "../api";
import { Thumbnail } from "../boards/board";
import { t } from "../i18n";
import { SeatBadge } from "../play/seats";
import { HUMAN, loadGame, newStoredGame, startGame } from "../play/stored-game";
import { type Params, setupFromParams } from "../router";
import { specName, titleOf } from "../spec";
import { randomSeed } from "../time";
import { Button, ErrorNotice, Heading, Notice, Select } from "../ui/controls";
import { AgentPicker, Options } from "../ui/pickers";
import { RulesButton } from "./about";

const FIRST_OPPONENT = "engine:level=3";
/** Minutes, and the seconds that each move adds. */
const CLOCKS = ["1+0", "3+2", "5+3", "10+0", "15+10"];

export function NewGame({ params }: { params: Params }): JSX.Element {
  const linked = setupFromParams(params, "tictactoe");
  const isGiven = Boolean(linked.position) || linked.moves.length > 0;
  const [earlier] = useState(() => loadGame(specName(linked.game)));
  const [game, setGame] = useState(
    isGiven || linked.game.includes(":") ? linked.game : (earlier?.setup.game ?? linked.game),
  );
  const [chosen, choose] = useState(earlier?.players ?? [HUMAN]);
  const [clock, setClock] = useState(
    earlier?.clock ? `${earlier.clock.base / 60_000}+${earlier.clock.increment / 1000}` : "",
  );
  const [seed] = useState(() => (params.seed || isGiven ? linked.seed : randomSeed()));
  const start = { ...linked, game, seed };
  const options = useGames().find(({ name }) => name === specName(game))?.options ?? [];
  const agents = useRequest("agents", { game: specName(game) }).latest?.agents ?? [];
  const shown = useRequest("show", start);
  const players = shown.latest?.seats.map((_, seat) => chosen[seat] ?? FIRST_OPPONENT) ?? [];
  // The engine checks every agent's options.
  const checked = useRequest("play", shown.reply && { ...start, players });
  const board = shown.latest?.board;
  const hasClock = board?.kind === "grid";
  const play = (): void => {
    const [minutes = 0, seconds = 0] = clock.split("+").map(Number);
    const timing = hasClock && clock ? { base: minutes * 60_000, increment: seconds * 1000 } : undefined;
    if (checked.reply) startGame(newStoredGame(checked.reply.setup, players, timing));
  };
  return (
    <div class="new-game">
      <div class="stack">
        <div class="row spread">
          <Heading>{titleOf(game)}</Heading>
          <RulesButton game={specName(game)} />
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
                spec={players[seat] ?? HUMAN}
                onChange={(spec) =>
                  choose(
                    players.with(
                      seat,
                      spec === "engine" && specName(players[seat] ?? "") !== spec ? FIRST_OPPONENT : spec,
                    ),
                  )
                }
              />
            </div>
          ))}
        <div class="row">
          {hasClock && (
            <Select
              label={t("clock")}
              value={clock}
              choices={[
                ["", t("clock-none")],
                ...CLOCKS.map((name): [string, string] => [
                  name,
                  t("clock-of", { minutes: Number.parseInt(name, 10), seconds: Number(name.split("+")[1]) }),
                ]),
              ]}
              onChange={setClock}
            />
          )}
          {players.length === 2 && <Button onClick={() => choose(players.toReversed())}>{t("swap-seats")}</Button>}
        </div>
        <ErrorNotice failure={shown.failure ?? checked.failure} retry={shown.retry} />
        {earlier && !earlier.isOver && earlier.setup.moves.length > 0 && <Notice>{t("replaces-game")}</Notice>}
        <Button primary disabled={!checked.reply} onClick={play}>
          {t("start-game")}
        </Button>
      </div>
      {board && board.kind !== "tiles" && <Thumbnail board={board} size={340} />}
    </div>
  );
}
