import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Coord } from "../../boards/maze";
import { t } from "../../i18n";
import { titleOf } from "../../spec";
import { useStoredState } from "../../storage";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/controls";
import { MazeCanvas, NodeCell } from "../maze/canvas";
import { parseRows } from "../maze/text";
import type { SheetProps } from "./page";

interface NumberedCell {
  at: Coord;
  isDead: boolean;
}

function numberCells(choices: Coord[]): NumberedCell[] {
  const cells = new Map<string, NumberedCell>();
  for (const at of choices) cells.set(`${at}`, { at, isDead: cells.get(`${at}`)?.isDead === false });
  return [...cells.values()];
}

/** A maze to search by hand. A first click gives a cell its number, and a second marks it dead. */
export function MazeSheet({ text, storageName, onAnswer }: SheetProps & { text: string }): JSX.Element {
  const rows = parseRows(text);
  const y = rows.findIndex((row) => row.includes("S"));
  const start: Coord = [rows[y]?.indexOf("S") ?? 0, y];
  // The cells that were chosen, in order. A drag chooses several between two redraws.
  const [stored, storeChoices] = useStoredState<Coord[]>(`${storageName}.cells`, []);
  const choices = useRef(stored);
  const setChoices = (next: Coord[]): void => {
    choices.current = next;
    storeChoices(next);
  };
  const numbered = useMemo(() => numberCells([start, ...stored]), [stored]);
  useEffect(() => {
    const list = (nodes: NumberedCell[]): string => nodes.map(({ at }) => `(${at})`).join(" ") || "none";
    onAnswer(
      `nodes=${numbered.length}; order=${list(numbered)}; route=${list(numbered.filter(({ isDead }) => !isDead))}; dead=${list(numbered.filter(({ isDead }) => isDead))}`,
    );
  }, [numbered]);
  const choose = (at: Coord, isFirst: boolean): void => {
    const isKnown = [start, ...choices.current].some((own) => `${own}` === `${at}`);
    if (rows[at[1]]?.[at[0]] === "#" || (isKnown && !isFirst)) return;
    setChoices([...choices.current, at]);
    const cells = numberCells([start, ...choices.current]);
    const index = cells.findIndex((cell) => `${cell.at}` === `${at}`);
    announce(`${index + 1}: ${t(cells[index]?.isDead ? "status-dead" : "status-live")}`);
  };
  return (
    <>
      <div class="maze-sheet">
        <MazeCanvas rows={rows} label={titleOf("maze")} onCell={choose}>
          {numbered.map(({ at, isDead }, index) => (
            <NodeCell key={`${at}`} at={at} status={isDead ? "dead" : "live"} number={index + 1} />
          ))}
        </MazeCanvas>
      </div>
      <div class="row">
        <Button disabled={stored.length === 0} onClick={() => setChoices(stored.slice(0, -1))}>
          {t("undo")}
        </Button>
      </div>
    </>
  );
}
