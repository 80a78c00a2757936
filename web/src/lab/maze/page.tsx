import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ask, failureOf, useAnswer } from "../../api";
import type { Failure } from "../../api/types";
import { type Spot, Thing } from "../../boards/maze";
import { download, toBase64 } from "../../files";
import { amend, type Keys, linkTo } from "../../link";
import { titleOf } from "../../spec";
import { freshSeed } from "../../time";
import { Button, Choice, FilePicker, Heading, Notes, Problem, Switch } from "../../ui/controls";
import { MarkedText } from "../../ui/marked-text";
import { Share } from "../../ui/share";
import { say } from "../../words";
import { figureOffering } from "../explorer/explorer";
import { restart } from "../explorer/page";
import { Stepper, showStep, stepIn } from "../explorer/stepper";
import { letterName } from "./canvas";
import { MazeSearch, Racer, solverTitle } from "./search";
import { emptyMaze, isPlain, painted, rowsIn } from "./text";

export const SAMPLE = [
  "#########",
  "#S....#.#",
  "#.###.#.#",
  "#.#...#.#",
  "#.#####.#",
  "#.......#",
  "#.#.###.#",
  "#.#...#E#",
  "#########",
].join("\n");
const BRUSHES = ["#", ".", "S", "E", "5", "!", "$", "+"];
const SIDES = [7, 9, 13, 21, 31, 51];
const GENERATORS = ["backtracker", "prim", "kruskal", "wilson"];

function Race({
  text,
  rows,
  agents,
  keys,
}: {
  text?: string;
  rows: string[];
  agents: string[];
  keys: Keys;
}): JSX.Element {
  const [lengths, setLengths] = useState<Record<string, number>>({});
  const ticks = Math.max(1, ...agents.map((agent) => lengths[agent] ?? 0));
  const tick = Math.min(stepIn(keys), ticks - 1);
  return (
    <>
      <Stepper step={tick} steps={ticks} landmarks={[]} onStep={showStep} />
      <ul class="racers">
        {agents.map((agent) => (
          <Racer
            key={agent}
            text={text}
            rows={rows}
            agent={agent}
            tick={tick}
            onLength={(length) => setLengths((old) => ({ ...old, [agent]: length }))}
          />
        ))}
      </ul>
    </>
  );
}

export function MazeLabPage({ keys }: { keys: Keys }): JSX.Element {
  const [text, agent] = [keys.maze ?? SAMPLE, keys.agent ?? "backtracking"];
  const solvers = useAnswer("agents", { game: "maze" }).latest?.agents.map(({ name }) => name) ?? [];
  const read = useAnswer("maze_open", { text }, 120);
  const [brush, setBrush] = useState<string>();
  const [design, setDesign] = useState({ side: 13, generator: "backtracker", hasLoops: true, hasThings: false });
  const [refusal, setRefusal] = useState<Failure>();
  const sound = read.reply?.game.maze ?? undefined;
  const drawn = isPlain(text) ? text : (read.latest?.game.maze ?? "#");
  // Strokes come faster than redraws.
  const canvas = useRef({ drawn, letter: "" });
  canvas.current.drawn = drawn;
  const paint = (spot: Spot, isFirst: boolean): void => {
    const own = canvas.current;
    // A stroke that begins on the brush's own kind of cell rubs it out.
    if (isFirst) own.letter = rowsIn(own.drawn)[spot[1]]?.[spot[0]] === brush && brush !== "S" ? "." : (brush ?? ".");
    own.drawn = painted(own.drawn, spot, own.letter);
    restart({ maze: own.drawn });
  };
  const take = async (make: () => Promise<string | null>): Promise<void> => {
    try {
      restart({ maze: (await make())?.trimEnd() });
      setRefusal(undefined);
    } catch (error) {
      setRefusal(failureOf(error));
    }
  };
  const generate = async (): Promise<string> => {
    const { side, generator, hasLoops, hasThings } = design;
    const some = Math.floor(side / 4);
    const things = hasThings ? { slow: 2 * some, points: Math.min(some, 5), extras: 1, obstacles: some } : {};
    return (
      await ask("maze_generate", {
        size: [side, side],
        seed: freshSeed(),
        generator,
        loops: hasLoops ? 50 : undefined,
        ...things,
      })
    ).text;
  };
  const racers = keys.race === undefined ? undefined : solvers.filter((name) => keys.race?.split(" ").includes(name));
  const race = (names: string[]): void => amend({ race: names.join(" ") });
  const offerings = [
    figureOffering(agent, (formats) => ask("maze_explain", { text: sound ?? text, agent, formats })),
    { title: titleOf("maze"), files: [["TXT", () => download("maze.txt", `${text}\n`)]] as [string, () => void][] },
  ];
  return (
    <>
      <span class="unseen">
        <Heading>{say("room-maze")}</Heading>
      </span>
      <div class="row controls">
        {!racers && (
          <Choice
            label={say("algorithm")}
            value={agent}
            choices={solvers.map((name) => [name, solverTitle(name)])}
            onChange={(agent) => restart({ agent })}
          />
        )}
        <Button
          pressed={Boolean(racers)}
          onClick={() => restart({ race: racers ? undefined : "backtracking bfs astar" })}
        >
          {say("race")}
        </Button>
        {racers ? (
          solvers.map((name) => (
            <Switch
              key={name}
              label={solverTitle(name)}
              value={racers.includes(name)}
              onChange={(isOn) => race(isOn ? [...racers, name] : racers.filter((other) => other !== name))}
            />
          ))
        ) : (
          <fieldset class="row brushes">
            <legend>{say("brush")}</legend>
            {BRUSHES.map((letter) => (
              <Button
                key={letter}
                name={`${letterName(letter)}: ${letter}`}
                pressed={brush === letter}
                onClick={() => setBrush(brush === letter ? undefined : letter)}
              >
                <svg class="badge drawing floored" viewBox="-50 -50 100 100" aria-hidden="true">
                  <Thing letter={letter} />
                </svg>
              </Button>
            ))}
          </fieldset>
        )}
      </div>
      {racers ? (
        <Race text={sound} rows={rowsIn(drawn)} agents={racers} keys={keys} />
      ) : (
        <MazeSearch
          text={sound}
          rows={rowsIn(drawn)}
          agent={agent}
          step={stepIn(keys)}
          onStep={showStep}
          onCell={brush && (isPlain(text) || sound) ? paint : undefined}
        />
      )}
      <div class="row">
        <Choice
          label={say("option-size")}
          value={design.side}
          choices={SIDES.map((side) => [side, `${side}×${side}`])}
          onChange={(side) => setDesign({ ...design, side })}
        />
        <Choice
          label={say("generator")}
          value={design.generator}
          choices={GENERATORS.map((name) => [name, say(`generator-${name}`)])}
          onChange={(generator) => setDesign({ ...design, generator })}
        />
        <Switch
          label={say("with-loops")}
          value={design.hasLoops}
          onChange={(hasLoops) => setDesign({ ...design, hasLoops })}
        />
        <Switch
          label={say("with-things")}
          value={design.hasThings}
          onChange={(hasThings) => setDesign({ ...design, hasThings })}
        />
        <Button onClick={() => take(generate)}>{say("generate")}</Button>
        <Button onClick={() => restart({ maze: emptyMaze(design.side) })}>{say("maze-empty")}</Button>
        <FilePicker
          label={say("open-file")}
          onFile={(file) => take(async () => (await ask("maze_open", { base64: await toBase64(file) })).game.maze)}
        />
        <a class="button" href={linkTo("maze", { maze: text })}>
          {say("maze-to-game")}
        </a>
        <Share name="maze" offerings={offerings} />
      </div>
      <Problem failure={refusal} />
      <MarkedText
        label={say("maze-text")}
        text={text}
        rows={Math.min(text.split("\n").length + 1, 16)}
        failure={read.failure}
        onChange={(maze) => restart({ maze })}
      />
      <Notes notes={read.reply?.news} />
    </>
  );
}
