import type { JSX } from "preact";
import { useAnswer } from "../../api";
import type { Setup } from "../../api/types";
import { OffBoardMoves } from "../../play/move-entry";
import { Notice } from "../../ui/controls";
import { say } from "../../words";

interface Standing {
  /** Whether it is known that a seat is to choose, or that the engine will say what is wrong. */
  isReady: boolean;
  /** What to show instead of a search: the rolls to choose from, or that the game is over. */
  obstacle?: JSX.Element;
}

export function useChoice(setup: Setup, onMoves: (moves: string) => void): Standing {
  const { reply, failure } = useAnswer("show", setup);
  if (!reply || typeof reply.turn === "number") return { isReady: Boolean(reply ?? failure) };
  const obstacle = (
    <>
      <Notice>{say(reply.turn ? "search-needs-roll" : "search-needs-play")}</Notice>
      <div class="row">
        <OffBoardMoves view={reply} onMove={(move) => onMoves([...setup.moves, move].join(" "))} />
      </div>
    </>
  );
  return { isReady: false, obstacle };
}
