import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRequest } from "../api";
import type { Setup } from "../api/types";
import { toBase64 } from "../files";
import { t } from "../i18n";
import { endingFromResult, endingToParams } from "../play/ending";
import type { ParamChanges } from "../router";
import { Button, ErrorNotice, FilePicker, Notes, Select } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { MarkedText } from "../ui/marked-text";

const DEBOUNCE_MS = 250;

interface Props {
  game: string;
  /** The present position's text, to begin from. */
  position: string;
  onOpen: (setup: Setup, more: ParamChanges) => void;
  onClose: () => void;
}

/** Takes a position, a list of moves or a record, pasted or in a file. */
export function OpenDialog({ game, position, onOpen, onClose }: Props): JSX.Element {
  const [text, setText] = useState(position);
  const [file, setFile] = useState<{ name: string; base64: string }>();
  const [number, setNumber] = useState(1);
  const source = file ? { base64: file.base64 } : { text };
  const { reply: listed, isLoading } = useRequest("records", { game, ...source }, DEBOUNCE_MS);
  const { reply, failure } = useRequest("open", { game, ...source, number }, DEBOUNCE_MS);
  const take = (typed: string, chosen?: typeof file): void => {
    setText(typed);
    setFile(chosen);
    setNumber(1);
  };
  const open = (): void => {
    const { names = [], headers } = listed?.games[number - 1] ?? {};
    const result = headers?.Result === "*" ? undefined : headers?.Result;
    if (reply)
      onOpen(reply, endingToParams(names.length > 0 ? names : reply.players, endingFromResult(result), result));
  };
  const choices = listed?.games.map(({ number, names, headers }): [number, string] => [
    number,
    [`${number}.`, names.join(" – "), headers.Date].join(" "),
  ]);
  return (
    <Dialog title={t("open-title")} onClose={onClose}>
      <MarkedText label={t("open-paste")} text={text} rows={5} failure={file ? undefined : failure} onChange={take} />
      <div class="row">
        <FilePicker
          label={t("open-file")}
          onFile={async (chosen) => take(text, { name: chosen.name, base64: await toBase64(chosen) })}
        />
        {file && <span class="position">{file.name}</span>}
      </div>
      {choices && choices.length > 1 && (
        <Select
          label={t("open-which", { count: choices.length })}
          value={number}
          choices={choices}
          onChange={setNumber}
        />
      )}
      <ErrorNotice failure={file && failure} />
      <Notes notes={reply?.notes} />
      <Button primary disabled={!reply || isLoading} onClick={open}>
        {t("open")}
      </Button>
    </Dialog>
  );
}
