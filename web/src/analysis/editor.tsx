import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRequest } from "../api";
import type { PlayReply } from "../api/types";
import { GridBoard } from "../boards/grid/board";
import { Piece, pieceName } from "../boards/grid/pieces";
import type { Grid } from "../boards/props";
import { t } from "../i18n";
import { Button, ErrorNotice, Heading, Notes, Select } from "../ui/controls";

const EMPTY = ".";

interface Props {
  view: PlayReply;
  grid: Grid;
  /** By seat, the symbols of its pieces. */
  pieces: string[];
  onDone: (position?: string) => void;
}

function rowsOf({ rows, columns }: Grid, symbols: string[]): string[] {
  return rows.map((_, row) => symbols.slice(row * columns.length, (row + 1) * columns.length).join(""));
}

/** Whether the seat to move can be chosen. Where the pieces decide it, the engine gives one position for both. */
function useHasTurnChoice(game: string, rows: string[]): boolean {
  const first = useRequest("arrange", { game, rows, turn: 1 });
  const second = useRequest("arrange", { game, rows, turn: 2 });
  if (first.failure || second.failure) return true;
  return Boolean(first.latest && second.latest && first.latest.position !== second.latest.position);
}

/** Sets a position up piece by piece. The engine says whether the rules allow it. */
export function Editor({ view, grid, pieces, onDone }: Props): JSX.Element {
  const initial = grid.cells.map(({ symbol }) => symbol ?? EMPTY);
  const [symbols, setSymbols] = useState(initial);
  const [brush, setBrush] = useState(pieces[0]?.at(-1) ?? EMPTY);
  const [turn, setTurn] = useState(Number(view.turn) || 1);
  const seatOf = (symbol: string): number | null => pieces.findIndex((own) => own.includes(symbol)) + 1 || null;
  const cells = symbols.map((symbol, cell) => ({
    seat: seatOf(symbol),
    symbol,
    move: null,
    winning: false,
    name: grid.cells[cell]?.name,
  }));
  const { reply, failure } = useRequest("arrange", { game: view.setup.game, rows: rowsOf(grid, symbols), turn });
  const hasTurnChoice = useHasTurnChoice(view.setup.game, rowsOf(grid, initial));
  return (
    <div class="game-layout">
      <div class="head">
        <Heading>{t("set-up")}</Heading>
      </div>
      <div class="seats row palette drawing">
        {[...pieces.join("")].map((symbol) => {
          const seat = seatOf(symbol) ?? 1;
          return (
            <button
              key={symbol}
              type="button"
              aria-pressed={brush === symbol}
              aria-label={pieceName(grid.look, view.seats[seat - 1] ?? "", symbol)}
              onClick={() => setBrush(symbol)}
            >
              <svg viewBox="-50 -50 100 100" aria-hidden="true">
                <Piece look={grid.look} seat={seat} symbol={symbol} />
              </svg>
            </button>
          );
        })}
      </div>
      <div class="board-area">
        <GridBoard
          board={{ ...grid, cells, routes: [] }}
          seats={view.seats}
          onCell={(cell) => setSymbols(symbols.with(cell, symbols[cell] === brush ? EMPTY : brush))}
        />
      </div>
      <div class="side stack">
        <p class="faint">{t("set-up-help")}</p>
        <div class="row">
          {hasTurnChoice && (
            <Select
              label={t("to-move")}
              value={turn}
              choices={view.seats.map((name, seat) => [seat + 1, name])}
              onChange={setTurn}
            />
          )}
          <Button pressed={brush === EMPTY} onClick={() => setBrush(EMPTY)}>
            {t("erase")}
          </Button>
          <Button onClick={() => setSymbols(symbols.map(() => EMPTY))}>{t("clear")}</Button>
        </div>
        <ErrorNotice failure={failure} />
        <Notes notes={reply?.notes} />
        {reply && <code class="position">{reply.position}</code>}
        <div class="row">
          <Button primary disabled={!reply} onClick={() => onDone(reply?.position)}>
            {t("done")}
          </Button>
          <Button onClick={() => onDone()}>{t("cancel")}</Button>
        </div>
      </div>
    </div>
  );
}
