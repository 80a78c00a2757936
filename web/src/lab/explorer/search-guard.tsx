import type { JSX } from "preact";
import { useRequest } from "../../api";
import type { Setup } from "../../api/types";
import { t } from "../../i18n";
import { OffBoardMoves } from "../../play/move-entry";
import { Notice } from "../../ui/controls";

interface SearchGuard {
  /** Whether it is known that a seat is to choose, or that the engine will say what is wrong. */
  isReady: boolean;
  /** What to show instead of a search: the rolls to choose from, or that the game is over. */
  fallback?: JSX.Element;
}

export function useSearchGuard(setup: Setup, onMoves: (moves: string) => void): SearchGuard {
  const { reply, failure } = useRequest("show", setup);
  if (!reply || typeof reply.turn === "number") return { isReady: Boolean(reply ?? failure) };
  const fallback = (
    <>
      <Notice>{t(reply.turn ? "search-needs-roll" : "search-needs-play")}</Notice>
      <div class="row">
        <OffBoardMoves view={reply} onMove={(move) => onMoves([...setup.moves, move].join(" "))} />
      </div>
    </>
  );
  return { isReady: false, fallback };
}
