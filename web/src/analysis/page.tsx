import { mdiChartLine, mdiFileOutline, mdiFolderOpenOutline, mdiPencilOutline, mdiRotate3dVariant } from "@mdi/js";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { callApi, toFailure, useRequest } from "../api";
import { defaultGame, findGame, useGames } from "../api/games";
import { useSession } from "../api/session";
import type { ReviewedMove } from "../api/types";
import { BoardView } from "../boards/board";
import { gridOf, nearSeat } from "../boards/queries";
import { hasEngine } from "../game-properties";
import { t } from "../i18n";
import { MoveEntry, OffBoardMoves } from "../play/move-entry";
import { boardProps, seatToMove, usePosition } from "../play/position";
import { Seats } from "../play/seats";
import { lastMoveSentence, resultSentence } from "../play/sentences";
import { Attempt, PUZZLE_JUDGE } from "../puzzles/attempt";
import { puzzleOf } from "../puzzles/stored";
import { linkTo, navigate, type Params, setupToParams, updateParams } from "../router";
import { isAgent, playerTitle, specName } from "../spec";
import { announce } from "../ui/announcer";
import { Button, ErrorNotice, Heading, Notes, Notice, Switch } from "../ui/controls";
import { Confirm } from "../ui/dialog";
import { useHotkeys } from "../ui/hotkeys";
import { GamePicker } from "../ui/pickers";
import { AskWhy } from "../why/ask";
import { Annotations } from "./annotations";
import { Candidates, EvaluationBar, labelsOf, linesFor } from "./candidates";
import { Editor } from "./editor";
import { MoveTree } from "./move-tree";
import { OpenDialog } from "./open";
import { SIGNS } from "./review";
import { ReviewPanel } from "./review-panel";
import { StudyShare } from "./share";
import { isKnown, listAnalyses, titleFromTags } from "./stored";
import { openStudy, requestFor, resultOf, studyToParams, useStudy } from "./study";

/** So that stepping quickly through a game starts no search at each ply. */
const DEBOUNCE_MS = 120;

export function AnalysisPage({ params }: { params: Params }): JSX.Element {
  const list = useGames();
  const { games } = list;
  // A link that names nothing goes back to the last analysis.
  const [resumed] = useState(() => (Object.keys(params).length === 0 ? listAnalyses()[0]?.id : undefined));
  const linkedGame = params.game ?? (list.isLoaded ? defaultGame(games, "othello") : undefined);
  const study = useStudy({ study: resumed, ...params }, linkedGame);
  const { reply: record, tree, at } = study;
  const spec = record?.setup.game ?? linkedGame ?? "";
  const info = findGame(games, spec);
  const session = useSession();
  const [mode, setMode] = useState<"editing" | "opening">();
  const [attempt, setAttempt] = useState<ReviewedMove>();
  /** Options that the moves do not fit, and why. */
  const [unfit, setUnfit] = useState<{ game: string; why: string }>();
  const [isFlipped, setFlipped] = useState(false);
  useHotkeys({ f: () => setFlipped(!isFlipped) });
  useEffect(() => void (resumed && record && updateParams({ ...studyToParams(record), study: resumed })), [!record]);

  const seats = useRequest("show", record && { ...record.setup, moves: [], dead: undefined });
  const players = seats.reply?.seats.map(() => "human");
  const [moves, isAtEnd] = [tree.movesTo(at), `${at}` === `${tree.end()}`];
  const here = record && { ...record.setup, moves, recorded: moves.length, ...(isAtEnd ? {} : { dead: undefined }) };
  const shown = usePosition(here && players && { ...here, players, action: "view" });
  const { position, isCurrent } = shown;
  const view = position?.view;
  useEffect(() => position && announce(lastMoveSentence(position)), [position]);

  const canScore = Boolean(info && hasEngine(info));
  const canReview = canScore && Boolean(record?.setup.moves.length) && !record?.setup.seat;
  const review = useRequest(
    "review",
    params.review && canReview && record ? { ...record.setup, agent: PUZZLE_JUDGE, formats: ["json"] } : undefined,
  );
  const isScored = canScore && params.engine !== "off" && !attempt;
  const wanted =
    view && isScored && isCurrent && typeof view.turn === "number" && view.legal.length > 0 ? view : undefined;
  const engine = useRequest(
    "analyse",
    wanted && { ...wanted.setup, lines: linesFor(wanted.board, wanted.legal), time: "4s", session },
    DEBOUNCE_MS,
  );
  const analysis = engine.reply ?? engine.progress;

  const begin = (game: string, start?: string): void =>
    navigate("analyse", { game, position: start, engine: params.engine });
  /** The moves are kept under other options, if they are still legal. */
  const chooseGame = (game: string): void => {
    const isEmpty = !record || (tree.size === 0 && record.tags.length === 0 && !record.setup.position);
    if (isEmpty || specName(game) !== specName(spec)) begin(game);
    else
      callApi("study", { ...requestFor(record), edit: { rules: game } }).then(
        () => study.edit({ rules: game }),
        (error) => setUnfit({ game, why: toFailure(error).message }),
      );
  };
  const picker = (
    <div class="row head">
      <Heading>{t("section-analysis")}</Heading>
      <GamePicker key={String(unfit)} games={games} spec={spec} onChange={chooseGame} />
    </div>
  );
  const openButton = (
    <Button icon={mdiFolderOpenOutline} onClick={() => setMode("opening")}>
      {t("open-title")}
    </Button>
  );
  const openDialog = mode === "opening" && (
    <OpenDialog
      game={info ? spec : defaultGame(games, "othello")}
      position={view?.position ?? ""}
      onOpen={(opened) => openStudy(opened, { engine: params.engine })}
      onClose={() => setMode(undefined)}
    />
  );
  if (!record || !info || !position || !view) {
    const failed = [study, list, seats, shown].filter(({ failure }) => failure);
    return (
      <section class="prose">
        {picker}
        <ErrorNotice failure={failed[0]?.failure} retry={() => failed.map(({ retry }) => retry())} />
        {failed.length > 0 && openButton}
        {openDialog}
      </section>
    );
  }
  const { board } = view;
  const editable = info.pieces.length > 0 ? gridOf(board) : undefined;
  if (mode === "editing" && editable) {
    const done = (text?: string): void => (text ? begin(view.setup.game, text) : setMode(undefined));
    return <Editor view={view} grid={editable} pieces={info.pieces} onDone={done} />;
  }
  if (attempt) {
    return (
      <div class="game-layout">
        <div class="head">
          <Heading>{t("retry")}</Heading>
        </div>
        <Attempt puzzle={puzzleOf(record.setup, attempt)}>
          <Button onClick={() => setAttempt(undefined)}>{t("retry-close")}</Button>
        </Attempt>
      </div>
    );
  }

  const near = nearSeat(board);
  const facing = near ? (isFlipped ? 3 - near : near) : (record.setup.seat ?? seatToMove(view));
  const play = (move: string): void => void (isCurrent && study.edit({ move }));
  const onMove = isCurrent && view.legal.length > 0 ? play : undefined;
  const result = resultSentence(info, view) ?? (isAtEnd ? (params.result ?? resultOf(record)) : undefined);
  const titles = record.names.some(isKnown)
    ? record.names
    : record.players.map((name) => (isAgent(name) ? playerTitle(name) : name));
  const about = titleFromTags([], Object.fromEntries(record.tags));

  return (
    <div
      class="game-layout analysis"
      data-plies={record.setup.moves.length}
      data-ply={isCurrent ? moves.length : undefined}
    >
      {picker}
      <Seats view={view} active={seatToMove(view)} titles={titles} />
      {shown.failure ? (
        <div class="board-area">
          <ErrorNotice failure={shown.failure} retry={shown.retry} />
        </div>
      ) : (
        <div class="board-area">
          {isScored && view.seats.length === 2 && (
            <EvaluationBar view={view} analysis={analysis} near={near && facing} />
          )}
          <BoardView
            {...boardProps(position)}
            near={facing}
            labels={analysis && labelsOf(info, analysis, board)}
            onMove={onMove}
            onIllegal={onMove}
          />
        </div>
      )}
      <div class="side stack">
        <ErrorNotice failure={study.failure} retry={study.retry} />
        {!study.isKept && <Notice>{t("not-kept")}</Notice>}
        {study.isMissing && <Notice>{t("study-missing")}</Notice>}
        <Notes notes={view.notes} />
        {about && <small class="faint about-game">{about}</small>}
        <MoveTree
          {...{ tree, at, board }}
          seats={view.seats}
          onGoTo={study.goTo}
          renderExtra={(ply) => {
            const grade = review.reply?.moves.find((move) => move.ply === ply)?.grade;
            return grade && <span class={`sign ${grade}`}>{SIGNS[grade]}</span>;
          }}
        />
        <section class="card engine stack" aria-busy={engine.isLoading}>
          {canScore && (
            <Switch
              label={t("engine-scores")}
              value={isScored}
              onChange={(isOn) => updateParams({ engine: isOn ? undefined : "off" })}
            />
          )}
          {result && !shown.failure && <p class="prompt">{result}</p>}
          {analysis && <Candidates info={info} analysis={analysis} board={board} seats={view.seats} onMove={play} />}
          <ErrorNotice failure={engine.failure} retry={engine.retry} />
        </section>
        <Annotations study={study} />
        <div class="row">
          {canScore && <AskWhy view={view} next={tree.lastMove(tree.next(at) ?? [0])?.move} near={facing} />}
          <MoveEntry view={view} onMove={onMove} />
          <OffBoardMoves view={view} onMove={onMove} />
          {at.length > 1 && <Button onClick={() => study.goTo(at.slice(0, 1))}>{t("to-trunk")}</Button>}
        </div>
        <div class="row minor">
          {openButton}
          <Button icon={mdiFileOutline} onClick={() => begin(spec)}>
            {t("analysis-new")}
          </Button>
          {editable && (
            <Button icon={mdiPencilOutline} onClick={() => setMode("editing")}>
              {t("set-up")}
            </Button>
          )}
          <Button
            icon={mdiChartLine}
            pressed={Boolean(params.review)}
            disabled={!canReview}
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
          <StudyShare {...{ info, study, record }} review={review.reply?.files?.json} judge={PUZZLE_JUDGE} />
          {near && <Button icon={mdiRotate3dVariant} name={t("flip")} onClick={() => setFlipped(!isFlipped)} />}
        </div>
      </div>
      {params.review && canReview && (
        <ReviewPanel
          {...{ study, record, view, review }}
          onRetry={(mistake) => {
            study.goTo([mistake.ply]);
            setAttempt(mistake);
            scrollTo(0, 0);
          }}
        />
      )}
      {openDialog}
      {unfit && (
        <Confirm
          title={t("rules-unfit-title")}
          detail={t("rules-unfit", { why: unfit.why })}
          yes={t("analysis-new")}
          onYes={() => begin(unfit.game)}
          onClose={() => setUnfit(undefined)}
        />
      )}
    </div>
  );
}
