import { mdiDeleteOutline } from "@mdi/js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRequest } from "../api";
import { boardGames, findGame, useGames } from "../api/games";
import type { StudyReply } from "../api/types";
import { toBase64 } from "../files";
import { language, t } from "../i18n";
import { linkTo } from "../router";
import { specName } from "../spec";
import { Button, ErrorNotice, FilePicker, Notes, Select } from "../ui/controls";
import { Confirm, Dialog } from "../ui/dialog";
import { MarkedText } from "../ui/marked-text";
import { listAnalyses, removeAnalysis, titleFromTags } from "./stored";

const DEBOUNCE_MS = 250;
const TITLE_PLIES = 6;

function StoredList(): JSX.Element | null {
  const { games } = useGames();
  const [removing, setRemoving] = useState<{ id: string; title: string }>();
  const analyses = listAnalyses();
  if (analyses.length === 0) return null;
  return (
    <section aria-label={t("analyses")}>
      <h3>{t("analyses")}</h3>
      <ul class="stored-list">
        {analyses.map(({ id, game, title, time }) => (
          <li key={id}>
            <a href={linkTo("analyse", { game, study: id })}>
              {[findGame(games, game)?.title ?? game, title].filter(Boolean).join(": ")}
            </a>
            <small class="faint">{new Date(time).toLocaleDateString(language())}</small>
            <Button
              quiet
              icon={mdiDeleteOutline}
              name={t("analysis-remove")}
              onClick={() => setRemoving({ id, title })}
            />
          </li>
        ))}
      </ul>
      {removing && (
        <Confirm
          title={t("analysis-remove")}
          detail={removing.title}
          yes={t("remove")}
          onYes={() => removeAnalysis(removing.id)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </section>
  );
}

interface Props {
  game: string;
  /** The present position's text, to begin from. */
  position: string;
  onOpen: (study: StudyReply) => void;
  onClose: () => void;
}

/** Takes a position, a list of moves or a record, pasted or in a file, of whichever game it is. */
export function OpenDialog({ game: expected, position, onOpen, onClose }: Props): JSX.Element {
  const { games } = useGames();
  const [text, setText] = useState(position);
  const [file, setFile] = useState<{ name: string; base64: string }>();
  const [chosen, choose] = useState<{ game?: string; number: number }>({ number: 1 });
  const source = file ? { base64: file.base64 } : { text };
  const detected = useRequest("detect", { game: expected, file_name: file?.name, ...source }, DEBOUNCE_MS);
  const game = chosen.game ?? detected.reply?.game;
  const listed = useRequest("records", game ? { game, ...source } : undefined);
  const opened = useRequest("study", game ? { game, ...source, number: chosen.number } : undefined);
  const { failure, retry } = detected.failure ? detected : opened;
  const take = (typed: string, picked?: typeof file): void => {
    setText(typed);
    setFile(picked);
    choose({ number: 1 });
  };
  const choices = listed.reply?.games.map(({ number, names, headers, moves }): [number, string] => [
    number,
    `${number}. ${titleFromTags(names, headers) || moves.slice(0, TITLE_PLIES).join(" ")}`,
  ]);
  const isTyped = !file && failure?.kind === "input";
  return (
    <Dialog title={t("open-title")} onClose={onClose}>
      <MarkedText
        label={t("open-paste")}
        text={text}
        rows={5}
        failure={isTyped ? failure : undefined}
        onChange={take}
      />
      <div class="row">
        <FilePicker
          label={t("open-file")}
          onFile={async (picked) => take("", { name: picked.name, base64: await toBase64(picked) })}
        />
        <Select
          label={t("open-as")}
          value={findGame(games, game ?? detected.latest?.game ?? expected)?.name ?? ""}
          choices={boardGames(games).map(({ name, title }) => [name, title])}
          onChange={(name) => choose({ game: name === specName(expected) ? expected : name, number: 1 })}
        />
        {file && <span class="position">{file.name}</span>}
      </div>
      {choices && choices.length > 1 && (
        <Select
          label={t("open-which", { count: choices.length })}
          value={chosen.number}
          choices={choices}
          onChange={(number) => choose({ ...chosen, number })}
        />
      )}
      <ErrorNotice failure={isTyped ? undefined : (failure ?? listed.failure)} retry={failure ? retry : listed.retry} />
      <Notes notes={opened.reply?.notes} />
      <Button primary disabled={!opened.reply || listed.isLoading} onClick={() => opened.reply && onOpen(opened.reply)}>
        {t("open")}
      </Button>
      <StoredList />
    </Dialog>
  );
}
