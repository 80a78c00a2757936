import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask, type Request, useAnswer } from "../../api";
import type { ExerciseReply } from "../../api/types";
import { download } from "../../files";
import { amend, type Keys, linkTo, wholeNumber } from "../../link";
import { titleOf } from "../../spec";
import { freshSeed } from "../../time";
import { Button, Choice, Heading, Problem } from "../../ui/controls";
import { Share } from "../../ui/share";
import { say } from "../../words";
import { MazeSheet } from "./maze";
import { TreeSheet } from "./tree";

const KINDS = ["minimax", "alphabeta", "expectimax", "backtracking"];
const DIFFICULTIES = ["easy", "medium", "hard"];

export interface SheetProps {
  /** The node at which the first mistake lies. */
  mistakeAt?: string;
  /** Is told the answer as it stands, in the words that the engine marks. */
  onAnswer: (answer: string) => void;
}

function Question({ exercise: { set, questions } }: { exercise: ExerciseReply }): JSX.Element {
  const [text, { kind, strict }] = [questions[0]?.position ?? "", set];
  const [answer, setAnswer] = useState("");
  const [handedIn, handIn] = useState<string>();
  const board = useAnswer("show", kind === "backtracking" ? undefined : { game: "tree", position: text }).latest?.board;
  const { latest, failure } = useAnswer("mark", handedIn === undefined ? undefined : { set, answer: handedIn });
  const mark = latest?.marks[0];
  const sheet = { mistakeAt: mark?.mistake_at ?? undefined, onAnswer: setAnswer };
  const solution =
    kind === "backtracking"
      ? linkTo("lab/maze", { maze: text.trimEnd() })
      : linkTo("lab/tree", { tree: text, agent: strict ? "alphabeta:prune=strict" : kind });
  return (
    <>
      <p>{say(`task-${kind}`, { sign: strict ? ">" : "≥" })}</p>
      {kind === "backtracking" && <MazeSheet text={text} {...sheet} />}
      {board?.kind === "tree" && <TreeSheet outline={board.nodes} hasWindows={kind === "alphabeta"} {...sheet} />}
      <div class="row">
        <Button primary onClick={() => handIn(answer)}>
          {say("check-answer")}
        </Button>
        <a class="button" href={solution} target="_blank" rel="noreferrer">
          {say("watch-solution")}
        </a>
      </div>
      <Problem failure={failure} />
      <div role="status">
        {mark && (
          <p class={`verdict ${mark.correct ? "right" : "wrong"}`}>
            <b>{say(mark.correct ? "verdict-right" : "verdict-wrong")}</b> {mark.first_mistake}
          </p>
        )}
      </div>
    </>
  );
}

export function PracticePage({ keys }: { keys: Keys }): JSX.Element {
  const { kind = "alphabeta", difficulty = "easy" } = keys;
  const prune = kind === "alphabeta" ? keys.prune : undefined;
  const request: Request<"exercise"> = { kind, difficulty, prune, seed: wholeNumber(keys.seed) ?? 1 };
  const { reply, latest, failure, retry } = useAnswer("exercise", request);
  const print = (name: string, key: boolean) => async (): Promise<void> =>
    download(`${name}.html`, (await ask("exercise", { ...request, key, formats: ["html"] })).files?.html ?? "");
  return (
    <>
      <span class="unseen">
        <Heading>{say("room-practice")}</Heading>
      </span>
      <div class="row controls" aria-busy={!reply && !failure}>
        <Choice
          label={say("algorithm")}
          value={kind}
          choices={KINDS.map((name) => [name, titleOf(name)])}
          onChange={(kind) => amend({ kind })}
        />
        <Choice
          label={say("difficulty")}
          value={difficulty}
          choices={DIFFICULTIES.map((name) => [name, say(`difficulty-${name}`)])}
          onChange={(difficulty) => amend({ difficulty })}
        />
        {kind === "alphabeta" && (
          <Choice
            label={say("option-prune")}
            value={prune ?? "equal"}
            choices={["equal", "strict"].map((name) => [name, say(`value-prune-${name}`)])}
            onChange={(prune) => amend({ prune })}
          />
        )}
        <Button onClick={() => amend({ seed: freshSeed() })}>{say("another-question")}</Button>
        <Share
          name="exercise"
          offerings={[
            {
              title: say("printable"),
              files: [
                [say("printable-sheet"), print("sheet", false)],
                [say("printable-key"), print("key", true)],
              ],
            },
          ]}
        />
      </div>
      <Problem failure={failure} retry={retry} />
      {latest && <Question key={JSON.stringify(latest.set)} exercise={latest} />}
    </>
  );
}
