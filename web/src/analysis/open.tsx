import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../api";
import type { Setup } from "../api/types";
import { toBase64 } from "../files";
import type { Changes } from "../link";
import { endingKeys, endingWritten } from "../play/ending";
import { Button, Choice, FilePicker, Notes, Problem } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { MarkedText } from "../ui/marked-text";
import { say } from "../words";

const TYPING = 250;

interface Props {
  game: string;
  /** The present position's text, to begin from. */
  position: string;
  onOpen: (setup: Setup, more: Changes) => void;
  onClose: () => void;
}

/** Takes a position, a list of moves or a record, pasted or in a file. */
export function OpenDialog({ game, position, onOpen, onClose }: Props): JSX.Element {
  const [text, setText] = useState(position);
  const [file, setFile] = useState<{ name: string; base64: string }>();
  const [number, setNumber] = useState(1);
  const source = file ? { base64: file.base64 } : { text };
  const { reply: listed, isBusy } = useAnswer("records", { game, ...source }, TYPING);
  const { reply, failure } = useAnswer("open", { game, ...source, number }, TYPING);
  const take = (typed: string, chosen?: typeof file): void => {
    setText(typed);
    setFile(chosen);
    setNumber(1);
  };
  const open = (): void => {
    const { names = [], headers } = listed?.games[number - 1] ?? {};
    const result = headers?.Result === "*" ? undefined : headers?.Result;
    if (reply) onOpen(reply, endingKeys(names.length > 0 ? names : reply.players, endingWritten(result), result));
  };
  const choices = listed?.games.map(({ number, names, headers }): [number, string] => [
    number,
    [`${number}.`, names.join(" – "), headers.Date].join(" "),
  ]);
  return (
    <Dialog title={say("open-title")} onClose={onClose}>
      <MarkedText label={say("open-paste")} text={text} rows={5} failure={file ? undefined : failure} onChange={take} />
      <div class="row">
        <FilePicker
          label={say("open-file")}
          onFile={async (chosen) => take(text, { name: chosen.name, base64: await toBase64(chosen) })}
        />
        {file && <span class="position">{file.name}</span>}
      </div>
      {choices && choices.length > 1 && (
        <Choice
          label={say("open-which", { count: choices.length })}
          value={number}
          choices={choices}
          onChange={setNumber}
        />
      )}
      <Problem failure={file && failure} />
      <Notes notes={reply?.notes} />
      <Button primary disabled={!reply || isBusy} onClick={open}>
        {say("open")}
      </Button>
    </Dialog>
  );
}
