import { mdiExitToApp, mdiFlaskOutline, mdiInformationOutline, mdiPuzzleOutline } from "@mdi/js";
import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { useRequest } from "../api";
import { boardGames, presetOf, useGames } from "../api/games";
import type { GameInfo, Preset } from "../api/types";
import { Thumbnail } from "../boards/board";
import { MazePicture, mazeViewBox } from "../boards/maze";
import { t } from "../i18n";
import { loadGame } from "../play/stored-game";
import { linkTo } from "../router";
import { Button, ErrorNotice, Heading, Icon } from "../ui/controls";
import { ExitContext } from "./about";
import { type Description, mazeDescription, RulesButton } from "./rules";

const PICTURE = 132;
/** The game that generalises tic-tac-toe is for the curious. The others are in the engine's order. */
const LAST = "mnk";

/** A few moves into each game, for its picture. A game that is not here shows its start. */
const SAMPLES: Record<string, { moves?: string[]; position?: string } | undefined> = {
  tictactoe: { moves: ["b2 a1 c1 a3 a2"] },
  mnk: { moves: ["b2 c2 c3 a1 b4"] },
  connect4: { moves: ["4453356442"] },
  othello: { moves: ["f5 d6 c3 d3 c4 f4 f6 f3 e6 e7"] },
  chess: { moves: ["e4 e5 Nf3 Nc6 Bb5"] },
  go: { moves: ["e5 c4 g4 d6 e7 d7 e3 d3 d8 c8"] },
  gomoku: { moves: ["h8 i9 i8 g8 j7 h9 g9 k6 j8 j9"] },
  gaple: { position: "?2/?2/?2/?2 0-0,0-5,0-3,5-2,3-6,6-4 1" },
  ludo: { position: "0,0,9,30/0,0,0,20/0,0,5,54/0,0,0,12 1 -" },
  dominoes: { position: "?2/?2/?2/?2 3-3,3-5,3-1,3-6,5-2,6-4 1" },
};
const SAMPLE_MAZE = [
  "#########",
  "#S..#..$#",
  "###.#.###",
  "#...#...#",
  "#.#####.#",
  "#...+...#",
  "#.###.#.#",
  "#!..#.#E#",
  "#########",
];

interface CardProps {
  game: Description;
  start: string;
  /** The link to a game that is in play. */
  resume?: string;
  children: ComponentChildren;
}

function Card({ game, start, resume, children }: CardProps): JSX.Element {
  const { name, title, blurb } = game;
  return (
    <li class="card game-card" data-game={name}>
      {/* biome-ignore lint/a11y/useAnchorContent: it repeats the link Start, for a pointer */}
      <a class="picture" href={start} tabIndex={-1} aria-hidden="true">
        {children}
      </a>
      <div class="stack">
        <div class="row spread">
          <h2>{title}</h2>
          <RulesButton game={game} />
        </div>
        <p class="faint">{blurb}</p>
        <div class="row">
          {resume && (
            <a class="button primary" href={resume}>
              {t("resume")}
              <span class="sr-only"> {title}</span>
            </a>
          )}
          <a class={resume ? "button" : "button primary"} href={start}>
            {t("start")}
            <span class="sr-only"> {title}</span>
          </a>
        </div>
      </div>
    </li>
  );
}

/** A game and its presets have one stored game between them. */
function GameCard({ info, preset }: { info: GameInfo; preset?: Preset }): JSX.Element {
  const [game, spec] = [{ ...info, ...preset }, preset?.spec ?? info.name];
  const board = useRequest("show", { game: spec, ...SAMPLES[game.name] }).latest?.board;
  const stored = loadGame(info.name);
  const isInPlay =
    stored && !stored.isOver && stored.setup.moves.length > 0 && presetOf(info, stored.setup.game) === preset;
  return (
    <Card
      game={game}
      start={linkTo("new", { game: spec })}
      resume={isInPlay ? linkTo("play", { game: info.name }) : undefined}
    >
      {board && <Thumbnail board={board} size={PICTURE} />}
    </Card>
  );
}

export function Menu(): JSX.Element {
  const { games, isLoaded, failure, retry } = useGames();
  const exit = useContext(ExitContext);
  const cards = (isLast: boolean): JSX.Element[] =>
    boardGames(games)
      .filter(({ name }) => (name === LAST) === isLast)
      .flatMap((info) =>
        [undefined, ...info.presets].map((preset) => (
          <GameCard key={preset?.name ?? info.name} info={info} preset={preset} />
        )),
      );
  return (
    <div class="menu stack">
      <div class="hero">
        <div>
          <Heading>Langkah</Heading>
          <p>{t("tagline")}</p>
        </div>
        <div class="row">
          <a class="button" href={linkTo("lab")}>
            <Icon path={mdiFlaskOutline} />
            {t("section-lab")}
          </a>
          <a class="button" href={linkTo("puzzles")}>
            <Icon path={mdiPuzzleOutline} />
            {t("puzzles")}
          </a>
          <a class="button" href={linkTo("about")}>
            <Icon path={mdiInformationOutline} />
            {t("about")}
          </a>
          <Button icon={mdiExitToApp} onClick={exit}>
            {t("exit")}
          </Button>
        </div>
      </div>
      <ErrorNotice failure={failure} retry={retry} />
      {isLoaded && (
        <ul class="cards">
          {cards(false)}
          <Card game={mazeDescription()} start={linkTo("maze")}>
            <svg class="drawing" width={PICTURE} height={PICTURE} viewBox={mazeViewBox(SAMPLE_MAZE)} aria-hidden="true">
              <MazePicture rows={SAMPLE_MAZE} />
            </svg>
          </Card>
          {cards(true)}
        </ul>
      )}
    </div>
  );
}
