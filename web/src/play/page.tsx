import { mdiDice5Outline, mdiHelpCircleOutline, mdiRotate3dVariant } from "@mdi/js";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useGames, useRequest } from "../api";
import type { PlayReply } from "../api/types";
import { BoardView, faceDown } from "../boards/board";
import { withBoardFocus } from "../boards/frame";
import { t } from "../i18n";
import { RulesButton } from "../menu/about";
import { NewGame } from "../menu/new-game";
import { linkTo, navigate, type Params, setupToParams, truncateSetup } from "../router";
import { changeSettings, settings } from "../settings";
import { playerTitle, specName, titleOf } from "../spec";
import { watchStored } from "../storage";
import { announce } from "../ui/announcer";
import { Button, ErrorNotice, Heading, Icon, Notice } from "../ui/controls";
import { useHotkeys } from "../ui/hotkeys";
import { Share } from "../ui/share";
import { Actions } from "./actions";
import { ClockFace } from "./clock";
import { animationMsAt, type PlayOptions, useGameController } from "./controller";
import { endingToParams } from "./ending";
import { MoveEntry, OffBoardMoves } from "./move-entry";
import { MoveList } from "./move-list";
import { PACES, Pace } from "./pace";
import { boardProps, seatToMove, usePosition } from "./position";
import { recordDownloads } from "./saving";
import { Seats } from "./seats";
import { lastMoveSentence, moveText, resultSentence, turnPrompt } from "./sentences";
import { HUMAN, isPersisted, loadGame, rematch, type StoredGame, startGame } from "./stored-game";
import { Why } from "./why";

export function PlayPage({ params }: { params: Params }): JSX.Element {
  const game = params.game ?? "";
  const [storedGame] = useState(() => loadGame(game));
  const [isElsewhere, setElsewhere] = useState(false);
  useEffect(() => watchStored(`game.${game}`, () => setElsewhere(true)), []);
  if (!storedGame) return <NewGame params={params} />;
  if (!isElsewhere) return <GameView initial={storedGame} />;
  // Two tabs that both ran a game would write over each other's moves.
  return (
    <section class="prose">
      <Heading>{titleOf(game)}</Heading>
      <Notice>{t("elsewhere")}</Notice>
      <Button primary onClick={() => navigate("play", { game })}>
        {t("elsewhere-resume")}
      </Button>
    </section>
  );
}

function GameView({ initial }: { initial: StoredGame }): JSX.Element {
  const [playOptions, setPlayOptions] = useState<PlayOptions>({
    pace: settings.pace ?? PACES.normal,
    rollsByItself: settings.rollsByItself ?? false,
    isPaused: false,
  });
  const controller = useGameController(initial, playOptions);
  const { storedGame, position, pending, failure, step } = controller;
  const view = position?.view;
  const games = useGames();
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
  const isSecret = view?.board.kind === "tiles" && own.current > 0 && !storedGame.isOver;
  const seat = isSecret ? own.current : undefined;
  const past = usePosition(
    view && !isLive ? { ...truncateSetup(view.setup, browsed), players: view.players, seat } : undefined,
  ).position;
  useEffect(() => past && announce(lastMoveSentence(past) || t("to-start")), [past]);
  // An undo or a rematch is to be seen, wherever in the game one was looking.
  useLayoutEffect(() => (isLive || pending === "undo" ? browse(undefined) : undefined), [isLive, pending]);
  /** Of people who share a screen, the one who has asked to see a hand. */
  const [holder, setHolder] = useState(0);
  const hint = useRequest("best", view && hinted === view ? { ...view.setup, agent: "engine:time=400ms" } : undefined);
  const hintText = hint.reply && t("hint-is", { move: moveText(hint.reply.pv_text[0] ?? "") });
  useEffect(() => announce(hintText ?? message?.text ?? ""), [hintText, message]);

  useHotkeys({
    f: () => setFlipped(!isFlipped),
    r: controller.awaitsRoll && !pending ? () => step("advance") : undefined,
  });

  const title = <Heading>{titleOf(storedGame.setup.game)}</Heading>;
  const newGame = linkTo("new", { game: specName(storedGame.setup.game) });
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
  const result = view.phase === "count" ? undefined : resultSentence(view, storedGame.ending);
  const people = storedGame.players.filter((player) => player === HUMAN).length;
  const isCovered = isSecret && people > 1 && view.phase === "person" && holder !== own.current;
  const canMove = isLive && view.phase === "person" && !storedGame.ending && !pending && !isCovered;
  const onMove = canMove ? (move: string) => step({ move }) : undefined;
  const onRoll = isLive && controller.awaitsRoll && !pending ? () => step("advance") : undefined;
  const isCounting = isLive && view.phase === "over" && Boolean(view.setup.dead) && board.kind === "grid";
  const mark = (cell: number): void => {
    const stone = board.kind === "grid" && board.cells[cell]?.name;
    if (stone && !pending) step({ mark: stone });
  };
  const facing =
    board.kind === "tiles" || people === 1 ? own.current || 1 : board.kind === "grid" ? (board.near_seat ?? 1) : 1;
  const shownPly = isLive ? plies : browsed;
  const isAgents = (ply: number): boolean => ply > (storedGame.given ?? 0) && history[ply - 1]?.phase === "agent";
  const lastAgents = history.findLastIndex((_, index) => index < shownPly && isAgents(index + 1)) + 1;
  const shown = isLive ? position : (past ?? position);
  const changePlayOptions = (changes: Partial<PlayOptions>): void => {
    const { pace, rollsByItself } = { ...playOptions, ...changes };
    setPlayOptions({ ...playOptions, ...changes });
    changeSettings({ pace, rollsByItself });
  };
  const record = {
    ...setupToParams({ ...view.setup, seat }),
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
          {board.kind === "grid" && board.near_seat && (
            <Button quiet icon={mdiRotate3dVariant} name={t("flip")} onClick={() => setFlipped(!isFlipped)} />
          )}
          <RulesButton game={specName(storedGame.setup.game)} />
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
      <div class="board-area">
        <BoardView
          {...drawn}
          board={isCovered ? faceDown(drawn.board) : drawn.board}
          near={isFlipped && board.kind === "grid" ? 3 - facing : facing}
          pending={typeof pending === "object" && "move" in pending ? pending.move : undefined}
          hint={isLive ? hint.reply?.move : undefined}
          onMove={onMove}
          onRoll={onRoll}
          onCell={isCounting ? mark : undefined}
        />
      </div>
      <div class="side stack">
        <section class={`card status ${result ? "over" : ""}`}>
          <p class="prompt">{result ?? turnPrompt(position, controller.awaitsRoll)}</p>
          <p class="faint">
            {hintText ??
              (message?.about === view ? message.text : isCounting ? t("count-help") : lastMoveSentence(shown))}
          </p>
          <div class="row">
            {!isLive && <Button onClick={() => browse(undefined)}>{t("to-present")}</Button>}
            {onRoll && (
              <Button primary icon={mdiDice5Outline} onClick={withBoardFocus(onRoll)}>
                {t(board.kind === "tiles" ? "move-deal" : "roll")}
              </Button>
            )}
            {isCovered && (
              <Button primary onClick={withBoardFocus(() => setHolder(own.current))}>
                {t("show-hand")}
              </Button>
            )}
            <OffBoardMoves view={view} onMove={onMove} />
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
        <ErrorNotice failure={failure ?? hint.failure} retry={() => step("look")} />
        {!isPersisted(storedGame) && <Notice>{t("not-kept")}</Notice>}
        {people > 0 && (
          <Actions
            controller={controller}
            view={view}
            own={own.current}
            onHint={onMove && (() => setHinted(view))}
            onMessage={(text) => setMessage({ about: view, text })}
          />
        )}
        <MoveList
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
              hasDice={board.kind === "race"}
              onChange={changePlayOptions}
              onStep={() => step("advance")}
            />
          )}
        </div>
        <div class="row minor">
          <a class="button" href={newGame}>
            {t("new-game")}
          </a>
          <a class="button" href={analysis}>
            {t("analyse")}
          </a>
          <Share
            name={specName(storedGame.setup.game)}
            link={analysis}
            downloads={[
              recordDownloads(games, { ...view.setup, players: storedGame.players, ending: storedGame.ending }),
            ]}
          />
        </div>
      </div>
      {why !== undefined && <Why storedGame={storedGame} game={view} ply={why} onClose={() => setWhy(undefined)} />}
    </div>
  );
}
