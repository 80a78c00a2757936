import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { ShowReply } from "../api/types";
import { movesOffBoard } from "../boards/board";
import { withBoardFocus } from "../boards/frame";
import { faceOf } from "../boards/pips";
import { t } from "../i18n";
import { Button } from "../ui/controls";
import { useHotkeys } from "../ui/hotkeys";
import { moveText } from "./sentences";

interface Props {
  view: Pick<ShowReply, "board" | "legal" | "legal_text">;
  onMove?: (move: string) => void;
}

export function OffBoardMoves({ view: { board, legal }, onMove }: Props): JSX.Element {
  return (
    <>
      {onMove &&
        movesOffBoard(board, legal).map((move) => (
          <Button key={move} onClick={withBoardFocus(() => onMove(move))}>
            {board.kind === "race" && faceOf(move) ? t("roll-of", { face: faceOf(move) ?? 0 }) : moveText(move)}
          </Button>
        ))}
    </>
  );
}

/** A move typed in the game's notation. */
export function MoveEntry({ view, onMove }: Props): JSX.Element {
  const [input, id] = [useRef<HTMLInputElement>(null), useId()];
  useHotkeys({ m: () => input.current?.focus() });
  const send = (event: Event): void => {
    event.preventDefault();
    if (!input.current?.value.trim() || !onMove) return;
    onMove(input.current.value);
    input.current.value = "";
  };
  return (
    <form class="move-entry" onSubmit={send}>
      <input
        ref={input}
        type="text"
        list={id}
        aria-label={t("type-move")}
        placeholder={t("type-move")}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
      <datalist id={id}>{onMove && view.legal_text.map((text) => <option key={text} value={text} />)}</datalist>
    </form>
  );
}
