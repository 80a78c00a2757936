// An option whose value is a table of numbers, which is typed, pasted or opened from a file.

import { mdiTable } from "@mdi/js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readText } from "../files";
import { t } from "../i18n";
import { Button, FilePicker } from "./controls";
import { Dialog } from "./dialog";

/** A spec has no room for spaces or commas. What stands before an `=` is the name of a program's array. */
function toOption(text: string): string {
  // A spreadsheet's accounting format writes -3 as (3).
  const words = text
    .slice(text.lastIndexOf("=") + 1)
    .replace(/\(([\d.]+)\)/g, " -$1")
    .split(/[\s/,;|"[\](){}]+/);
  return words.filter(Boolean).join("/");
}

function toRows(value: string): string {
  const numbers = value.split("/");
  const side = Math.ceil(Math.sqrt(numbers.length));
  return Array.from({ length: side }, (_, row) => numbers.slice(row * side, (row + 1) * side).join(" ")).join("\n");
}

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function TableField({ label, value, onChange }: Props): JSX.Element {
  const [text, setText] = useState<string>();
  const close = (): void => {
    if (toOption(text ?? "") !== value) onChange(toOption(text ?? ""));
    setText(undefined);
  };
  const open = (file: File): Promise<void> => readText(file).then(setText);
  return (
    <>
      <Button icon={mdiTable} pressed={Boolean(value)} onClick={() => setText(toRows(value))}>
        {label}
      </Button>
      {text !== undefined && (
        <Dialog title={label} onClose={close}>
          <p class="faint">{t("table-help")}</p>
          <textarea
            rows={9}
            aria-label={label}
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <div class="row end">
            <FilePicker label={t("table-open")} onFile={open} />
            <Button primary onClick={close}>
              {t("done")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
