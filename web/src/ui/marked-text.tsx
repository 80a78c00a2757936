import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Failure } from "../api/types";
import { ErrorNotice } from "./controls";

interface Props {
  label: string;
  text: string;
  rows: number;
  /** Whether the engine counts from the first character that is not a space. */
  isTrimmed?: boolean;
  failure?: Failure;
  onChange: (text: string) => void;
}

/** The text before the fault, the fault, and the rest. */
function parts(text: string, { line, column }: Failure, isTrimmed?: boolean): [string, string, string] {
  const lead = isTrimmed ? text.slice(0, text.length - text.trimStart().length) : "";
  const lines = text.slice(lead.length).split("\n");
  const index = (line ?? 1) - 1;
  const own = [...(lines[index] ?? "")];
  const [start, end] = column ? [column - 1, column] : [0, own.length];
  const before = lead + [...lines.slice(0, index), own.slice(0, start).join("")].join("\n");
  const fault = own.slice(start, end).join("");
  return [before, fault || " ", text.slice(before.length + fault.length)];
}

/** A box for text, behind which the place of a mistake is highlighted. The text itself is never touched. */
export function MarkedText({ label, text, rows, isTrimmed, failure, onChange }: Props): JSX.Element {
  const id = useId();
  const behind = useRef<HTMLDivElement>(null);
  const [before, fault, after] = failure?.line || failure?.column ? parts(text, failure, isTrimmed) : [];
  return (
    <div class="field wide">
      <label for={id}>{label}</label>
      <div class="marked">
        <div ref={behind} aria-hidden="true">
          {before}
          {fault && <mark>{fault}</mark>}
          {after}
        </div>
        <textarea
          id={id}
          rows={rows}
          value={text}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={failure?.kind === "input"}
          onInput={(event) => onChange(event.currentTarget.value)}
          onScroll={({ currentTarget: box }) =>
            behind.current?.style.setProperty("translate", `${-box.scrollLeft}px ${-box.scrollTop}px`)
          }
        />
      </div>
      <ErrorNotice failure={failure} />
    </div>
  );
}
