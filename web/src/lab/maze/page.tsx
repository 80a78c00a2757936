import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { callApi, toFailure, useRequest } from "../../api";
import type { Failure } from "../../api/types";
import { type Coord, MazeItem } from "../../boards/maze";
import { download } from "../../files";
import { t } from "../../i18n";
import { useMazeOpener } from "../../maze/open";
import { linkTo, type Params, updateParams } from "../../router";
import { titleOf } from "../../spec";
import { randomSeed } from "../../time";
import { Button, ErrorNotice, FilePicker, Heading, Notes, Select, Switch } from "../../ui/controls";
import { MarkedText } from "../../ui/marked-text";
import { Share } from "../../ui/share";
import { useDrafts } from "../drafts";
import { figureDownloads } from "../explorer/explorer";
import { restart } from "../explorer/page";
import { Stepper, showStep, stepFromParams } from "../explorer/stepper";
import { letterName } from "./canvas";
import { MazeSearch, Racer, solverTitle } from "./search";
import { emptyMaze, isPlain, painted, parseRows } from "./text";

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
const BRUSHES = ["#", ".", "S", "E", "T", "5", "!", "$", "+"];
const SIDES = [7, 9, 13, 21, 31, 51];
const GENERATORS = ["backtracker", "prim", "kruskal", "wilson"];

function Race({
  text,
  rows,
  agents,
  params,
}: {
  text?: string;
  rows: string[];
  agents: string[];
  params: Params;
}): JSX.Element {
  const [lengths, setLengths] = useState<Record<string, number>>({});
  const ticks = Math.max(1, ...agents.map((agent) => lengths[agent] ?? 0));
  const tick = Math.min(stepFromParams(params), ticks - 1);
  return (
    <>
      <Stepper step={tick} steps={ticks} jumpTargets={[]} onStep={showStep} />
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

export function MazeLabPage({ params }: { params: Params }): JSX.Element {
  const [text, agent] = [params.maze ?? SAMPLE, params.agent ?? "backtracking"];
  const solvers = useRequest("agents", { game: "maze" }).latest?.agents.map(({ name }) => name) ?? [];
  const read = useRequest("maze_open", { text }, 120);
  const drafts = useDrafts("maze", text, (maze) => restart({ maze }));
  const [brush, setBrush] = useState<string>();
  const [design, setDesign] = useState({ side: 13, generator: "backtracker", hasLoops: true, hasItems: false });
  const [actionError, setActionError] = useState<Failure>();
  const [opened, setOpened] = useState<{ maze: string; news: string[] }>();
  const opener = useMazeOpener(({ game, news }) => {
    const maze = game.maze?.trimEnd() ?? "";
    drafts.replace(maze);
    setOpened({ maze, news });
  });
  const validText = read.reply?.game.maze ?? undefined;
  const drawn = isPlain(text) ? text : (read.latest?.game.maze ?? "#");
  // Strokes come faster than redraws.
  const canvas = useRef({ drawn, letter: "" });
  canvas.current.drawn = drawn;
  const paint = (coord: Coord, isFirst: boolean): void => {
    const own = canvas.current;
    // A stroke that begins on the brush's own kind of cell rubs it out.
    if (isFirst)
      own.letter = parseRows(own.drawn)[coord[1]]?.[coord[0]] === brush && brush !== "S" ? "." : (brush ?? ".");
    own.drawn = painted(own.drawn, coord, own.letter);
    drafts.change(own.drawn, !isFirst);
  };
  const loadMaze = async (make: () => Promise<string | null>): Promise<void> => {
    try {
      drafts.replace((await make())?.trimEnd() ?? "");
      setActionError(undefined);
    } catch (error) {
      setActionError(toFailure(error));
    }
  };
  const generate = async (): Promise<string> => {
    const { side, generator, hasLoops, hasItems } = design;
    const some = Math.floor(side / 4);
    const items = hasItems ? { slow: 2 * some, points: Math.min(some, 5), extras: 1, obstacles: some } : {};
    return (
      await callApi("maze_generate", {
        size: [side, side],
        seed: randomSeed(),
        generator,
        loops: hasLoops ? 50 : undefined,
        ...items,
      })
    ).text;
  };
  const racers =
    params.race === undefined ? undefined : solvers.filter((name) => params.race?.split(" ").includes(name));
  const race = (names: string[]): void => updateParams({ race: names.join(" ") });
  const downloads = [
    figureDownloads(agent, (formats) => callApi("maze_explain", { text: validText ?? text, agent, formats })),
    { title: titleOf("maze"), files: [["TXT", () => download("maze.txt", `${text}\n`)]] as [string, () => void][] },
  ];
  return (
    <>
      <span class="sr-only">
        <Heading>{t("room-maze")}</Heading>
      </span>
      <div class="row controls">
        {!racers && (
          <Select
            label={t("algorithm")}
            value={agent}
            choices={solvers.map((name) => [name, solverTitle(name)])}
            onChange={(agent) => restart({ agent })}
          />
        )}
        <Button
          pressed={Boolean(racers)}
          onClick={() => restart({ race: racers ? undefined : "backtracking bfs astar" })}
        >
          {t("race")}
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
            <legend>{t("brush")}</legend>
            {BRUSHES.map((letter) => (
              <Button
                key={letter}
                name={`${letterName(letter)}: ${letter}`}
                pressed={brush === letter}
                onClick={() => setBrush(brush === letter ? undefined : letter)}
              >
                <svg class="badge drawing on-floor" viewBox="-50 -50 100 100" aria-hidden="true">
                  <MazeItem letter={letter} />
                </svg>
              </Button>
            ))}
          </fieldset>
        )}
      </div>
      {racers ? (
        <Race text={validText} rows={parseRows(drawn)} agents={racers} params={params} />
      ) : (
        <MazeSearch
          text={validText}
          rows={parseRows(drawn)}
          agent={agent}
          step={stepFromParams(params)}
          onStep={showStep}
          onCell={brush && (isPlain(text) || validText) ? paint : undefined}
        />
      )}
      <div class="row">
        <Select
          label={t("option-size")}
          value={design.side}
          choices={SIDES.map((side) => [side, `${side}×${side}`])}
          onChange={(side) => setDesign({ ...design, side })}
        />
        <Select
          label={t("generator")}
          value={design.generator}
          choices={GENERATORS.map((name) => [name, t(`generator-${name}`)])}
          onChange={(generator) => setDesign({ ...design, generator })}
        />
        <Switch
          label={t("with-loops")}
          value={design.hasLoops}
          onChange={(hasLoops) => setDesign({ ...design, hasLoops })}
        />
        <Switch
          label={t("with-things")}
          value={design.hasItems}
          onChange={(hasItems) => setDesign({ ...design, hasItems })}
        />
        <Button onClick={() => loadMaze(generate)}>{t("generate")}</Button>
        <Button onClick={() => drafts.replace(emptyMaze(design.side))}>{t("maze-empty")}</Button>
        {drafts.controls}
        <FilePicker label={t("open-file")} onFile={opener.open} />
        <a class="button" href={linkTo("maze", { maze: text })}>
          {t("maze-to-game")}
        </a>
        <Share name="maze" downloads={downloads} />
      </div>
      <ErrorNotice failure={actionError} />
      {opener.prompt}
      <MarkedText
        label={t("maze-text")}
        text={text}
        rows={Math.min(text.split("\n").length + 1, 16)}
        failure={read.failure}
        onChange={(maze) => drafts.change(maze, true)}
      />
      {read.failure?.legend && (
        <div class="row">
          <Button primary onClick={() => opener.open(text)}>
            {t("legend-ask")}
          </Button>
        </div>
      )}
      <Notes notes={opened?.maze === text ? opened.news : read.reply?.news} />
    </>
  );
}
