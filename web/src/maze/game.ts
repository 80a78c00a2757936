import { useEffect, useRef, useState } from "preact/hooks";
import { ask, failureOf } from "../api";
import { seedIn } from "../api/json";
import type { AskedMazeAction, Failure, GameReply, MazeGame } from "../api/types";
import { amend, type Changes, type Keys, wholeNumber } from "../link";
import { recall, store } from "../storage";
import { freshSeed } from "../time";
import { announce } from "../ui/announcer";

/** The time between the steps of a solution. */
const STRIDE = 110;

export interface Run {
  reply?: GameReply;
  failure?: Failure;
  act: (action: AskedMazeAction) => void;
  start: (game: Partial<MazeGame>, news?: string[]) => void;
}

export function mazeKeys({ maze, seed, level, carried, moves, seconds }: MazeGame): Changes {
  return { maze, seed, level, carried: carried || undefined, moves: moves || undefined, seconds };
}

/** A game that came by a link lives in its link, and leaves the browser's own game alone. */
function homeOf({ maze, seed, level, carried, moves, seconds }: Keys): {
  game: Partial<MazeGame>;
  keep: (game: MazeGame) => void;
} {
  if (!maze && !seed) {
    const kept = recall<MazeGame>("game.maze", (stored) => typeof stored.moves === "string");
    return { game: kept ?? { seed: freshSeed() }, keep: (game) => store("game.maze", game) };
  }
  const numbers = {
    seed: seedIn(seed),
    level: wholeNumber(level),
    carried: wholeNumber(carried),
    seconds: wholeNumber(seconds),
  };
  return { game: { maze, moves, ...numbers }, keep: (game) => amend(mazeKeys(game)) };
}

/** The maze game. Keys may come faster than replies, so the steps wait in a queue. */
export function useMazeGame(keys: Keys): Run {
  const [shown, show] = useState<Pick<Run, "reply" | "failure">>({});
  const [own] = useState(() => ({
    ...homeOf(keys),
    isLeft: false,
    queue: Promise.resolve(),
    route: "",
    isPlaying: false,
  }));
  const walker = useRef<number | undefined>(undefined);

  const send = (action: AskedMazeAction, prepare?: () => void, told: string[] = []): void => {
    own.queue = own.queue.then(async () => {
      prepare?.();
      try {
        const reply = await ask("maze_play", { ...own.game, action });
        const isTick = action === "look" && reply.status === "playing" && prepare && told.length === 0;
        [own.game, own.isPlaying] = [reply.game, reply.status === "playing"];
        if (own.isLeft) return;
        own.keep(reply.game);
        reply.news.unshift(...told);
        // A tick of the clock leaves a hint where it is.
        show((old) => ({
          reply: isTick && old.reply?.game.maze === reply.game.maze ? { ...reply, path: old.reply?.path ?? [] } : reply,
        }));
        announce([typeof action === "object" && reply.at.join(", "), ...reply.news].filter(Boolean).join(". "));
        if (action === "solve") walk(reply.route);
      } catch (error) {
        show(({ reply }) => ({ reply, failure: failureOf(error) }));
      }
    });
  };
  const walk = (route: string): void => {
    clearTimeout(walker.current);
    if (!route) return;
    walker.current = setTimeout(() => {
      send({ move: route.charAt(0) });
      walk(route.slice(1));
    }, STRIDE);
  };

  useEffect(() => {
    send("look");
    // A real clock runs from a level's first step.
    const timer = setInterval(() => {
      const { seconds, moves } = own.game;
      if (typeof seconds !== "number" || !moves || !own.isPlaying) return;
      send("look", () => {
        if (own.game.moves && own.isPlaying) own.game = { ...own.game, seconds: (own.game.seconds ?? 0) + 1 };
      });
    }, 1000);
    return () => {
      own.isLeft = true;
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
      send("look", () => Object.assign(own, { game }), news);
    },
  };
}
