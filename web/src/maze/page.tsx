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

import { type Coord, ITEMS, MazeItem, MazePath, MazePicture, middleOf } from "../boards/maze";
import { CELL } from "../boards/props";
import { download } from "../files";
import { t } from "../i18n";
import { mazeDescription, RulesButton } from "../menu/rules";
import { InOneTab } from "../play/elsewhere";
import { linkTo, navigate, type Params } from "../router";
import { titleOf } from "../spec";
import { randomSeed } from "../time";
import { Button, ErrorNotice, FilePicker, Heading, Switch } from "../ui/controls";
import { Confirm } from "../ui/dialog";
import { useHotkeys } from "../ui/hotkeys";
import { Share } from "../ui/share";
import { useSize } from "../ui/size";
import { isLinked, mazeToParams, STORAGE_NAME, useMazeGame } from "./game";
import { useMazeOpener } from "./open";

const DIRECTIONS = [
  { letter: "u", name: "up", keys: ["ArrowUp", "w"], icon: mdiArrowUpBold, offset: [0, -1] },
  { letter: "l", name: "left", keys: ["ArrowLeft", "a"], icon: mdiArrowLeftBold, offset: [-1, 0] },
  { letter: "d", name: "down", keys: ["ArrowDown", "s"], icon: mdiArrowDownBold, offset: [0, 1] },
  { letter: "r", name: "right", keys: ["ArrowRight", "d"], icon: mdiArrowRightBold, offset: [1, 0] },
] as const;
/** A finger takes a step for each so many pixels. */
const SWIPE = 28;
const MIN_CELL_PX = 16;

/** The cells that were walked, found backwards from where the player is. */
function trail(at: Coord, moves: string): Coord[] {
  const coords = [at];
  for (const letter of [...moves].reverse()) {
    const [[x, y], [across, down]] = [
      coords.at(-1) ?? at,
      DIRECTIONS.find((direction) => direction.letter === letter)?.offset ?? [0, 0],
    ];
    coords.push([x - across, y - down]);
  }
  return coords;
}

/** A maze that is too large for the screen is shown round the player. */
function viewBoxAround(rows: string[], at: Coord, cells: number): string {
  const [[x, width], [y, height]] = [rows[0]?.length ?? 1, rows.length].map((side, axis) => {
    const shown = Math.min(side, Math.max(cells, 9));
    return [Math.min(Math.max((at[axis] ?? 0) - Math.floor(shown / 2), 0), side - shown), shown];
  }) as [Coord, Coord];
  return [x, y, width, height].map((length) => length * CELL).join(" ");
}

function BoardArea({ children }: { children: (width: number) => JSX.Element }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [width] = useSize(frame);
  return (
    <div ref={frame} class="board-area">
      {children(width)}
    </div>
  );
}

export function MazePage({ params }: { params: Params }): JSX.Element {
  if (isLinked(params)) return <MazeView params={params} />;
  return (
    <InOneTab name={STORAGE_NAME} title={titleOf("maze")} onResume={() => navigate("maze")}>
      <MazeView params={params} />
    </InOneTab>
  );
}

function MazeView({ params }: { params: Params }): JSX.Element {
  const { reply, failure, act, start } = useMazeGame(params);

  const [asking, setAsking] = useState<{ question: "maze-leave" | "maze-restart"; act: () => void }>();
  /** What would lose a level, a score or the steps so far is asked about first. */
  const askFirst = (question: "maze-leave" | "maze-restart", act: () => void): void => {
    const { level = 1, carried, moves } = reply?.game ?? {};
    if (moves || (question === "maze-leave" && (level > 1 || carried))) setAsking({ question, act });
    else act();
  };
  const swipeStart = useRef<Coord | undefined>(undefined);
  useHotkeys({
    ...Object.fromEntries(
      DIRECTIONS.flatMap(({ keys, letter }) => keys.map((key) => [key, () => act({ move: letter })])),
    ),
    h: () => act("hint"),
    r: () => act("retry"),
    n: reply?.status === "won" ? () => act("next") : undefined,
  });
  const swipe = ({ clientX: x, clientY: y }: PointerEvent): void => {
    if (!swipeStart.current) return;
    const [across, down] = [x - swipeStart.current[0], y - swipeStart.current[1]];
    if (Math.max(Math.abs(across), Math.abs(down)) < SWIPE) return;
    swipeStart.current = [x, y];
    act({ move: Math.abs(across) > Math.abs(down) ? (across > 0 ? "r" : "l") : down > 0 ? "d" : "u" });
  };
  const seconds = typeof reply?.game.seconds === "number" ? 0 : null;
  const opener = useMazeOpener(({ game, news }) =>
    askFirst("maze-leave", () => start({ ...game, seed: randomSeed(), seconds }, news)),
  );
  const newGameButton = (
    <Button onClick={() => askFirst("maze-leave", () => start({ seed: randomSeed(), seconds }))}>
      {t("new-game")}
    </Button>
  );
  if (!reply) {
    return (
      <section class="prose">
        <Heading>{titleOf("maze")}</Heading>
        <ErrorNotice failure={failure} retry={() => act("look")} />
        {failure && newGameButton}
      </section>
    );
  }
  const { game, rows, at, status, clock, score, path, news } = reply;
  const [x, y] = middleOf(at);
  const stats = { level: game.level, time: clock ?? "∞", score };
  return (
    <div class="game-layout broad" data-phase={status}>
      <div class="row spread head">
        <Heading>{titleOf("maze")}</Heading>
        <RulesButton game={mazeDescription()} />
      </div>
      <dl class="seats stats">
        {Object.entries(stats).map(([name, value]) => (
          <div key={name}>
            <dt>{t(`maze-${name}`)}</dt>
            <dd data-fact={name}>{value}</dd>
          </div>
        ))}
      </dl>
      <BoardArea>
        {(width) => (
          <svg
            class="drawing swiped"
            role="img"
            aria-label={t("maze-picture", { columns: rows[0]?.length ?? 0, rows: rows.length, x: at[0], y: at[1] })}
            data-picture={titleOf("maze")}
            viewBox={viewBoxAround(rows, at, Math.floor(width / MIN_CELL_PX))}
            onPointerDown={(event) => {
              event.currentTarget.setPointerCapture(event.pointerId);
              swipeStart.current = [event.clientX, event.clientY];
            }}
            onPointerMove={swipe}
            onLostPointerCapture={() => {
              swipeStart.current = undefined;
            }}
          >
            <MazePicture rows={rows}>
              <MazePath coords={trail(at, game.moves)} kind="walked" />
              <MazePath coords={[at, ...path]} kind="hinted" />
            </MazePicture>
            <g
              key={game.maze}
              class="maze-player"
              transform={`translate(${x} ${y})`}
              style={{ transform: `translate(${x}px, ${y}px)` }}
            >
              <circle r="38" />
              <path d="M-13-12v8M13-12v8M-16 12q16 14 32 0" />
            </g>
          </svg>
        )}
      </BoardArea>
      <div class="side stack">
        <section class={`card status maze-status ${status === "playing" ? "" : "over"}`}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <p class="prompt" tabIndex={0}>
            {news.join(" ") || t("maze-goal")}
          </p>
          <Button primary disabled={status === "playing"} onClick={() => act(status === "won" ? "next" : "retry")}>
            {t(status === "playing" || status === "won" ? "maze-next" : "try-again")}
          </Button>
        </section>

        <div class="pad">
          {DIRECTIONS.map(({ letter, name, icon }) => (
            <Button key={name} icon={icon} name={t(`way-${name}`)} onClick={() => act({ move: letter })} />
          ))}
        </div>
        <div class="row even actions">
          <Button icon={mdiLightbulbOutline} onClick={() => act("hint")}>
            {t("hint")}
          </Button>
          <Button icon={mdiAutoFix} onClick={() => act("solve")}>
            {t("maze-solve")}
          </Button>
          <Button icon={mdiRestart} onClick={() => act("retry")}>
            {t("maze-retry")}
          </Button>
        </div>
        <ErrorNotice failure={failure} />
        {opener.prompt}
        <ul class="legend card">
          {[...Object.keys(ITEMS), "3"].map((letter) => (
            <li key={letter}>
              <svg class="badge drawing on-floor" viewBox="-50 -50 100 100" aria-hidden="true">
                <MazeItem letter={letter} />
              </svg>
              {t(`thing-${ITEMS[letter]?.name ?? "slow"}`)}
            </li>
          ))}
        </ul>
        <Switch
          label={t("maze-real-time")}
          value={seconds !== null}
          onChange={(isReal) =>
            askFirst("maze-restart", () => start({ ...game, moves: "", seconds: isReal ? 0 : null }))
          }
        />
        <div class="row minor">
          {newGameButton}
          <FilePicker label={t("open-file")} onFile={opener.open} />
          <a class="button" href={linkTo("lab/maze", { maze: game.maze })}>
            {t("maze-to-lab")}
          </a>
          <Share
            name="maze"
            link={linkTo("maze", mazeToParams(game))}
            downloads={[{ title: titleOf("maze"), files: [["TXT", () => download("maze.txt", game.maze ?? "")]] }]}
          />
        </div>
      </div>
      {asking && (
        <Confirm
          title={t(`${asking.question}-title`)}
          detail={t(asking.question, { level: game.level, score })}
          yes={t(asking.question === "maze-leave" ? "new-game" : "maze-retry")}
          onYes={asking.act}
          onClose={() => setAsking(undefined)}
        />
      )}
    </div>
  );
}
