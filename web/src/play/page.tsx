import { mdiDice5Outline, mdiHelpCircleOutline, mdiRotate3dVariant } from "@mdi/js";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { callApi, toFailure, useRequest } from "../api";
import { findGame, useGames } from "../api/games";
import type { GameInfo, PlayReply } from "../api/types";
import { BoardView } from "../boards/board";
import { withBoardFocus } from "../boards/frame";
import { dieHolder, faceDown, gridOf, nearSeat, showsTiles } from "../boards/queries";
import { hasDeals, hasDice, hasEngine } from "../game-properties";
import { capitalised, t } from "../i18n";
import { NewGame } from "../menu/new-game";
import { RulesButton } from "../menu/rules";
import { linkTo, navigate, type Params, setupToParams, truncateSetup } from "../router";
import { changeSettings, settings } from "../settings";
import { playerTitle } from "../spec";

import { announce } from "../ui/announcer";
import { Button, ErrorNotice, Heading, Icon, Notice } from "../ui/controls";
import { useHotkeys } from "../ui/hotkeys";
import { Share } from "../ui/share";
import { QUICK_JUDGE } from "../why/dialog";
import { marksOf } from "../why/reasons";
import { Actions } from "./actions";
import { ClockFace } from "./clock";
import { animationMsAt, type PlayOptions, useGameController } from "./controller";
import { InOneTab } from "./elsewhere";
import { endingToParams } from "./ending";
import { Hint, hintSentence } from "./hint";
import { MoveEntry, OffBoardMoves } from "./move-entry";
import { MoveList } from "./move-list";
import { PACES, Pace } from "./pace";
import { boardProps, seatToMove, usePosition } from "./position";
import { recordDownloads } from "./saving";
import { Seats } from "./seats";
import { lastMoveSentence, resultSentence, turnPrompt } from "./sentences";
import { HUMAN, isPersisted, loadGame, rematch, type StoredGame, startGame } from "./stored-game";
import { WhyPlayed } from "./why";

export function PlayPage({ params }: { params: Params }): JSX.Element {
  const game = params.game ?? "";

  const { games, isLoaded, failure, retry } = useGames();
  const storedGame = useMemo(() => loadGame(game), [isLoaded]);
  const info = findGame(games, storedGame?.setup.game ?? game);
  if (!storedGame || (isLoaded && !info)) return <NewGame params={params} />;
  // Nothing is drawn until it is known what the game hides.
  if (!info) {
    return (
      <section class="prose" aria-busy={!failure}>
        {failure && <Heading>{t("cannot-open")}</Heading>}
        <ErrorNotice failure={failure} retry={retry} />
      </section>
    );
  }

  return (
    <InOneTab name={`game.${game}`} title={info.title} onResume={() => navigate("play", { game })}>
      <GameView info={info} initial={storedGame} />
    </InOneTab>
  );
}

function GameView({ info, initial }: { info: GameInfo; initial: StoredGame }): JSX.Element {
  const [playOptions, setPlayOptions] = useState<PlayOptions>({
    pace: settings.pace ?? PACES.normal,
    rollsByItself: settings.rollsByItself ?? false,
  });
  const controller = useGameController(info, initial, playOptions);
  const { storedGame, session, position, pending, failure, step } = controller;
  const view = position?.view;
  const [browsed, browse] = useState<number>();
  const [why, setWhy] = useState<number>();
  const [isFlipped, setFlipped] = useState(false);
  // These two are about one position, and go with it.
  const [hinted, setHinted] = useState<PlayReply>();
  const [message, setMessage] = useState<{ about?: PlayReply; text: string }>();
  const plies = view?.history.length ?? 0;
  const isLive = browsed === undefined || browsed >= plies;
  const active = view && !storedGame.ending ? seatToMove(view) : undefined;
  const own = useRef(0);
  if (active && storedGame.players[active - 1] === HUMAN) own.current = active;
  if (storedGame.players[own.current - 1] !== HUMAN) own.current = storedGame.players.indexOf(HUMAN) + 1;
  const isSecret = info.hidden_information && own.current > 0 && !storedGame.isOver;
  const seat = isSecret ? own.current : undefined;
  const earlier = usePosition(
    view && !isLive ? { ...truncateSetup(view.setup, browsed), players: view.players, seat } : undefined,
  );
  const past = earlier.position;
  useEffect(() => past && announce(lastMoveSentence(past) || t("to-start")), [past]);
  // An undo or a rematch is to be seen, wherever in the game one was looking.
  useLayoutEffect(() => (isLive || pending === "undo" ? browse(undefined) : undefined), [isLive, pending]);
  /** Of people who share a screen, the one who has asked to see a hand. */
  const [holder, setHolder] = useState(0);
  if (holder !== 0 && holder !== own.current) setHolder(0);
  const hint = useRequest("why", view && hinted === view ? { ...view.setup, agent: QUICK_JUDGE, session } : undefined);
  const hintText = view && hint.reply && hintSentence(hint.reply, view);
  useEffect(() => announce(hintText ?? message?.text ?? ""), [hintText, message]);

  useHotkeys({
    f: () => setFlipped(!isFlipped),
    r: controller.awaitsRoll && !pending ? () => step("advance") : undefined,
  });

  const title = <Heading>{info.title}</Heading>;
  const newGame = linkTo("new", { game: info.name });
  if (!position || !view) {
    return (
      <section class="prose">
        {title}
        <ErrorNotice failure={failure} retry={() => step("look")} />
        {failure && <a href={newGame}>{t("new-game")}</a>}
      </section>
    );
  }

  const { board, history } = view;
  const result = view.phase === "count" ? undefined : resultSentence(info, view, storedGame.ending);
  const people = storedGame.players.filter((player) => player === HUMAN).length;
  const isCovered = isSecret && people > 1 && view.phase === "person" && holder !== own.current;
  const canMove = isLive && view.phase === "person" && !storedGame.ending && !pending && !isCovered;
  const onMove = canMove ? (move: string) => step({ move }) : undefined;
  const onRoll = isLive && controller.awaitsRoll && !pending ? () => step("advance") : undefined;
  const isCounting = info.ends_in_count && isLive && view.phase === "over" && Boolean(view.setup.dead);
  const mark = (cell: number): void => {
    const stone = gridOf(board)?.cells[cell]?.name;
    if (stone && !pending) step({ mark: stone });
  };
  const canFlip = nearSeat(board) !== undefined;
  const facing = info.hidden_information || people === 1 ? own.current || 1 : (nearSeat(board) ?? 1);
  const near = isFlipped && canFlip ? 3 - facing : facing;
  const shownPly = isLive ? plies : browsed;
  const isAgents = (ply: number): boolean => ply > (storedGame.given ?? 0) && history[ply - 1]?.phase === "agent";
  const lastAgents = history.findLastIndex((_, index) => index < shownPly && isAgents(index + 1)) + 1;
  const shown = isLive ? position : (past ?? position);
  const changePlayOptions = (changes: Partial<PlayOptions>): void => {
    const { pace, rollsByItself } = { ...playOptions, ...changes };
    setPlayOptions({ ...playOptions, ...changes });
    changeSettings({ pace, rollsByItself });
  };
  const explain = (move: string): void =>
    void callApi("play", { ...view.setup, players: view.players, action: { move } }).catch((error) =>
      setMessage({ about: view, text: `${capitalised(toFailure(error).message)}.` }),
    );
  const isStopped = Boolean(failure) && view.phase !== "person";
  const standIn = hasEngine(info) ? "engine" : "random";
  const keepsRoll = hasDice(info) && people > 0 && !playOptions.rollsByItself && !result;
  const rollButton = (
    <Button primary icon={mdiDice5Outline} disabled={!onRoll} onClick={withBoardFocus(() => onRoll?.())}>
      {t(hasDeals(info) ? "move-deal" : "roll")}
    </Button>
  );
  // The seed and the moves would give the deal away.
  const seen = { game: view.setup.game, position: shown.view.position, moves: [], seed: 0, seat };
  const record = {
    ...setupToParams(isSecret ? seen : view.setup),
    ...endingToParams(storedGame.players, storedGame.ending, storedGame.ending && result),
  };
  const analysis = linkTo("analyse", { ...record, ply: isLive ? undefined : browsed });
  const drawn = boardProps(shown, isLive ? animationMsAt(playOptions.pace) : undefined);

  return (
    <div
      class="game-layout"
      data-phase={storedGame.ending ? "over" : view.phase}
      data-plies={plies}
      aria-busy={Boolean(pending)}
    >
      <div class="row spread head">
        {title}
        <div class="row">
          {canFlip && (
            <Button quiet icon={mdiRotate3dVariant} name={t("flip")} onClick={() => setFlipped(!isFlipped)} />
          )}
          <RulesButton game={info} />
        </div>
      </div>
      <Seats
        view={shown.view}
        active={active}
        titles={storedGame.players.map(playerTitle)}
        renderExtra={(seat) =>
          storedGame.clock && (
            <ClockFace
              left={storedGame.clock.left[seat - 1] ?? 0}
              since={seat === active ? controller.since : undefined}
              onSecond={controller.onSecond}
            />
          )
        }
      />
      <div class="board-area" hidden={Boolean(earlier.failure)}>
        <BoardView
          {...drawn}
          board={isCovered ? faceDown(drawn.board) : drawn.board}
          {...marksOf(isLive ? hint.reply?.reasons.find(({ line }) => line[0] === hint.reply?.move) : undefined)}
          near={near}
          pending={typeof pending === "object" && "move" in pending ? pending.move : undefined}
          hint={isLive ? hint.reply?.move : undefined}
          onMove={onMove}
          onIllegal={onMove && explain}
          onRoll={onRoll}
          onCell={isCounting ? mark : undefined}
        />
      </div>
      <div class="side stack">
        <section class={`card status ${result ? "over" : ""}`}>
          {keepsRoll && <div class="roll">{rollButton}</div>}
          <p class="prompt">
            {result ?? (isStopped ? t("due-stopped") : turnPrompt(info, position, controller.awaitsRoll))}
          </p>
          <p class="faint">
            {message?.about === view ? message.text : isCounting ? t("count-help") : lastMoveSentence(shown)}
          </p>
          <div class="row">
            {!isLive && <Button onClick={() => browse(undefined)}>{t("to-present")}</Button>}
            {onRoll && !keepsRoll && rollButton}
            {failure && ["limit", "input"].includes(failure.kind) && view.phase === "agent" && (
              <Button primary onClick={() => controller.replaceAgent(standIn)}>
                {t("agent-replace", { agent: playerTitle(standIn) })}
              </Button>
            )}
            {isCovered && (
              <Button primary onClick={withBoardFocus(() => setHolder(own.current))}>
                {t(showsTiles(board) ? "show-hand" : "show-hidden")}
              </Button>
            )}
            <OffBoardMoves view={view} hint={hint.reply?.move} onMove={onMove} />
            {result && (
              <Button primary onClick={() => startGame(rematch(storedGame))}>
                {t("rematch")}
              </Button>
            )}
            {result && plies > 0 && (
              <a class="button" href={linkTo("analyse", { ...record, review: 1 })}>
                {t("review")}
              </a>
            )}
            {lastAgents > 0 && (
              <Button icon={mdiHelpCircleOutline} onClick={() => setWhy(lastAgents)}>
                {t("why")}
              </Button>
            )}
          </div>
        </section>
        {[controller, earlier, hint].map((own, index) => (
          <ErrorNotice key={index} failure={own.failure} retry={own.retry} />
        ))}
        {!isPersisted(storedGame) && <Notice>{t("not-kept")}</Notice>}
        {people > 0 && (
          <Actions
            info={info}
            controller={controller}
            view={view}
            own={own.current}
            onHint={onMove && hasEngine(info) ? () => setHinted(view) : undefined}
            onMessage={(text) => setMessage({ about: view, text })}
          />
        )}
        {hint.reply && <Hint why={hint.reply} view={view} near={near} />}
        <MoveList
          info={info}
          game={view}
          ply={shownPly}
          onPly={(ply) => browse(ply < plies ? ply : undefined)}
          renderExtra={(ply) =>
            isAgents(ply) && (
              <button
                type="button"
                class="why"
                tabIndex={-1}
                title={t("why")}
                aria-label={`${t("why")} ${history[ply - 1]?.text}`}
                onClick={() => setWhy(ply)}
              >
                <Icon path={mdiHelpCircleOutline} />
              </button>
            )
          }
        />
        <div class="row">
          {people > 0 && <MoveEntry view={view} onMove={onMove} />}
          {people < storedGame.players.length && (
            <Pace
              playOptions={playOptions}
              isWatched={people === 0}
              isPaused={storedGame.isPaused ?? false}
              onPause={controller.setPaused}
              hasDice={hasDice(info) && dieHolder(board) !== undefined}
              onChange={changePlayOptions}
              onStep={() => step("advance")}
            />
          )}
        </div>
        <div class="row minor">
          <a class="button" href={newGame}>
            {t("new-game")}
          </a>
          {!isCovered && (
            <>
              <a class="button" href={analysis}>
                {t("analyse")}
              </a>
              <Share
                name={info.name}
                link={analysis}
                linkNote={isSecret ? t("link-own-view") : undefined}
                downloads={[
                  recordDownloads(info, {
                    ...view.setup,
                    seat,
                    players: storedGame.players,
                    ending: storedGame.ending,
                    date: storedGame.date,
                    clock: storedGame.clock && `${storedGame.clock.base}ms+${storedGame.clock.increment}ms`,
                  }),
                ]}
              />
            </>
          )}
        </div>
      </div>
      {why !== undefined && (
        <WhyPlayed {...{ info, storedGame, near, session }} game={view} ply={why} onClose={() => setWhy(undefined)} />
      )}
    </div>
  );
}
