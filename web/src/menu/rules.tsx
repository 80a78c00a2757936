import { mdiBookOpenOutline } from "@mdi/js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameInfo } from "../api/types";
import { t } from "../i18n";
import { Button, Paragraphs } from "../ui/controls";
import { Dialog } from "../ui/dialog";

export type Description = Pick<GameInfo, "name" | "title" | "blurb" | "rules">;

/** The maze is not in the engine's list of games, so its words are the page's own. */
export function mazeDescription(): Description {
  return { name: "maze", title: t("title-maze"), blurb: t("blurb-maze"), rules: t("rules-maze") };
}

export function RulesButton({ game: { title, rules } }: { game: Description }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (!rules) return null;
  return (
    <>
      <Button quiet icon={mdiBookOpenOutline} onClick={() => setOpen(true)}>
        {t("rules")}
        <span class="sr-only"> {title}</span>
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <Paragraphs text={rules} />
        </Dialog>
      )}
    </>
  );
}
