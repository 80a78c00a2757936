import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Coord } from "../../boards/maze";
import { t } from "../../i18n";
import { titleOf } from "../../spec";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/controls";
import { MazeCanvas, NodeCell } from "../maze/canvas";
import { parseRows } from "../maze/text";
import type { SheetProps } from "./page";

interface NumberedCell {
  at: Coord;
  isDead?: boolean;
}

/** A maze to search by hand. A first click gives a cell its number, and a second marks it dead. */
export function MazeSheet({ text, onAnswer }: SheetProps & { text: string }): JSX.Element {
  const rows = parseRows(text);
  const y = rows.findIndex((row) => row.includes("S"));
  const [undoStack, setUndoStack] = useState<NumberedCell[][]>([[{ at: [rows[y]?.indexOf("S") ?? 0, y] }]]);
  const numbered = undoStack.at(-1) ?? [];
  useEffect(() => {
    const list = (nodes: NumberedCell[]): string => nodes.map(({ at }) => `(${at})`).join(" ") || "none";
    onAnswer(
      `nodes=${numbered.length}; order=${list(numbered)}; route=${list(numbered.filter(({ isDead }) => !isDead))}; dead=${list(numbered.filter(({ isDead }) => isDead))}`,
    );
  }, [numbered]);
  const choose = (at: Coord, isFirst: boolean): void => {
    const index = numbered.findIndex((node) => `${node.at}` === `${at}`);
    if (rows[at[1]]?.[at[0]] === "#" || (index >= 0 && !isFirst)) return;
    const isDead = index >= 0 && !numbered[index]?.isDead;
    setUndoStack([...undoStack, index < 0 ? [...numbered, { at }] : numbered.with(index, { at, isDead })]);
    announce(`${index < 0 ? numbered.length + 1 : index + 1}: ${t(isDead ? "status-dead" : "status-live")}`);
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
        <Button disabled={undoStack.length === 1} onClick={() => setUndoStack(undoStack.slice(0, -1))}>
          {t("undo")}
        </Button>
      </div>
    </>
  );
}
