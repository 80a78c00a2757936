import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { ShowReply } from "../api/types";
import { withBoardFocus } from "../boards/frame";
import { faceOf } from "../boards/pips";
import { isPlainText, movesOffBoard } from "../boards/queries";
import { t } from "../i18n";
import { Button } from "../ui/controls";
import { useHotkeys } from "../ui/hotkeys";
import { moveText } from "./sentences";

interface Props {
  view: Pick<ShowReply, "board" | "legal" | "legal_text" | "turn">;
  onMove?: (move: string) => void;
}

/** A board of labels cannot point at a `hint`, so its button does. */
export function OffBoardMoves({ view, hint, onMove }: Props & { hint?: string }): JSX.Element {
  const { board, legal, legal_text, turn } = view;
  const textOf = (move: string): string => {
    const face = turn === "chance" && faceOf(move);
    return face ? t("roll-of", { face }) : moveText(legal_text[legal.indexOf(move)] ?? move, board);
  };
  return (
    <>
      {onMove &&
        movesOffBoard(board, legal).map((move) => (
          <Button key={move} primary={isPlainText(board) && move === hint} onClick={withBoardFocus(() => onMove(move))}>
            {textOf(move)}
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
