import {
  mdiArrowDownBold,
  mdiArrowLeftBold,
  mdiArrowRightBold,
  mdiArrowUpBold,
  mdiAutoFix,
  mdiLightbulbOutline,
  mdiRestart,
} from "@mdi/js";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ask, failureOf } from "../api";
import type { Failure } from "../api/types";
import { MazePicture, middleOf, type Spot, THINGS, Thing, Way } from "../boards/maze";
import { CELL } from "../boards/props";
import { download, toBase64 } from "../files";
import { type Keys, linkTo } from "../link";
import { RulesButton } from "../menu/about";
import { titleOf } from "../spec";
import { freshSeed } from "../time";
import { Button, FilePicker, Heading, Problem, Switch } from "../ui/controls";
import { useKeys } from "../ui/keys";
import { Share } from "../ui/share";
import { useSize } from "../ui/size";
import { say } from "../words";
import { mazeKeys, useMazeGame } from "./game";

const WAYS = [
  { letter: "u", name: "up", keys: ["ArrowUp", "w"], icon: mdiArrowUpBold, offset: [0, -1] },
  { letter: "l", name: "left", keys: ["ArrowLeft", "a"], icon: mdiArrowLeftBold, offset: [-1, 0] },
  { letter: "d", name: "down", keys: ["ArrowDown", "s"], icon: mdiArrowDownBold, offset: [0, 1] },
  { letter: "r", name: "right", keys: ["ArrowRight", "d"], icon: mdiArrowRightBold, offset: [1, 0] },
] as const;
/** A finger takes a step for each so many pixels. */
const SWIPE = 28;
const LEAST_CELL = 16;

/** The cells that were walked, found backwards from where the player is. */
function trail(at: Spot, moves: string): Spot[] {
  const spots = [at];
  for (const letter of [...moves].reverse()) {
    const [[x, y], [across, down]] = [spots.at(-1) ?? at, WAYS.find((way) => way.letter === letter)?.offset ?? [0, 0]];
    spots.push([x - across, y - down]);
  }
  return spots;
}

/** A maze that is too large for the screen is shown round the player. */
function windowOn(rows: string[], at: Spot, cells: number): string {
  const [[x, width], [y, height]] = [rows[0]?.length ?? 1, rows.length].map((side, axis) => {
    const shown = Math.min(side, Math.max(cells, 9));
    return [Math.min(Math.max((at[axis] ?? 0) - Math.floor(shown / 2), 0), side - shown), shown];
  }) as [Spot, Spot];
  return [x, y, width, height].map((length) => length * CELL).join(" ");
}

function Surface({ children }: { children: (width: number) => JSX.Element }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [width] = useSize(frame);
  return (
    <div ref={frame} class="surface">
      {children(width)}
    </div>
  );
}

export function MazePage({ keys }: { keys: Keys }): JSX.Element {
  const { reply, failure, act, start } = useMazeGame(keys);
  const [unopened, setUnopened] = useState<Failure>();
  const finger = useRef<Spot | undefined>(undefined);
  useKeys({
    ...Object.fromEntries(WAYS.flatMap(({ keys, letter }) => keys.map((key) => [key, () => act({ move: letter })]))),
    h: () => act("hint"),
    r: () => act("retry"),
    n: reply?.status === "won" ? () => act("next") : undefined,
  });
  const swipe = ({ clientX: x, clientY: y }: PointerEvent): void => {
    if (!finger.current) return;
    const [across, down] = [x - finger.current[0], y - finger.current[1]];
    if (Math.max(Math.abs(across), Math.abs(down)) < SWIPE) return;
    finger.current = [x, y];
    act({ move: Math.abs(across) > Math.abs(down) ? (across > 0 ? "r" : "l") : down > 0 ? "d" : "u" });
  };
  const seconds = typeof reply?.game.seconds === "number" ? 0 : null;
  const open = async (file: File): Promise<void> => {
    try {
      const { game, news } = await ask("maze_open", { base64: await toBase64(file) });
      start({ ...game, seed: freshSeed(), seconds }, news);
      setUnopened(undefined);
    } catch (error) {
      setUnopened(failureOf(error));
    }
  };
  const afresh = <Button onClick={() => start({ seed: freshSeed(), seconds })}>{say("new-game")}</Button>;
  if (!reply) {
    return (
      <section class="prose">
        <Heading>{titleOf("maze")}</Heading>
        <Problem failure={failure} retry={() => act("look")} />
        {failure && afresh}
      </section>
    );
  }
  const { game, rows, at, status, clock, score, path, news } = reply;
  const [x, y] = middleOf(at);
  const facts = { level: game.level, time: clock ?? "∞", score };
  return (
    <div class="table broad" data-phase={status}>
      <div class="row spread head">
        <Heading>{titleOf("maze")}</Heading>
        <RulesButton game="maze" />
      </div>
      <dl class="seats facts">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt>{say(`maze-${name}`)}</dt>
            <dd data-fact={name}>{value}</dd>
          </div>
        ))}
      </dl>
      <Surface>
        {(width) => (
          <svg
            class="drawing swiped"
            role="img"
            aria-label={say("maze-picture", { columns: rows[0]?.length ?? 0, rows: rows.length, x: at[0], y: at[1] })}
            data-picture={titleOf("maze")}
            viewBox={windowOn(rows, at, Math.floor(width / LEAST_CELL))}
            onPointerDown={(event) => {
              event.currentTarget.setPointerCapture(event.pointerId);
              finger.current = [event.clientX, event.clientY];
            }}
            onPointerMove={swipe}
            onLostPointerCapture={() => {
              finger.current = undefined;
            }}
          >
            <MazePicture rows={rows}>
              <Way spots={trail(at, game.moves)} kind="walked" />
              <Way spots={[at, ...path]} kind="hinted" />
            </MazePicture>
            <g
              key={game.maze}
              class="walker"
              transform={`translate(${x} ${y})`}
              style={{ transform: `translate(${x}px, ${y}px)` }}
            >
              <circle r="38" />
              <path d="M-13-12v8M13-12v8M-16 12q16 14 32 0" />
            </g>
          </svg>
        )}
      </Surface>
      <div class="side stack">
        <section class={`card status ${status === "playing" ? "" : "over"}`}>
          <p class="due">{news.join(" ") || say("maze-goal")}</p>
          {status !== "playing" && (
            <Button primary onClick={() => act(status === "won" ? "next" : "retry")}>
              {say(status === "won" ? "maze-next" : "try-again")}
            </Button>
          )}
        </section>
        <Problem failure={failure ?? unopened} />
        <div class="pad">
          {WAYS.map(({ letter, name, icon }) => (
            <Button key={name} icon={icon} name={say(`way-${name}`)} onClick={() => act({ move: letter })} />
          ))}
        </div>
        <div class="row even actions">
          <Button icon={mdiLightbulbOutline} onClick={() => act("hint")}>
            {say("hint")}
          </Button>
          <Button icon={mdiAutoFix} onClick={() => act("solve")}>
            {say("maze-solve")}
          </Button>
          <Button icon={mdiRestart} onClick={() => act("retry")}>
            {say("maze-retry")}
          </Button>
        </div>
        <ul class="legend card">
          {[...Object.keys(THINGS), "3"].map((letter) => (
            <li key={letter}>
              <svg class="badge drawing floored" viewBox="-50 -50 100 100" aria-hidden="true">
                <Thing letter={letter} />
              </svg>
              {say(`thing-${THINGS[letter]?.name ?? "slow"}`)}
            </li>
          ))}
        </ul>
        <Switch
          label={say("maze-real-time")}
          value={seconds !== null}
          onChange={(isReal) => start({ ...game, moves: "", seconds: isReal ? 0 : null })}
        />
        <div class="row minor">
          {afresh}
          <FilePicker label={say("open-file")} onFile={open} />
          <a class="button" href={linkTo("lab/maze", { maze: game.maze })}>
            {say("maze-to-lab")}
          </a>
          <Share
            name="maze"
            link={linkTo("maze", mazeKeys(game))}
            offerings={[{ title: titleOf("maze"), files: [["TXT", () => download("maze.txt", game.maze ?? "")]] }]}
          />
        </div>
      </div>
    </div>
  );
}
