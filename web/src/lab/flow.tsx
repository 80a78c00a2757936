import { mdiSkipNext } from "@mdi/js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { callApi, toFailure, useRequest } from "../api";
import { defaultGame, findGame, useGames } from "../api/games";
import type { AskedAction, Failure } from "../api/types";
import { BoardView } from "../boards/board";
import { t } from "../i18n";
import { OffBoardMoves } from "../play/move-entry";
import { boardProps, usePosition } from "../play/position";
import { lastMoveSentence, resultSentence } from "../play/sentences";
import { navigate, type Params, setupFromParams, setupToParams, truncateSetup, updateParams } from "../router";
import { firstOpponent, specName } from "../spec";
import { Button, ErrorNotice, Heading, Switch } from "../ui/controls";
import { GamePicker } from "../ui/pickers";
import { Share } from "../ui/share";
import { figureDownloads } from "./explorer/explorer";
import { StateDiagram, StateList } from "./state-diagram";

/** A game that takes one step at a time, beside the machine that it runs on. */
export function FlowPage({ params }: { params: Params }): JSX.Element {
  const list = useGames();
  const setup = setupFromParams(params, defaultGame(list.games, "ludo"));
  const [actionError, setActionError] = useState<Failure>();
  const seats = useRequest("show", { game: setup.game });
  const offered = useRequest("agents", { game: specName(setup.game) });
  const opponent = offered.reply && firstOpponent(offered.reply.agents);
  const players = opponent ? seats.reply?.seats.map((_, seat) => (seat === 0 ? "human" : opponent)) : undefined;
  const { position, isCurrent, failure } = usePosition(players && { ...setup, players });
  const asked = players && { ...setup, players, general: Boolean(params.general) };
  const flow = useRequest("flow", asked);
  const plies = setup.moves.length;
  const earlier = useRequest("flow", asked && plies > 0 ? { ...asked, ...truncateSetup(setup, plies - 1) } : undefined);
  const machine = flow.latest?.machine;
  const view = position?.view;
  const info = view && findGame(list.games, view.setup.game);
  const step = (action: AskedAction): void => {
    if (!view || !isCurrent) return;
    callApi("play", { ...view.setup, players, action }).then(
      (next) => updateParams(setupToParams(next.setup)),
      (error) => setActionError(toFailure(error)),
    );
  };
  const onMove = view?.phase === "person" ? (move: string) => step({ move }) : undefined;
  return (
    <>
      <span class="sr-only">
        <Heading>{t("room-flow")}</Heading>
      </span>
      <div class="row controls">
        <GamePicker
          games={list.games}
          spec={setup.game}
          onChange={(game) => navigate("lab/flow", { game, general: params.general })}
        />
        <Switch
          label={t("flow-general")}
          value={Boolean(params.general)}
          onChange={(isOn) => updateParams({ general: isOn ? 1 : undefined })}
        />
        <Button
          primary
          icon={mdiSkipNext}
          disabled={!view || ["person", "over"].includes(view.phase)}
          onClick={() => step("advance")}
        >
          {t("flow-step")}
        </Button>
        {view && <OffBoardMoves view={view} onMove={onMove} />}
        <Share
          name="flow"
          downloads={[figureDownloads("flow", (formats) => callApi("flow", { ...setup, ...asked, formats }))]}
        />
      </div>
      <ErrorNotice
        failure={seats.failure ?? list.failure ?? offered.failure ?? failure ?? flow.failure ?? actionError}
      />
      {position && view && info && machine && (
        <>
          <p class="sentence card" aria-live="polite">
            {lastMoveSentence(position)}{" "}
            {resultSentence(info, view) ?? t(view.phase === "person" ? "flow-person" : "flow-automatic")}
          </p>
          <div class="flow">
            <div class="card">
              <StateDiagram machine={machine} previous={earlier.reply?.machine.present ?? undefined} />
              <StateList machine={machine} />
            </div>
            <BoardView {...boardProps(position)} near={1} onMove={onMove} />
          </div>
        </>
      )}
    </>
  );
}
