// What a person adds to a study, or takes out of it.

import { mdiArrowUp, mdiDeleteOutline, mdiTagOutline, mdiUndo } from "@mdi/js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Button, ErrorNotice, Select } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { GLYPHS } from "./move-tree";
import type { StudyController } from "./study";

const VERDICTS = [3, 1, 5, 6, 2, 4];
const USUAL_TAGS = ["Event", "Site", "Date", "White", "Black", "Result"];

/** It is saved as it is typed. It belongs to one position, so it needs a key. */
function CommentBox({ text, onChange }: { text: string; onChange: (text: string) => void }): JSX.Element {
  const [typed, setTyped] = useState(text);
  const type = (value: string): void => {
    setTyped(value);
    onChange(value);
  };
  return (
    <textarea
      class="comment-box"
      rows={2}
      aria-label={t("comment")}
      placeholder={t("comment")}
      value={typed}
      onInput={(event) => type(event.currentTarget.value)}
    />
  );
}

function TagsDialog({ study, onClose }: { study: StudyController; onClose: () => void }): JSX.Element {
  const [tags, setTags] = useState((): [string, string][] => {
    const own = study.reply?.tags ?? [];
    const missing = USUAL_TAGS.filter((usual) => own.every(([name]) => name !== usual));
    return [...own, ...missing.map((name): [string, string] => [name, ""])];
  });
  const [isRefused, setRefused] = useState(false);
  const save = async (): Promise<void> => ((await study.edit({ tags })) ? onClose() : setRefused(true));
  const [opened] = useState(tags);
  // Closing it keeps what was typed. Tags that were refused can be given up by closing it again.
  const close = (): void => void (tags === opened || isRefused ? onClose() : save());
  return (
    <Dialog key={String(isRefused)} title={t("tags")} onClose={close}>
      <p class="faint">{t("tags-help")}</p>
      {tags.map(([name, value], index) => (
        <div key={index} class="tag-row">
          <input
            type="text"
            aria-label={t("tag-name")}
            value={name}
            onInput={(event) => setTags(tags.with(index, [event.currentTarget.value, value]))}
          />
          <input
            type="text"
            aria-label={name || t("tag-value")}
            value={value}
            onInput={(event) => setTags(tags.with(index, [name, event.currentTarget.value]))}
          />
        </div>
      ))}
      <ErrorNotice failure={isRefused ? study.failure : undefined} />
      <div class="row end">
        <Button onClick={() => setTags([...tags, ["", ""]])}>{t("tag-add")}</Button>
        <Button primary onClick={save}>
          {t("done")}
        </Button>
      </div>
    </Dialog>
  );
}

export function Annotations({ study }: { study: StudyController }): JSX.Element {
  const { tree, at, revision, edit, undo } = study;
  const [showsTags, setShowsTags] = useState(false);
  const move = tree.lastMove(at);
  return (
    <>
      <CommentBox
        key={`${revision} ${at} ${tree.movesTo(at)}`}
        text={tree.comments(at).join("\n")}
        onChange={study.comment}
      />
      <div class="row minor annotations">
        <Select
          label={t("glyph")}
          disabled={!move}
          value={move?.glyphs?.find((glyph) => VERDICTS.includes(glyph)) ?? 0}
          choices={[[0, "–"], ...VERDICTS.map((glyph): [number, string] => [glyph, GLYPHS[glyph] ?? ""])]}
          onChange={(verdict) => edit({ verdict })}
        />
        <Button icon={mdiArrowUp} name={t("line-promote")} disabled={at.length === 1} onClick={() => edit("promote")} />
        <Button icon={mdiDeleteOutline} name={t("line-delete")} disabled={!move} onClick={() => edit("delete")} />
        <Button icon={mdiUndo} name={t("undo")} disabled={!undo} onClick={() => undo?.()} />
        <Button icon={mdiTagOutline} onClick={() => setShowsTags(true)}>
          {t("tags")}
        </Button>
      </div>
      {showsTags && <TagsDialog study={study} onClose={() => setShowsTags(false)} />}
    </>
  );
}
