import { useEffect, useRef, useState } from "preact/hooks";
import { callApi, toFailure } from "../api";
import { parseSeed } from "../api/json";
import type { AskedMazeAction, Failure, GameReply, MazeGame } from "../api/types";
import { language } from "../i18n";
import { type ParamChanges, type Params, parseWholeNumber, updateParams } from "../router";
import { loadStored, store } from "../storage";
import { randomSeed } from "../time";
import { announce } from "../ui/announcer";

/** The time between the steps of a solution. */
const STEP_DELAY_MS = 110;

export interface MazeController {
  reply?: GameReply;
  failure?: Failure;
  act: (action: AskedMazeAction) => void;
  start: (game: Partial<MazeGame>, news?: string[]) => void;
}

export function mazeToParams({ maze, seed, level, carried, moves, seconds }: MazeGame): ParamChanges {
  return { maze, seed, level, carried: carried || undefined, moves: moves || undefined, seconds };
}

export const STORAGE_NAME = "game.maze";

/** A game opened from a link is saved in the URL, so that it does not overwrite the stored game. */
export function isLinked({ maze, seed }: Params): boolean {
  return Boolean(maze || seed);
}

function mazeStore(params: Params): { game: Partial<MazeGame>; save: (game: MazeGame) => void } {
  const { maze, seed, level, carried, moves, seconds } = params;
  if (!isLinked(params)) {
    const saved = loadStored<MazeGame>(STORAGE_NAME, (stored) => typeof stored.moves === "string");
    return { game: saved ?? { seed: randomSeed() }, save: (game) => store(STORAGE_NAME, game) };
  }
  const numbers = {
    seed: parseSeed(seed),
    level: parseWholeNumber(level),
    carried: parseWholeNumber(carried),
    seconds: parseWholeNumber(seconds),
  };
  return { game: { maze, moves, ...numbers }, save: (game) => updateParams(mazeToParams(game)) };
}

/** The maze game. Keys may come faster than replies, so the steps wait in a queue. */
export function useMazeGame(params: Params): MazeController {
  const [shown, show] = useState<Pick<MazeController, "reply" | "failure">>({});
  const [state] = useState(() => ({
    ...mazeStore(params),
    isUnmounted: false,
    queue: Promise.resolve(),
    route: "",
    isPlaying: false,
  }));
  const walkTimer = useRef<number | undefined>(undefined);

  const send = (action: AskedMazeAction, prepare?: () => void, notices: string[] = []): void => {
    state.queue = state.queue.then(async () => {
      prepare?.();
      try {
        const reply = await callApi("maze_play", { ...state.game, action });
        const isTick = action === "look" && reply.status === "playing" && prepare && notices.length === 0;
        [state.game, state.isPlaying] = [reply.game, reply.status === "playing"];
        if (state.isUnmounted) return;
        state.save(reply.game);
        reply.news.unshift(...notices);
        // A tick of the clock leaves a hint where it is.
        show((old) => ({
          reply: isTick && old.reply?.game.maze === reply.game.maze ? { ...reply, path: old.reply?.path ?? [] } : reply,
        }));
        announce([typeof action === "object" && reply.at.join(", "), ...reply.news].filter(Boolean).join(". "));
        if (action === "solve") walk(reply.route);
      } catch (error) {
        show(({ reply }) => ({ reply, failure: toFailure(error) }));
      }
    });
  };
  const walk = (route: string): void => {
    clearTimeout(walkTimer.current);
    if (!route) return;
    walkTimer.current = setTimeout(() => {
      send({ move: route.charAt(0) });
      walk(route.slice(1));
    }, STEP_DELAY_MS);
  };

  useEffect(() => send("look"), [language()]);
  useEffect(() => {
    // A real clock runs from a level's first step.
    const timer = setInterval(() => {
      const { seconds, moves } = state.game;
      if (typeof seconds !== "number" || !moves || !state.isPlaying) return;
      send("look", () => {
        if (state.game.moves && state.isPlaying) state.game = { ...state.game, seconds: (state.game.seconds ?? 0) + 1 };
      });
    }, 1000);
    return () => {
      state.isUnmounted = true;
      clearInterval(timer);
      walk("");
    };
  }, []);

  return {
    ...shown,
    act: (action) => {
      walk("");
      send(action);
    },
    start: (game, news) => {
      walk("");
      send("look", () => Object.assign(state, { game }), news);
    },
  };
}
