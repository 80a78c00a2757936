import type { JSX } from "preact";
import { t } from "../i18n";
import { linkTo, type Params, parseWholeNumber, pushParams, setupFromParams } from "../router";
import { Button, Heading, Paragraphs, Select } from "../ui/controls";
import { Share } from "../ui/share";
import { Explorer } from "./explorer/explorer";
import { openedFromParams, restart } from "./explorer/page";
import { showStep, stepFromParams } from "./explorer/stepper";
import { QLearning } from "./learning/page";
import { SAMPLE } from "./maze/page";
import { MazeSearch } from "./maze/search";
import { parseRows } from "./maze/text";

const CLASSIC = "A[B[3,12,8],C[2,4,6],D[14,5,2]]";
const ENDING = { game: "tictactoe", position: "xox/.o./.xo" };

/** Each lesson's parts, as the explorer's URL parameters. A part's text is the message `lesson-NAME-NUMBER`. */
const LESSONS: Record<string, Params[]> = {
  tree: [
    { ...ENDING, agent: "minimax" },
    { game: "tictactoe", agent: "minimax" },
  ],
  minimax: [
    { tree: CLASSIC, agent: "minimax" },
    { game: "tictactoe", position: "xo./.x./..o", agent: "minimax" },
  ],
  evaluation: [
    { game: "tictactoe", agent: "minimax:depth=2,symmetry=on" },
    { game: "othello", moves: "f5 d6", agent: "minimax:depth=2,eval=discs", versus: "minimax:depth=2,eval=mobility" },
  ],
  pruning: [
    { tree: "[[4,7],[2,8]]", agent: "alphabeta" },
    { tree: CLASSIC, agent: "minimax", versus: "alphabeta" },
    { tree: "A[B[3,12,8],C[2,4,6],D[2,5,14]]", agent: "alphabeta", versus: "alphabeta:direction=right" },
  ],
  negamax: [
    { tree: CLASSIC, agent: "negamax:prune=off" },
    { tree: CLASSIC, agent: "alphabeta", versus: "negamax" },
    { game: "congklak:holes=3,shells=2", agent: "negamax:depth=2" },
  ],
  "null-windows": [
    { tree: "A[B[3,12,8],C[2,4,6],D[14,5,7]]", agent: "negascout" },
    { tree: CLASSIC, agent: "mtdf" },
  ],
  greedy: [
    { game: "othello", moves: "f5 d6 c3 d3 c4 f4 f6", agent: "greedy:by=discs" },
    { game: "tictactoe", position: "x../.o./..x", agent: "greedy", versus: "alphabeta" },
  ],
  backtracking: [
    { maze: SAMPLE, agent: "backtracking" },
    { maze: SAMPLE, agent: "bfs" },
  ],
  bounds: [
    { puzzle: "queens", agent: "backtracking" },
    { puzzle: "knapsack", agent: "backtracking", versus: "branch-and-bound" },
  ],
  halves: [{ game: "dominoes", moves: "0-0", agent: "divide-and-conquer" }],
  dice: [
    { tree: "A[B[1/2:8,1/2:0],C[1/4:9,3/4:3]]", agent: "expectimax" },
    { game: "ludo", position: "0,0,9,30/0,0,0,17 1 4", agent: "expectimax:depth=2" },
  ],
  hidden: [{ game: "dominoes", moves: "0-0", agent: "engine" }],
  "monte-carlo": [
    { game: "tictactoe", position: "xo./.x./..o", agent: "mcts:simulations=200" },
    { game: "go:size=5", agent: "mcts:simulations=5000" },
  ],
  learning: [
    { game: "tictactoe", games: "1" },
    { game: "tictactoe", games: "300", moves: "a1 b2 a2 c1", update: "5" },
    { game: "tictactoe", games: "0" },
    { game: "nim", games: "30000", rate: "0.01", versus: "rate=1" },
    { game: "nim", games: "30000", versus: "exploration=1" },
  ],
};

const PARTS = Object.entries(LESSONS).flatMap(([lesson, parts]) =>
  parts.map((params, index) => ({ lesson, part: index + 1, params })),
);

function linkToOpen({ puzzle, ...params }: Params): string {
  if (params.games) return linkTo("lab/learning", params);
  if (puzzle) return linkTo("lab/problems", { game: puzzle, ...params });
  return linkTo(params.maze ? "lab/maze" : params.tree ? "lab/tree" : "lab/explore", params);
}

export function LessonsPage({ params }: { params: Params }): JSX.Element {
  const index = Math.max(
    PARTS.findIndex(({ lesson, part }) => lesson === params.lesson && part === (parseWholeNumber(params.part) ?? 1)),
    0,
  );
  const { lesson = "", part = 1, params: own = {} } = PARTS[index] ?? {};
  const cleared = Object.fromEntries(Object.keys(params).map((key) => [key, undefined]));
  const goToPart = (to: number): void => pushParams({ ...cleared, lesson: PARTS[to]?.lesson, part: PARTS[to]?.part });
  const stepProps = { step: stepFromParams(params), onStep: showStep };
  const names = Object.keys(LESSONS);
  return (
    <>
      <section class="card lesson">
        <div class="stack">
          <Heading>{`${names.indexOf(lesson) + 1}. ${t(`lesson-${lesson}`)}`}</Heading>
          <div class="stack" aria-live="polite">
            <Paragraphs text={t(`lesson-${lesson}-${part}`)} />
          </div>
        </div>
        <div class="stack">
          <Select
            label={t("lesson")}
            value={lesson}
            choices={names.map((name, number) => [name, `${number + 1}. ${t(`lesson-${name}`)}`])}
            onChange={(name) => goToPart(PARTS.findIndex((other) => other.lesson === name))}
          />
          <div class="row even">
            <Button disabled={index === 0} onClick={() => goToPart(index - 1)}>
              {t("lesson-back")}
            </Button>
            <Button primary disabled={index === PARTS.length - 1} onClick={() => goToPart(index + 1)}>
              {t("lesson-next")}
            </Button>
          </div>
          <small class="faint">{t("lesson-place", { part, parts: LESSONS[lesson]?.length ?? 1 })}</small>
        </div>
      </section>
      {own.games ? (
        <QLearning key={index} params={{ ...own, ...params }} />
      ) : own.maze ? (
        <MazeSearch key={index} text={own.maze} rows={parseRows(own.maze)} agent={own.agent ?? ""} {...stepProps} />
      ) : (
        <Explorer
          key={index}
          search={{
            setup: setupFromParams({ position: own.tree, ...own }, own.puzzle ?? "tree"),
            agent: own.agent ?? "",
            opened: openedFromParams(params),
          }}
          isPuzzle={Boolean(own.puzzle)}
          versus={own.versus}
          onOpened={(opened) => restart({ open: opened.join(" ") || undefined })}
          {...stepProps}
        />
      )}
      <div class="row">
        <a class="button" href={linkToOpen(own)}>
          {t("lesson-explore")}
        </a>
        <Share name={lesson} />
      </div>
    </>
  );
}
