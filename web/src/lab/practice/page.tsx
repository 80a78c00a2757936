import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { callApi, type Request, useRequest } from "../../api";
import type { ExerciseReply } from "../../api/types";
import { download } from "../../files";
import { t } from "../../i18n";
import { linkTo, type Params, parseWholeNumber, pushParams, updateParams } from "../../router";
import { titleOf } from "../../spec";
import { randomSeed } from "../../time";
import { Button, ErrorNotice, Heading, Select } from "../../ui/controls";
import { Share } from "../../ui/share";
import { MazeSheet } from "./maze";
import { TreeSheet } from "./tree";

const KINDS = ["minimax", "alphabeta", "expectimax", "backtracking"];
const DIFFICULTIES = ["easy", "medium", "hard"];

export interface SheetProps {
  /** The name under which the student's working is stored. */
  storageName: string;
  /** The node at which the first mistake lies. */
  mistakeAt?: string;
  /** Called with the current answer, in the syntax that the engine marks. */
  onAnswer: (answer: string) => void;
}

function Question({ exercise: { set, questions } }: { exercise: ExerciseReply }): JSX.Element {
  const [text, { kind, strict }] = [questions[0]?.position ?? "", set];
  const [answer, setAnswer] = useState("");
  const [submitted, submit] = useState<string>();
  const shown = useRequest("show", kind === "backtracking" ? undefined : { game: "tree", position: text });
  const board = shown.latest?.board;
  // A mark is of one answer, and goes when that changes.
  const { reply, failure, retry } = useRequest("mark", submitted === answer ? { set, answer } : undefined);
  const mark = reply?.marks[0];
  const storageName = `practice.${kind}.${strict}.${text}`;
  const sheet = { storageName, mistakeAt: mark?.mistake_at ?? undefined, onAnswer: setAnswer };
  const solution =
    kind === "backtracking"
      ? linkTo("lab/maze", { maze: text.trimEnd() })
      : linkTo("lab/tree", { tree: text, agent: strict ? "alphabeta:prune=strict" : kind });
  return (
    <>
      <p>{t(`task-${kind}`, { sign: strict ? ">" : "≥" })}</p>
      {kind === "backtracking" && <MazeSheet text={text} {...sheet} />}
      {board?.kind === "tree" && <TreeSheet outline={board.nodes} hasWindows={kind === "alphabeta"} {...sheet} />}
      <div class="row">
        <Button primary onClick={() => (failure ? retry() : submit(answer))}>
          {t("check-answer")}
        </Button>
        <a class="button" href={solution} target="_blank" rel="noreferrer">
          {t("watch-solution")}
        </a>
      </div>
      <ErrorNotice failure={failure ?? shown.failure} retry={failure ? retry : shown.retry} />
      <div role="status">
        {mark && (
          <p class={`verdict ${mark.correct ? "right" : "wrong"}`}>
            <b>{t(mark.correct ? "verdict-right" : "verdict-wrong")}</b> {mark.first_mistake}
          </p>
        )}
      </div>
    </>
  );
}

export function PracticePage({ params }: { params: Params }): JSX.Element {
  const { kind = "alphabeta", difficulty = "easy" } = params;
  const prune = kind === "alphabeta" ? params.prune : undefined;
  const request: Request<"exercise"> = { kind, difficulty, prune, seed: parseWholeNumber(params.seed) ?? 1 };
  const { reply, latest, failure, retry } = useRequest("exercise", request);
  // The question that is left gets its seed, so that Back finds it.
  const askAnother = (): void => {
    updateParams({ seed: String(request.seed) });
    pushParams({ seed: randomSeed() });
  };
  const print = (name: string, key: boolean) => async (): Promise<void> =>
    download(`${name}.html`, (await callApi("exercise", { ...request, key, formats: ["html"] })).files?.html ?? "");
  return (
    <>
      <span class="sr-only">
        <Heading>{t("room-practice")}</Heading>
      </span>
      <div class="row controls" aria-busy={!reply && !failure}>
        <Select
          label={t("algorithm")}
          value={kind}
          choices={KINDS.map((name) => [name, titleOf(name)])}
          onChange={(kind) => updateParams({ kind })}
        />
        <Select
          label={t("difficulty")}
          value={difficulty}
          choices={DIFFICULTIES.map((name) => [name, t(`difficulty-${name}`)])}
          onChange={(difficulty) => updateParams({ difficulty })}
        />
        {kind === "alphabeta" && (
          <Select
            label={t("option-prune")}
            value={prune ?? "equal"}
            choices={["equal", "strict"].map((name) => [name, t(`value-prune-${name}`)])}
            onChange={(prune) => updateParams({ prune })}
          />
        )}
        <Button onClick={askAnother}>{t("another-question")}</Button>
        <Share
          name="exercise"
          downloads={[
            {
              title: t("printable"),
              files: [
                [t("printable-sheet"), print("sheet", false)],
                [t("printable-key"), print("key", true)],
              ],
            },
          ]}
        />
      </div>
      <ErrorNotice failure={failure} retry={retry} />
      {latest && <Question key={JSON.stringify(latest.set)} exercise={latest} />}
    </>
  );
}
