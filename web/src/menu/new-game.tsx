import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useRequest } from "../api";
import { findGame, presetOf, useGames } from "../api/games";
import { SeatBadge } from "../boards/badge";
import { Thumbnail } from "../boards/board";
import { t } from "../i18n";
import { HUMAN, loadGame, newStoredGame, startGame } from "../play/stored-game";
import { type Params, setupFromParams } from "../router";
import { firstOpponent, specName } from "../spec";
import { randomSeed } from "../time";
import { Button, ErrorNotice, Heading, Notice, Select } from "../ui/controls";
import { AgentPicker, Options } from "../ui/pickers";
import { RulesButton } from "./rules";

/** Minutes, and the seconds that each move adds. */
const CLOCKS = ["1+0", "3+2", "5+3", "10+0", "15+10"];

export function NewGame({ params }: { params: Params }): JSX.Element {
  const linked = setupFromParams(params, "tictactoe");
  const isGiven = Boolean(linked.position) || linked.moves.length > 0;
  const list = useGames();
  const [earlier] = useState(() => loadGame(specName(linked.game)));
  const [picked, setGame] = useState(isGiven || params.opponent || linked.game.includes(":") ? linked.game : undefined);
  const named = findGame(list.games, linked.game);
  // The last game's options are offered again, unless they make a game that has a name of its own.
  const game = picked ?? (earlier && named && !presetOf(named, earlier.setup.game) ? earlier.setup.game : linked.game);
  const [chosen, choose] = useState(params.opponent ? [HUMAN, params.opponent] : (earlier?.players ?? [HUMAN]));
  const [clock, setClock] = useState(
    earlier?.clock ? `${earlier.clock.base / 60_000}+${earlier.clock.increment / 1000}` : "",
  );
  const [seed] = useState(() => (params.seed || isGiven ? linked.seed : randomSeed()));
  const start = { ...linked, game, seed };
  const info = findGame(list.games, game);
  const options = info?.options ?? [];
  const offered = useRequest("agents", { game: specName(game) });
  const agents = offered.latest?.agents ?? [];
  const opponent = firstOpponent(agents);
  const shown = useRequest("show", start);
  const players = shown.latest?.seats.map((_, seat) => chosen[seat] ?? opponent) ?? [];
  // The engine checks every agent's options.
  const checked = useRequest(
    "play",
    shown.reply && offered.latest && list.isLoaded ? { ...start, players } : undefined,
  );
  const board = shown.latest?.board;
  const hasClock = info?.takes_clock;
  const failed = [shown, list, offered, checked].filter(({ failure }) => failure);
  // The tap on Start also commits an option that was being typed, so it must wait for that check.
  const [isStarting, setStarting] = useState(false);
  useEffect(() => {
    const [minutes = 0, seconds = 0] = clock.split("+").map(Number);
    const timing = hasClock && clock ? { base: minutes * 60_000, increment: seconds * 1000 } : undefined;
    if (isStarting && checked.reply) startGame(newStoredGame(checked.reply.setup, players, timing));
    if (isStarting && (checked.reply || failed.length > 0)) setStarting(false);
  }, [isStarting, checked.reply, failed.length]);
  const retry = (): void => {
    for (const request of failed) request.retry();
  };
  return (
    <div class="new-game">
      <div class="stack">
        <div class="row spread">
          <Heading>{info?.title ?? (list.isLoaded ? specName(game) : t("new-game"))}</Heading>
          {info && <RulesButton game={info} />}
        </div>
        {options.length > 0 && !isGiven && (
          <div class="row card">
            <Options options={options} spec={game} onChange={setGame} />
          </div>
        )}
        {board &&
          offered.latest &&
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
                    players.with(seat, spec === "engine" && specName(players[seat] ?? "") !== spec ? opponent : spec),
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
        <ErrorNotice failure={failed[0]?.failure} retry={retry} />
        {earlier && !earlier.isOver && earlier.setup.moves.length > 0 && <Notice>{t("replaces-game")}</Notice>}
        <Button primary disabled={failed.length > 0 || !checked.latest} onClick={() => setStarting(true)}>
          {t("start-game")}
        </Button>
      </div>
      {board && info && !info.hidden_information && <Thumbnail board={board} size={340} />}
    </div>
  );
}
