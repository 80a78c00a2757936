import { mdiSkipNext } from "@mdi/js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { callApi, toFailure, useRequest } from "../api";
import { defaultGame, findGame, useGames } from "../api/games";
import type { AskedAction, Failure, FlowReply, Phase } from "../api/types";
import { BoardView } from "../boards/board";
import { t } from "../i18n";
import { OffBoardMoves } from "../play/move-entry";
import { boardProps, usePosition } from "../play/position";
import { lastMoveSentence, resultSentence } from "../play/sentences";
import { navigate, type Params, setupFromParams, setupToParams, updateParams } from "../router";
import { firstOpponent, specName } from "../spec";
import { Button, ErrorNotice, Heading } from "../ui/controls";
import { GamePicker } from "../ui/pickers";
import { Share } from "../ui/share";
import { figureDownloads } from "./explorer/explorer";

const [ROW, WIDTH, BOX] = [78, 620, 200];
const [HUB, RIM] = [130, WIDTH - BOX - 14];

/** The `check` phase is a hub on the left, and each phase that it leads to has a row. */
function StateDiagram({
  flow: { states, transitions },
  phase,
  previous,
}: {
  flow: FlowReply;
  phase: Phase;
  previous?: Phase;
}): JSX.Element {
  const ends: Phase[] = ["count", "over"];
  const rim = states
    .filter((state) => !["deal", "check"].includes(state.phase))
    .sort((one, other) => ends.indexOf(one.phase) - ends.indexOf(other.phase));
  const rowOf = (own: Phase): number => ROW * (rim.findIndex((state) => state.phase === own) + 1) + 52;
  const height = ROW * (rim.length + 1) + 16;
  const boxOf = (own: Phase): [number, number, number, number] =>
    own === "deal"
      ? [6, 6, BOX, 40]
      : own === "check"
        ? [6, ROW + 22, HUB - 6, height - ROW - 32]
        : [RIM, rowOf(own) - 24, BOX, 48];
  return (
    <svg
      class="state-diagram"
      viewBox={`0 0 ${WIDTH} ${height}`}
      role="img"
      aria-label={t("flow-now", { state: states.find((state) => state.phase === phase)?.text ?? "" })}
      data-picture={t("room-flow")}
    >
      {transitions.map(({ from, to, text }) => {
        const isTaken =
          (to === phase && from === (previous === "count" ? previous : "check")) ||
          (to === "check" && from === (previous ?? "deal") && from !== "count");
        const isAcross = from !== "deal" && (from === "check" || to === "check");
        const y = from === "check" ? rowOf(to) - 9 : rowOf(from) + 9;
        const x = from === "deal" ? 60 : RIM + 30;
        const [start, end] = isAcross
          ? [
              [from === "check" ? HUB : RIM, y],
              [from === "check" ? RIM : HUB, y],
            ]
          : [
              [x, boxOf(from)[1] + boxOf(from)[3]],
              [x, boxOf(to)[1]],
            ];
        return (
          <g key={`${from} ${to}`} class={`transition ${isTaken ? "traversed" : ""}`}>
            <polyline points={[start, end].join(" ")} />
            <path
              d="M0 0l-11-5v10z"
              transform={`translate(${end}) rotate(${isAcross ? (from === "check" ? 0 : 180) : 90})`}
            />
            <text
              class={isAcross ? undefined : "start"}
              x={isAcross ? (HUB + RIM) / 2 : x + 10}
              y={isAcross ? y + (from === "check" ? -11 : 11) : ((start?.[1] ?? 0) + (end?.[1] ?? 0)) / 2}
            >
              {text}
            </text>
          </g>
        );
      })}
      {states.map(({ phase: own, text }) => {
        const [x, y, width, tall] = boxOf(own);
        const lines = text.match(own === "check" ? /\S.{0,12}(?=\s|$)|\S+/g : /\S.{0,23}(?=\s|$)|\S+/g) ?? [];
        return (
          <g key={own} class={`state ${own === phase ? "current" : ""}`} data-state={own}>
            <rect x={x} y={y} width={width} height={tall} rx="12" />
            {lines.map((line, index) => (
              <text key={line} x={x + width / 2} y={y + tall / 2 + 17 * (index - (lines.length - 1) / 2)}>
                {line}
              </text>
            ))}
          </g>
        );
      })}
    </svg>
  );
}

/** The same machine for a narrow screen: each state, with the ways out of it. */
function StateList({ flow: { states, transitions }, phase }: { flow: FlowReply; phase: Phase }): JSX.Element {
  return (
    <ul class="state-list">
      {states.map(({ phase: own, text }) => (
        <li key={own} aria-current={own === phase || undefined}>
          <b>{text}</b>
          {transitions
            .filter(({ from }) => from === own)
            .map(({ to, text: signal }) => (
              <small key={to}>
                {signal} → {states.find((state) => state.phase === to)?.text}
              </small>
            ))}
        </li>
      ))}
    </ul>
  );
}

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
  const flow = useRequest("flow", { game: setup.game }).latest;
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
        <GamePicker games={list.games} spec={setup.game} onChange={(game) => navigate("lab/flow", { game })} />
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
          downloads={[figureDownloads("flow", (formats) => callApi("flow", { ...setup, players, formats }))]}
        />
      </div>
      <ErrorNotice failure={seats.failure ?? list.failure ?? offered.failure ?? failure ?? actionError} />
      {position && view && info && flow && (
        <>
          <p class="sentence card" aria-live="polite">
            {lastMoveSentence(position)}{" "}
            {resultSentence(info, view) ?? t(view.phase === "person" ? "flow-person" : "flow-automatic")}
          </p>
          <div class="flow">
            <div class="card">
              <StateDiagram
                flow={flow}
                phase={view.phase}
                previous={view.setup.dead ? "count" : view.history.at(-1)?.phase}
              />
              <StateList flow={flow} phase={view.phase} />
            </div>
            <BoardView {...boardProps(position)} near={1} onMove={onMove} />
          </div>
        </>
      )}
    </>
  );
}
