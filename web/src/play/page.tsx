import { mdiDice5Outline, mdiHelpCircleOutline, mdiRotate3dVariant } from "@mdi/js";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAnswer, useGames } from "../api";
import type { PlayReply } from "../api/types";
import { BoardView, faceDown } from "../boards/board";
import { thenToBoard } from "../boards/stage";
import { go, type Keys, linkTo, setupKeys, upTo } from "../link";
import { RulesButton } from "../menu/about";
import { NewGame } from "../menu/new-game";
import { changeSettings, settings } from "../settings";
import { nameIn, playerTitle, titleOf } from "../spec";
import { watch } from "../storage";
import { announce } from "../ui/announcer";
import { Button, Heading, Icon, Notice, Problem } from "../ui/controls";
import { useKeys } from "../ui/keys";
import { Share } from "../ui/share";
import { say } from "../words";
import { Actions } from "./actions";
import { ClockFace } from "./clock";
import { endingKeys } from "./ending";
import { MoveEntry, OffBoardMoves } from "./move-entry";
import { MoveList } from "./move-list";
import { PACES, Pace } from "./pace";
import { boardOf, seatToMove, usePosition } from "./position";
import { type Manner, motionAt, useReferee } from "./referee";
import { recordOffering } from "./saving";
import { Seats } from "./seats";
import { begin, isKept, PERSON, rematch, type Session, sessionOf } from "./session";
import { Why } from "./why";
import { dueSentence, lastMoveSentence, moveText, resultSentence } from "./words";

export function PlayPage({ keys }: { keys: Keys }): JSX.Element {
  const game = keys.game ?? "";
  const [session] = useState(() => sessionOf(game));
  const [isElsewhere, setElsewhere] = useState(false);
  useEffect(() => watch(`game.${game}`, () => setElsewhere(true)), []);
  if (!session) return <NewGame keys={keys} />;
  if (!isElsewhere) return <Table first={session} />;
  // Two tabs that both ran a game would write over each other's moves.
  return (
    <section class="prose">
      <Heading>{titleOf(game)}</Heading>
      <Notice>{say("elsewhere")}</Notice>
      <Button primary onClick={() => go("play", { game })}>
        {say("elsewhere-resume")}
      </Button>
    </section>
  );
}

function Table({ first }: { first: Session }): JSX.Element {
  const [manner, setManner] = useState<Manner>({
    pace: settings.pace ?? PACES.normal,
    rollsByItself: settings.rollsByItself ?? false,
    isPaused: false,
  });
  const referee = useReferee(first, manner);
  const { session, position, pending, failure, step } = referee;
  const view = position?.view;
  const games = useGames();
  const [browsed, browse] = useState<number>();
  const [why, setWhy] = useState<number>();
  const [isFlipped, setFlipped] = useState(false);
  // These two are about one position, and go with it.
  const [hinted, setHinted] = useState<PlayReply>();
  const [news, setNews] = useState<{ about?: PlayReply; text: string }>();
  const plies = view?.history.length ?? 0;
  const isLive = browsed === undefined || browsed >= plies;
  const active = view && !session.ending ? seatToMove(view) : undefined;
  const own = useRef(0);
  if (active && session.players[active - 1] === PERSON) own.current = active;
  if (session.players[own.current - 1] !== PERSON) own.current = session.players.indexOf(PERSON) + 1;
  const isSecret = view?.board.kind === "tiles" && own.current > 0 && !session.isOver;
  const seat = isSecret ? own.current : undefined;
  const past = usePosition(
    view && !isLive ? { ...upTo(view.setup, browsed), players: view.players, seat } : undefined,
  ).position;
  useEffect(() => past && announce(lastMoveSentence(past) || say("to-start")), [past]);
  // An undo or a rematch is to be seen, wherever in the game one was looking.
  useLayoutEffect(() => (isLive || pending === "undo" ? browse(undefined) : undefined), [isLive, pending]);
  /** Of people who share a screen, the one who has asked to see a hand. */
  const [holder, setHolder] = useState(0);
  const hint = useAnswer("best", view && hinted === view ? { ...view.setup, agent: "engine:time=400ms" } : undefined);
  const hintText = hint.reply && say("hint-is", { move: moveText(hint.reply.pv_text[0] ?? "") });
  useEffect(() => announce(hintText ?? news?.text ?? ""), [hintText, news]);

  useKeys({ f: () => setFlipped(!isFlipped), r: referee.awaitsRoll && !pending ? () => step("advance") : undefined });

  const title = <Heading>{titleOf(session.setup.game)}</Heading>;
  const newGame = linkTo("new", { game: nameIn(session.setup.game) });
  if (!position || !view) {
    return (
      <section class="prose">
        {title}
        <Problem failure={failure} retry={() => step("look")} />
        {failure && <a href={newGame}>{say("new-game")}</a>}
      </section>
    );
  }

  const { board, history } = view;
  const result = view.phase === "count" ? undefined : resultSentence(view, session.ending);
  const people = session.players.filter((player) => player === PERSON).length;
  const isCovered = isSecret && people > 1 && view.phase === "person" && holder !== own.current;
  const canMove = isLive && view.phase === "person" && !session.ending && !pending && !isCovered;
  const onMove = canMove ? (move: string) => step({ move }) : undefined;
  const onRoll = isLive && referee.awaitsRoll && !pending ? () => step("advance") : undefined;
  const isCounting = isLive && view.phase === "over" && Boolean(view.setup.dead) && board.kind === "grid";
  const mark = (cell: number): void => {
    const stone = board.kind === "grid" && board.cells[cell]?.name;
    if (stone && !pending) step({ mark: stone });
  };
  const facing =
    board.kind === "tiles" || people === 1 ? own.current || 1 : board.kind === "grid" ? (board.near_seat ?? 1) : 1;
  const shownPly = isLive ? plies : browsed;
  const isAgents = (ply: number): boolean => ply > (session.given ?? 0) && history[ply - 1]?.phase === "agent";
  const lastAgents = history.findLastIndex((_, index) => index < shownPly && isAgents(index + 1)) + 1;
  const shown = isLive ? position : (past ?? position);
  const changeManner = (changes: Partial<Manner>): void => {
    const { pace, rollsByItself } = { ...manner, ...changes };
    setManner({ ...manner, ...changes });
    changeSettings({ pace, rollsByItself });
  };
  const record = {
    ...setupKeys({ ...view.setup, seat }),
    ...endingKeys(session.players, session.ending, session.ending && result),
  };
  const analysis = linkTo("analyse", { ...record, ply: isLive ? undefined : browsed });
  const drawn = boardOf(shown, isLive ? motionAt(manner.pace) : undefined);

  return (
    <div
      class="table"
      data-phase={session.ending ? "over" : view.phase}
      data-plies={plies}
      aria-busy={Boolean(pending)}
    >
      <div class="row spread head">
        {title}
        <div class="row">
          {board.kind === "grid" && board.near_seat && (
            <Button quiet icon={mdiRotate3dVariant} name={say("flip")} onClick={() => setFlipped(!isFlipped)} />
          )}
          <RulesButton game={nameIn(session.setup.game)} />
        </div>
      </div>
      <Seats
        view={shown.view}
        active={active}
        titles={session.players.map(playerTitle)}
        beside={(seat) =>
          session.clock && (
            <ClockFace
              left={session.clock.left[seat - 1] ?? 0}
              since={seat === active ? referee.since : undefined}
              onSecond={referee.onSecond}
            />
          )
        }
      />
      <div class="surface">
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
          <p class="due">{result ?? dueSentence(position, referee.awaitsRoll)}</p>
          <p class="faint">
            {hintText ?? (news?.about === view ? news.text : isCounting ? say("count-help") : lastMoveSentence(shown))}
          </p>
          <div class="row">
            {!isLive && <Button onClick={() => browse(undefined)}>{say("to-present")}</Button>}
            {onRoll && (
              <Button primary icon={mdiDice5Outline} onClick={thenToBoard(onRoll)}>
                {say(board.kind === "tiles" ? "move-deal" : "roll")}
              </Button>
            )}
            {isCovered && (
              <Button primary onClick={thenToBoard(() => setHolder(own.current))}>
                {say("show-hand")}
              </Button>
            )}
            <OffBoardMoves view={view} onMove={onMove} />
            {result && (
              <Button primary onClick={() => begin(rematch(session))}>
                {say("rematch")}
              </Button>
            )}
            {result && plies > 0 && (
              <a class="button" href={linkTo("analyse", { ...record, review: 1 })}>
                {say("review")}
              </a>
            )}
            {lastAgents > 0 && (
              <Button icon={mdiHelpCircleOutline} onClick={() => setWhy(lastAgents)}>
                {say("why")}
              </Button>
            )}
          </div>
        </section>
        <Problem failure={failure ?? hint.failure} retry={() => step("look")} />
        {!isKept(session) && <Notice>{say("not-kept")}</Notice>}
        {people > 0 && (
          <Actions
            referee={referee}
            view={view}
            own={own.current}
            onHint={onMove && (() => setHinted(view))}
            onNews={(text) => setNews({ about: view, text })}
          />
        )}
        <MoveList
          game={view}
          ply={shownPly}
          onPly={(ply) => browse(ply < plies ? ply : undefined)}
          beside={(ply) =>
            isAgents(ply) && (
              <button
                type="button"
                class="why"
                tabIndex={-1}
                title={say("why")}
                aria-label={`${say("why")} ${history[ply - 1]?.text}`}
                onClick={() => setWhy(ply)}
              >
                <Icon path={mdiHelpCircleOutline} />
              </button>
            )
          }
        />
        <div class="row">
          {people > 0 && <MoveEntry view={view} onMove={onMove} />}
          {people < session.players.length && (
            <Pace
              manner={manner}
              isWatched={people === 0}
              hasDice={board.kind === "race"}
              onChange={changeManner}
              onStep={() => step("advance")}
            />
          )}
        </div>
        <div class="row minor">
          <a class="button" href={newGame}>
            {say("new-game")}
          </a>
          <a class="button" href={analysis}>
            {say("analyse")}
          </a>
          <Share
            name={nameIn(session.setup.game)}
            link={analysis}
            offerings={[recordOffering(games, { ...view.setup, players: session.players, ending: session.ending })]}
          />
        </div>
      </div>
      {why !== undefined && <Why session={session} game={view} ply={why} onClose={() => setWhy(undefined)} />}
    </div>
  );
}
