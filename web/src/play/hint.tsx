import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlayReply, Why } from "../api/types";
import { t } from "../i18n";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { leadingReasons, Reasons } from "../why/reasons";
import { moveText } from "./sentences";

export function hintSentence({ text, reasons }: Why, { board }: PlayReply): string {
  return [t("hint-is", { move: moveText(text, board) }), ...leadingReasons(reasons).map((reason) => reason.text)].join(
    " ",
  );
}

/** The engine's move for a person, with its first reasons. */
export function Hint({ why, view, near }: { why: Why; view: PlayReply; near: number }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <section class="card hint-card stack">
      <p>{hintSentence(why, view)}</p>
      <Button onClick={() => setOpen(true)}>{t("hint-show")}</Button>
      {isOpen && (
        <Dialog title={t("why-title", { move: moveText(why.text, view.board) })} onClose={() => setOpen(false)}>
          <Reasons why={why} setup={view.setup} seats={view.seats.length} near={near} />
        </Dialog>
      )}
    </section>
  );
}
