import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { findGame, useGames } from "../api/games";
import { t } from "../i18n";
import { linkTo, setupToParams } from "../router";
import { watchStored } from "../storage";
import { Button, Heading, Notice, Select } from "../ui/controls";
import { Attempt } from "./attempt";
import { changePuzzles, keyOf, loadPuzzles, type Puzzle } from "./stored";

/** A player's own mistakes, from all games. */
export function PuzzlesPage(): JSX.Element {
  const { games } = useGames();
  const [puzzles, setPuzzles] = useState(loadPuzzles);
  const [chosen, choose] = useState(() => puzzles.filter(({ isSolved }) => !isSolved).map(keyOf)[0]);
  useEffect(() => watchStored("puzzles", () => setPuzzles(loadPuzzles())), []);
  const index = Math.max(puzzles.map(keyOf).indexOf(chosen ?? ""), 0);
  const puzzle = puzzles[index];
  if (!puzzle) {
    return (
      <section class="prose">
        <Heading>{t("puzzles")}</Heading>
        <Notice>{t("puzzles-none")}</Notice>
      </section>
    );
  }
  const key = keyOf(puzzle);
  const change = (replace: (own: Puzzle) => Puzzle[]): void => {
    changePuzzles((list) => list.flatMap((own) => (keyOf(own) === key ? replace(own) : [own])));
    setPuzzles(loadPuzzles());
  };
  const others = [...puzzles.slice(index + 1), ...puzzles.slice(0, index)];
  const next = others.find(({ isSolved }) => !isSolved) ?? others[0];
  const remove = (): void => {
    choose(next && keyOf(next));
    change(() => []);
  };
  const choices = puzzles.map((own, at): [number, string] => [
    at,
    `${at + 1}. ${findGame(games, own.setup.game)?.title ?? own.setup.game}${own.isSolved ? " ✓" : ""}`,
  ]);
  const solved = puzzles.filter(({ isSolved }) => isSolved).length;
  return (
    <div class="game-layout">
      <div class="row spread head">
        <Heading>{t("puzzles")}</Heading>
        <Select
          label={t("puzzles-solved", { solved, count: puzzles.length })}
          value={index}
          choices={choices}
          onChange={(at) => choose(keyOf(puzzles[at] ?? puzzle))}
        />
      </div>
      <Attempt key={key} puzzle={puzzle} onSolved={() => change((own) => [{ ...own, isSolved: true }])}>
        <Button primary={puzzle.isSolved} disabled={!next} onClick={() => choose(next && keyOf(next))}>
          {t("puzzle-next")}
        </Button>
        <a class="button" href={linkTo("analyse", setupToParams(puzzle.setup))}>
          {t("analyse")}
        </a>
        <Button quiet onClick={remove}>
          {t("puzzle-remove")}
        </Button>
      </Attempt>
    </div>
  );
}
