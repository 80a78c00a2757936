import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Spot } from "../../boards/maze";
import { titleOf } from "../../spec";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/controls";
import { say } from "../../words";
import { MazeCanvas, NodeCell } from "../maze/canvas";
import { rowsIn } from "../maze/text";
import type { SheetProps } from "./page";

interface Born {
  at: Spot;
  isDead?: boolean;
}

/** A maze to search by hand. A first click gives a cell its number, and a second kills it. */
export function MazeSheet({ text, onAnswer }: SheetProps & { text: string }): JSX.Element {
  const rows = rowsIn(text);
  const y = rows.findIndex((row) => row.includes("S"));
  const [stages, setStages] = useState<Born[][]>([[{ at: [rows[y]?.indexOf("S") ?? 0, y] }]]);
  const born = stages.at(-1) ?? [];
  useEffect(() => {
    const list = (nodes: Born[]): string => nodes.map(({ at }) => `(${at})`).join(" ") || "none";
    onAnswer(
      `nodes=${born.length}; order=${list(born)}; route=${list(born.filter(({ isDead }) => !isDead))}; dead=${list(born.filter(({ isDead }) => isDead))}`,
    );
  }, [born]);
  const choose = (at: Spot, isFirst: boolean): void => {
    const index = born.findIndex((node) => `${node.at}` === `${at}`);
    if (rows[at[1]]?.[at[0]] === "#" || (index >= 0 && !isFirst)) return;
    const isDead = index >= 0 && !born[index]?.isDead;
    setStages([...stages, index < 0 ? [...born, { at }] : born.with(index, { at, isDead })]);
    announce(`${index < 0 ? born.length + 1 : index + 1}: ${say(isDead ? "status-dead" : "status-live")}`);
  };
  return (
    <>
      <div class="maze-sheet">
        <MazeCanvas rows={rows} label={titleOf("maze")} onCell={choose}>
          {born.map(({ at, isDead }, index) => (
            <NodeCell key={`${at}`} at={at} status={isDead ? "dead" : "live"} number={index + 1} />
          ))}
        </MazeCanvas>
      </div>
      <div class="row">
        <Button disabled={stages.length === 1} onClick={() => setStages(stages.slice(0, -1))}>
          {say("undo")}
        </Button>
      </div>
    </>
  );
}
