import { mdiChartLine, mdiFolderOpenOutline, mdiPencilOutline, mdiRotate3dVariant } from "@mdi/js";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { callApi, toFailure, useRequest } from "../api";
import { defaultGame, findGame, useGames } from "../api/games";
import { useSession } from "../api/session";
import type { Failure, ReviewedMove, Setup } from "../api/types";
import { BoardView } from "../boards/board";
import { gridOf, nearSeat } from "../boards/queries";
import { download } from "../files";
import { hasEngine } from "../game-properties";
import { t } from "../i18n";
import { endingFromParams } from "../play/ending";
import { MoveEntry, OffBoardMoves } from "../play/move-entry";
import { MoveList } from "../play/move-list";
import { boardProps, seatToMove, usePosition } from "../play/position";
import { recordDownloads } from "../play/saving";
import { Seats } from "../play/seats";
import { lastMoveSentence, resultSentence } from "../play/sentences";
import { Attempt, PUZZLE_JUDGE } from "../puzzles/attempt";
import { addPuzzles, puzzleOf, puzzlesOf } from "../puzzles/stored";
import {
  linkTo,
  navigate,
  type ParamChanges,
  type Params,
  parseWholeNumber,
  setupFromParams,
  setupToParams,
  truncateSetup,
  updateParams,
} from "../router";
import { playerTitle, specName } from "../spec";
import { announce } from "../ui/announcer";
import { Button, ErrorNotice, Heading, Notes, Notice, ProgressBar, Switch } from "../ui/controls";
import { useHotkeys } from "../ui/hotkeys";
import { GamePicker } from "../ui/pickers";
import { type DownloadGroup, Share } from "../ui/share";
import { AskWhy } from "../why/ask";
import { Candidates, labelsOf, linesFor } from "./candidates";
import { Editor } from "./editor";
import { OpenDialog } from "./open";
import { Review, SIGNS } from "./review";

/** So that stepping quickly through a game starts no search at each ply. */
const DEBOUNCE_MS = 120;

const ANNOTATED = ["pgn", "pdn", "sgf", "json"];

export function AnalysisPage({ params }: { params: Params }): JSX.Element {
  const list = useGames();
  const { games } = list;
  const linked = setupFromParams(params, defaultGame(games, "othello"));
  const session = useSession();
  const [mode, setMode] = useState<"editing" | "opening">();
  // A side line has URL parameters of its own, so that the link never loses the game that it leaves.
  const fork = params.line ? (parseWholeNumber(params.fork) ?? 0) : undefined;
  const followed =
    fork === undefined
      ? linked
      : { ...linked, dead: undefined, moves: [...linked.moves.slice(0, fork), params.line ?? ""] };
  const outcome = endingFromParams(params);
  const [attempt, setAttempt] = useState<ReviewedMove>();
  const [actionError, setActionError] = useState<Failure>();
  const [isFlipped, setFlipped] = useState(false);
  useHotkeys({ f: () => setFlipped(!isFlipped) });

  const seats = useRequest("show", { ...linked, moves: [], dead: undefined });
  const players = seats.reply?.seats.map(() => "human");
  const whole = useRequest("play", players && { ...followed, players });
  const game = whole.latest;
  const info = game && findGame(games, game.setup.game);
  const canScore = Boolean(info && hasEngine(info));
  const plies = game?.history.length ?? 0;
  const ply = Math.min(parseWholeNumber(params.ply) ?? plies, plies);
  const { position, isCurrent } = usePosition(
    game && {
      ...truncateSetup(game.setup, ply),
      players: game.players,
      action: ply === plies && game.phase === "count" ? "advance" : "look",
    },
  );
  const view = position?.view;
  const isSettled = isCurrent && Boolean(whole.reply);
  useEffect(() => position && announce(lastMoveSentence(position)), [position]);

  const reviewed = useRequest("play", players && { ...linked, players }).latest?.setup;
  const formats = ANNOTATED.filter((format) => info?.formats.includes(format)).slice(0, 1);
  const review = useRequest(
    "review",
    params.review && info && reviewed?.moves.length ? { ...reviewed, agent: PUZZLE_JUDGE, formats } : undefined,
  );
  const puzzles = review.reply && reviewed ? puzzlesOf(reviewed, review.reply.moves, outcome.players) : [];
  const [arePuzzlesKept, setPuzzlesKept] = useState(true);
  useEffect(() => void (puzzles.length > 0 && setPuzzlesKept(addPuzzles(puzzles))), [review.reply]);
  const isScored = canScore && params.engine !== "off" && !attempt;
  const wanted =
    view && isScored && isSettled && typeof view.turn === "number" && view.legal.length > 0 ? view : undefined;
  const engine = useRequest(
    "analyse",
    wanted && { ...wanted.setup, lines: linesFor(wanted.board, wanted.legal), time: "4s", session },
    DEBOUNCE_MS,
  );
  const analysis = engine.reply ?? engine.progress;

  const show = (changes: ParamChanges): void => {
    setActionError(undefined);
    updateParams(changes);
  };
  const load = (setup: Partial<Setup>, more: ParamChanges = {}): void =>
    navigate("analyse", {
      ...setupToParams({ game: linked.game, position: null, moves: [], seed: 0, ...setup }),
      ...more,
      engine: params.engine,
    });
  /** The moves are kept under other options, if they are still legal. */
  const chooseGame = (spec: string): void => {
    const kept = { ...linked, game: spec };
    if (specName(spec) !== specName(linked.game)) load({ game: spec });
    else
      callApi("show", kept).then(
        () => updateParams({ game: spec }),
        () => load({ game: spec }),
      );
  };
  const play = async (move: string): Promise<void> => {
    if (!game || !view || !reviewed) return;
    try {
      const { setup } = await callApi("play", {
        ...view.setup,
        dead: undefined,
        moves: [...view.setup.moves, move],
        players: game.players,
      });
      const { moves } = setup;
      if (moves.every((own, index) => game.setup.moves[index] === own)) return show({ ply: moves.length });
      const branchPly = Math.min(fork ?? ply, ply);
      const isAtTheEnd = fork === undefined && ply === plies && !params.review && !params.result;
      show(
        isAtTheEnd
          ? { ...setupToParams(setup), ply: undefined }
          : { ...setupToParams(reviewed), fork: branchPly, line: moves.slice(branchPly).join(" "), ply: undefined },
      );
    } catch (error) {
      setActionError(toFailure(error));
    }
  };
  const goToPly = (at: number): void => show({ fork: undefined, line: undefined, ply: at });
  const failure = seats.failure ?? whole.failure;
  const retry = (): void => {
    for (const request of [list, seats, whole]) if (request.failure) request.retry();
  };
  const picker = (
    <div class="row head">
      <Heading>{t("section-analysis")}</Heading>
      <GamePicker games={games} spec={linked.game} onChange={chooseGame} />
    </div>
  );
  if (!game || !info || !position || !view) {
    return (
      <section class="prose">
        {picker}
        <ErrorNotice failure={failure ?? list.failure} retry={retry} />
      </section>
    );
  }
  const { board } = view;
  const editable = info.pieces.length > 0 ? gridOf(board) : undefined;
  if (mode === "editing" && editable) {
    return (
      <Editor
        view={view}
        grid={editable}
        pieces={info.pieces}
        onDone={(text) => (text ? load({ game: view.setup.game, position: text }) : setMode(undefined))}
      />
    );
  }

  if (attempt && reviewed) {
    return (
      <div class="game-layout">
        <div class="head">
          <Heading>{t("retry")}</Heading>
        </div>
        <Attempt puzzle={puzzleOf(reviewed, attempt)}>
          <Button onClick={() => setAttempt(undefined)}>{t("retry-close")}</Button>
        </Attempt>
      </div>
    );
  }

  const near = nearSeat(board);
  const facing = near ? (isFlipped ? 3 - near : near) : (linked.seat ?? seatToMove(view));
  const onMove = isSettled && view.legal.length > 0 ? play : undefined;
  const result = resultSentence(info, view) ?? (fork === undefined && ply === plies ? params.result : undefined);
  const downloads: DownloadGroup[] = [
    recordDownloads(
      info,
      fork === undefined && !game.payoffs ? { ...game.setup, ...outcome } : { ...game.setup, players: outcome.players },
    ),
  ];
  for (const [format, text] of Object.entries(review.reply?.files ?? {})) {
    downloads.push({
      title: t("save-review"),
      files: [[format.toUpperCase(), () => download(`review.${format}`, text ?? "")]],
    });
  }
  const gradeAt = (at: number): ReviewedMove["grade"] | undefined =>
    at > (fork ?? Infinity) ? undefined : review.reply?.moves.find((move) => move.ply === at)?.grade;

  return (
    <div class="game-layout analysis" data-plies={plies} data-ply={isSettled ? ply : undefined}>
      {picker}
      <Seats
        view={view}
        active={seatToMove(view)}
        titles={outcome.players.map((name) => (name.includes(":") || name === "human" ? playerTitle(name) : name))}
      />
      <div class="board-area">
        <BoardView
          {...boardProps(position)}
          near={facing}
          labels={analysis && labelsOf(info, analysis, board)}
          onMove={onMove}
        />
      </div>
      <div class="side stack">
        <ErrorNotice failure={actionError ?? failure} retry={whole.retry} />
        <Notes notes={view.notes} />
        <section class="card engine stack" aria-busy={engine.isLoading}>
          {canScore && (
            <Switch
              label={t("engine-scores")}
              value={isScored}
              onChange={(isOn) => updateParams({ engine: isOn ? undefined : "off" })}
            />
          )}
          {result && <p class="prompt">{result}</p>}
          {analysis && <Candidates info={info} analysis={analysis} board={board} seats={view.seats} onMove={play} />}
          <ErrorNotice failure={engine.failure} retry={engine.retry} />
        </section>
        <div class="row">
          {canScore && <AskWhy view={view} next={game.history[ply]?.move} near={facing} />}
          <OffBoardMoves view={view} onMove={onMove} />
          {fork !== undefined && <Button onClick={() => goToPly(fork)}>{t("to-trunk")}</Button>}
        </div>
        <MoveList
          info={info}
          game={game}
          ply={ply}
          onPly={(at) => show({ ply: at })}
          renderExtra={(at) => {
            const grade = gradeAt(at);
            return grade && <span class={`sign ${grade}`}>{SIGNS[grade]}</span>;
          }}
        />
        <MoveEntry view={view} onMove={onMove} />
        <div class="row minor">
          <Button icon={mdiFolderOpenOutline} onClick={() => setMode("opening")}>
            {t("open-title")}
          </Button>
          {editable && (
            <Button icon={mdiPencilOutline} onClick={() => setMode("editing")}>
              {t("set-up")}
            </Button>
          )}
          <Button
            icon={mdiChartLine}
            pressed={Boolean(params.review)}
            disabled={!canScore || plies === 0 || Boolean(linked.seat)}
            onClick={() => updateParams({ review: params.review ? undefined : 1 })}
          >
            {t("review")}
          </Button>
          <a class="button" href={linkTo("new", setupToParams({ ...view.setup, seat: undefined }))}>
            {t("play-from-here")}
          </a>
          {view.legal.length > 0 && (
            <a class="button" href={linkTo("lab/explore", setupToParams(view.setup))}>
              {t("explore")}
            </a>
          )}
          <Share name={specName(linked.game)} downloads={downloads} />
          {near && <Button icon={mdiRotate3dVariant} name={t("flip")} onClick={() => setFlipped(!isFlipped)} />}
        </div>
      </div>
      {params.review && (
        <section class="card below stack">
          <h2>{t("review")}</h2>
          {review.isLoading && <ProgressBar label={t("review")} {...review.progress} />}
          <ErrorNotice failure={review.failure} retry={review.retry} />
          {puzzles.length > 0 && (
            <Notice>
              {t(arePuzzlesKept ? "puzzles-added" : "puzzles-not-kept", { count: puzzles.length })}{" "}
              {arePuzzlesKept && <a href={linkTo("puzzles")}>{t("puzzles")}</a>}
            </Notice>
          )}
          {review.reply && reviewed && (
            <Review
              game={reviewed}
              board={board}
              review={review.reply}
              seats={view.seats}
              plies={reviewed?.moves.length ?? 0}
              ply={fork ?? ply}
              onPly={goToPly}
              onRetry={(mistake) => {
                goToPly(mistake.ply);
                setAttempt(mistake);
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
