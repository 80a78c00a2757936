import { mdiChartLine, mdiFolderOpenOutline, mdiPencilOutline, mdiRotate3dVariant } from "@mdi/js";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask, failureOf, useAnswer, useGames } from "../api";
import type { Failure, ReviewedMove, Setup } from "../api/types";
import { BoardView } from "../boards/board";
import { download } from "../files";
import { amend, type Changes, go, type Keys, linkTo, setupIn, setupKeys, upTo, wholeNumber } from "../link";
import { endingIn } from "../play/ending";
import { MoveEntry, OffBoardMoves } from "../play/move-entry";
import { MoveList } from "../play/move-list";
import { boardOf, seatToMove, usePosition } from "../play/position";
import { recordOffering } from "../play/saving";
import { Seats } from "../play/seats";
import { lastMoveSentence, resultSentence } from "../play/words";
import { nameIn, playerTitle } from "../spec";
import { announce } from "../ui/announcer";
import { Button, Heading, Meter, Notes, Problem, Switch } from "../ui/controls";
import { useKeys } from "../ui/keys";
import { GamePicker } from "../ui/pickers";
import { type Offering, Share } from "../ui/share";
import { say } from "../words";
import { Candidates, labelsOf, linesFor } from "./candidates";
import { Editor } from "./editor";
import { OpenDialog } from "./open";
import { Retry } from "./retry";
import { Review, SIGNS } from "./review";

/** Somebody who steps quickly through a game starts no search on the way. */
const SETTLING = 120;
const JUDGE = "engine:nodes=400000";
const ANNOTATED = ["pgn", "pdn", "sgf", "json"];

interface Attempt {
  mistake: ReviewedMove;
  isRevealed?: boolean;
}

export function AnalysisPage({ keys }: { keys: Keys }): JSX.Element {
  const linked = setupIn(keys, "othello");
  const games = useGames();
  const info = games.find(({ name }) => name === nameIn(linked.game));
  const [mode, setMode] = useState<"editing" | "opening">();
  // A side line has keys of its own, so that the link never loses the game that it leaves.
  const fork = keys.line ? (wholeNumber(keys.fork) ?? 0) : undefined;
  const followed =
    fork === undefined
      ? linked
      : { ...linked, dead: undefined, moves: [...linked.moves.slice(0, fork), keys.line ?? ""] };
  const told = endingIn(keys);
  const [attempt, setAttempt] = useState<Attempt>();
  const [refusal, setRefusal] = useState<Failure>();
  const [isFlipped, setFlipped] = useState(false);
  useKeys({ f: () => setFlipped(!isFlipped) });

  const seats = useAnswer("show", { ...linked, moves: [], dead: undefined });
  const players = seats.reply?.seats.map(() => "human");
  const whole = useAnswer("play", players && { ...followed, players });
  const game = whole.latest;
  const plies = game?.history.length ?? 0;
  const ply = Math.min(wholeNumber(keys.ply) ?? plies, plies);
  const { position, isCurrent } = usePosition(
    game && {
      ...upTo(game.setup, ply),
      players: game.players,
      action: ply === plies && game.phase === "count" ? "advance" : "look",
    },
  );
  const view = position?.view;
  const isSettled = isCurrent && Boolean(whole.reply);
  useEffect(() => position && announce(lastMoveSentence(position)), [position]);

  const reviewed = useAnswer("play", players && { ...linked, players }).latest?.setup;
  const formats = ANNOTATED.filter((format) => info?.formats.includes(format)).slice(0, 1);
  const review = useAnswer(
    "review",
    keys.review && info && reviewed?.moves.length ? { ...reviewed, agent: JUDGE, formats } : undefined,
  );
  const isScored = keys.engine !== "off" && !attempt;
  const wanted =
    view && isScored && isSettled && typeof view.turn === "number" && view.legal.length > 0 ? view : undefined;
  const engine = useAnswer(
    "analyse",
    wanted && { ...wanted.setup, lines: linesFor(wanted.board, wanted.legal), time: "4s" },
    SETTLING,
  );
  const analysis = engine.reply ?? engine.progress;

  const show = (changes: Changes): void => {
    setRefusal(undefined);
    amend(changes);
  };
  const load = (setup: Partial<Setup>, more: Changes = {}): void =>
    go("analyse", {
      ...setupKeys({ game: linked.game, position: null, moves: [], seed: 0, ...setup }),
      ...more,
      engine: keys.engine,
    });
  /** The moves are kept under other options, if they are still legal. */
  const chooseGame = (spec: string): void => {
    const kept = { ...linked, game: spec };
    if (nameIn(spec) !== nameIn(linked.game)) load({ game: spec });
    else
      ask("show", kept).then(
        () => amend({ game: spec }),
        () => load({ game: spec }),
      );
  };
  const play = async (move: string): Promise<void> => {
    if (!game || !view || !reviewed) return;
    try {
      const { setup } = await ask("play", {
        ...view.setup,
        dead: undefined,
        moves: [...view.setup.moves, move],
        players: game.players,
      });
      const { moves } = setup;
      if (!attempt && moves.every((own, index) => game.setup.moves[index] === own)) return show({ ply: moves.length });
      const parting = Math.min(fork ?? ply, ply);
      const isAtTheEnd = fork === undefined && ply === plies && !keys.review && !keys.result;
      show(
        isAtTheEnd
          ? { ...setupKeys(setup), ply: undefined }
          : { ...setupKeys(reviewed), fork: parting, line: moves.slice(parting).join(" "), ply: undefined },
      );
    } catch (error) {
      setRefusal(failureOf(error));
    }
  };
  const visit = (at: number, next?: Attempt): void => {
    show({ fork: undefined, line: undefined, ply: at });
    setAttempt(next);
  };

  const failure = seats.failure ?? whole.failure;
  const picker = (
    <div class="row head">
      <Heading>{say("section-analysis")}</Heading>
      <GamePicker games={games} spec={linked.game} onChange={chooseGame} />
    </div>
  );
  if (!game || !position || !view) {
    return (
      <section class="prose">
        {picker}
        <Problem failure={failure} retry={seats.retry} />
      </section>
    );
  }
  const { board } = view;
  if (mode === "editing" && board.kind === "grid") {
    return (
      <Editor
        view={view}
        grid={board}
        pieces={info?.pieces ?? []}
        onDone={(text) => (text ? load({ game: view.setup.game, position: text }) : setMode(undefined))}
      />
    );
  }

  const tried = attempt && keys.line;
  const onMove = isSettled && view.legal.length > 0 && !tried ? play : undefined;
  const result = resultSentence(view) ?? (fork === undefined && ply === plies ? keys.result : undefined);
  const offerings: Offering[] = [
    recordOffering(
      games,
      fork === undefined && !game.payoffs ? { ...game.setup, ...told } : { ...game.setup, players: told.players },
    ),
  ];
  for (const [format, text] of Object.entries(review.reply?.files ?? {})) {
    offerings.push({
      title: say("save-review"),
      files: [[format.toUpperCase(), () => download(`review.${format}`, text ?? "")]],
    });
  }
  const gradeAt = (at: number): ReviewedMove["grade"] | undefined =>
    at > (fork ?? Infinity) ? undefined : review.reply?.moves.find((move) => move.ply === at)?.grade;

  return (
    <div class="table analysis" data-plies={plies} data-ply={isSettled ? ply : undefined}>
      {picker}
      <Seats
        view={view}
        active={seatToMove(view)}
        titles={told.players.map((name) => (name.includes(":") || name === "human" ? playerTitle(name) : name))}
      />
      <div class="surface">
        <BoardView
          {...boardOf(position)}
          near={
            board.kind === "grid"
              ? isFlipped
                ? 3 - (board.near_seat ?? 1)
                : undefined
              : (linked.seat ?? seatToMove(view))
          }
          labels={analysis && labelsOf(analysis, board)}
          hint={attempt?.isRevealed ? attempt.mistake.best : undefined}
          onMove={onMove}
        />
      </div>
      <div class="side stack">
        <Problem failure={refusal ?? failure} retry={whole.retry} />
        <Notes notes={view.notes} />
        {attempt && reviewed ? (
          <Retry
            game={{ ...game, setup: reviewed }}
            mistake={attempt.mistake}
            tried={tried}
            isRevealed={Boolean(attempt.isRevealed)}
            onAgain={() => visit(attempt.mistake.ply - 1, { mistake: attempt.mistake })}
            onReveal={() => visit(attempt.mistake.ply - 1, { ...attempt, isRevealed: true })}
            onClose={() => visit(attempt.mistake.ply)}
          />
        ) : (
          <section class="card engine stack" aria-busy={engine.isBusy}>
            <Switch
              label={say("engine-scores")}
              value={isScored}
              onChange={(isOn) => amend({ engine: isOn ? undefined : "off" })}
            />
            {result && <p class="due">{result}</p>}
            {analysis && <Candidates analysis={analysis} board={board} seats={view.seats} onMove={play} />}
            <Problem failure={engine.failure} retry={engine.retry} />
          </section>
        )}
        <div class="row">
          <OffBoardMoves view={view} onMove={onMove} />
          {fork !== undefined && !attempt && <Button onClick={() => visit(fork)}>{say("to-trunk")}</Button>}
        </div>
        <MoveList
          game={game}
          ply={ply}
          onPly={(at) => (attempt ? visit(at) : show({ ply: at }))}
          beside={(at) => {
            const grade = gradeAt(at);
            return grade && <span class={`sign ${grade}`}>{SIGNS[grade]}</span>;
          }}
        />
        <MoveEntry view={view} onMove={onMove} />
        <div class="row minor">
          <Button icon={mdiFolderOpenOutline} onClick={() => setMode("opening")}>
            {say("open-title")}
          </Button>
          {board.kind === "grid" && (
            <Button icon={mdiPencilOutline} onClick={() => setMode("editing")}>
              {say("set-up")}
            </Button>
          )}
          <Button
            icon={mdiChartLine}
            pressed={Boolean(keys.review)}
            disabled={plies === 0 || Boolean(linked.seat)}
            onClick={() => amend({ review: keys.review ? undefined : 1 })}
          >
            {say("review")}
          </Button>
          <a class="button" href={linkTo("new", setupKeys({ ...view.setup, seat: undefined }))}>
            {say("play-from-here")}
          </a>
          {view.legal.length > 0 && (
            <a class="button" href={linkTo("lab/explore", setupKeys(view.setup))}>
              {say("explore")}
            </a>
          )}
          <Share name={nameIn(linked.game)} offerings={offerings} />
          {board.kind === "grid" && board.near_seat && (
            <Button icon={mdiRotate3dVariant} name={say("flip")} onClick={() => setFlipped(!isFlipped)} />
          )}
        </div>
      </div>
      {keys.review && (
        <section class="card below stack">
          <h2>{say("review")}</h2>
          {review.isBusy && <Meter label={say("review")} {...review.progress} />}
          <Problem failure={review.failure} retry={review.retry} />
          {review.reply && (
            <Review
              review={review.reply}
              seats={view.seats}
              plies={reviewed?.moves.length ?? 0}
              ply={fork ?? ply}
              onPly={visit}
              onRetry={(mistake) => {
                visit(mistake.ply - 1, { mistake });
                scrollTo(0, 0);
              }}
            />
          )}
        </section>
      )}
      {mode === "opening" && (
        <OpenDialog game={linked.game} position={view.position} onOpen={load} onClose={() => setMode(undefined)} />
      )}
    </div>
  );
}
