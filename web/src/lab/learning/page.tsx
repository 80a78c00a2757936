import { mdiPause, mdiPlay } from "@mdi/js";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useRequest } from "../../api";
import { findGame, useGames } from "../../api/games";
import { formatNumber, formatValue, t } from "../../i18n";
import { linkTo, navigate, type Params, updateParams } from "../../router";
import { Button, ErrorNotice, Heading, Select } from "../../ui/controls";
import { Share } from "../../ui/share";
import { Curve } from "./curve";
import { SETTING_NAMES, SETTINGS, STAGES, settingOf, trainRequest } from "./run";
import { Update } from "./update";
import { Values } from "./values";

/** Small enough for a table. */
const GAMES = ["tictactoe", "nim"];
const STAGE_MS = 700;

export function QLearning({ params }: { params: Params }): JSX.Element {
  const request = trainRequest(params);
  const { game, games } = request;
  const { reply, latest, failure, retry } = useRequest("train", request);
  const [isWatching, setWatching] = useState(false);
  const next = STAGES.find((stage) => stage > games);
  const learn = (to: number): void => updateParams({ games: to, update: undefined });
  useEffect(() => {
    if (next === undefined || failure) return setWatching(false);
    const timer = isWatching && reply ? setTimeout(() => learn(next), STAGE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isWatching, reply, failure, next]);
  const watch = (): void => {
    if (!isWatching) learn(next ?? 0);
    setWatching(!isWatching);
  };
  return (
    <>
      <div class="row controls">
        {SETTING_NAMES.map((name) => (
          <Select
            key={name}
            label={t(`learning-${name}`)}
            hint={t(`learning-${name}-about`)}
            value={settingOf(params, name)}
            choices={SETTINGS[name].choices.map((value) => [value, formatValue(value)])}
            onChange={(value) => updateParams({ [name]: value })}
          />
        ))}
        <Select
          label={t("learning-games")}
          value={games}
          choices={STAGES.map((stage) => [stage, formatNumber(stage)])}
          onChange={learn}
        />
        <Button onClick={() => learn(games + 1)}>{t("learning-one-more")}</Button>
        <Button primary icon={isWatching ? mdiPause : mdiPlay} onClick={watch}>
          {t(isWatching ? "stop" : "learning-watch")}
        </Button>
        {latest && (
          <a class="button" href={linkTo("new", { game, opponent: latest.agent })}>
            {t("learning-play")}
          </a>
        )}
      </div>
      <ErrorNotice failure={failure} retry={retry} />
      {!failure && (
        <div class="learning">
          <Values params={params} />
          <Update game={game} updates={latest?.updates ?? []} number={params.update} />
          <Curve params={params} />
        </div>
      )}
    </>
  );
}

export function LearningPage({ params }: { params: Params }): JSX.Element {
  const { games } = useGames();
  return (
    <>
      <span class="sr-only">
        <Heading>{t("room-learning")}</Heading>
      </span>
      <div class="row controls">
        <Select
          label={t("game")}
          value={trainRequest(params).game}
          choices={GAMES.map((name) => [name, findGame(games, name)?.title ?? name])}
          onChange={(game) => navigate("lab/learning", { ...params, game, moves: undefined, update: undefined })}
        />
        <a class="button" href={linkTo("lab/lessons", { lesson: "learning" })}>
          {t("lesson")}
        </a>
        <Share name="learning" />
      </div>
      <QLearning params={params} />
    </>
  );
}
