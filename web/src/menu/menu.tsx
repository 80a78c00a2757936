import { mdiExitToApp, mdiFlaskOutline, mdiInformationOutline, mdiPuzzleOutline } from "@mdi/js";
import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { useRequest } from "../api";
import { boardGames, useGames } from "../api/games";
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

function Card({
  game,
  start,
  children,
}: {
  game: Description;
  start: string;
  children: ComponentChildren;
}): JSX.Element {
  const { name, title, blurb } = game;
  const storedGame = loadGame(name);
  const isInPlay = storedGame && !storedGame.isOver && storedGame.setup.moves.length > 0;
  return (
    <li class="card game-card" data-game={name}>
      <a class="picture" href={start} tabIndex={-1} aria-label={title}>
        {children}
      </a>
      <div class="stack">
        <div class="row spread">
          <h2>{title}</h2>
          <RulesButton game={game} />
        </div>
        <p class="faint">{blurb}</p>
        <div class="row">
          {isInPlay && (
            <a class="button primary" href={linkTo("play", { game: name })}>
              {t("resume")}
              <span class="sr-only"> {title}</span>
            </a>
          )}
          <a class={isInPlay ? "button" : "button primary"} href={start}>
            {t("start")}
            <span class="sr-only"> {title}</span>
          </a>
        </div>
      </div>
    </li>
  );
}

function GameCard({ game }: { game: Description }): JSX.Element {
  const board = useRequest("show", { game: game.name, ...SAMPLES[game.name] }).latest?.board;
  return (
    <Card game={game} start={linkTo("new", { game: game.name })}>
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
      .map((game) => <GameCard key={game.name} game={game} />);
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
