import { mdiClose } from "@mdi/js";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./controls";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** It is open for as long as it is drawn. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const own = dialog.current;
    own?.showModal();
    own?.querySelector<HTMLElement>(".body :is(button, textarea, input, select)")?.focus();
    // Closing it gives the focus back to where it was.
    return () => own?.close();
  }, []);
  // The event comes late, and once the dialog is gone it could close the next one.
  const closeIfDrawn = (): void => {
    if (dialog.current) onClose();
  };
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={closeIfDrawn}>
      <div class="row spread">
        <h2 id={id}>{title}</h2>
        <Button quiet icon={mdiClose} name={t("close")} onClick={onClose} />
      </div>
      <div class="body stack">{children}</div>
    </dialog>
  );
}

export function Confirm(
  props: Omit<Props, "children"> & { detail: string; yes: string; onYes: () => void },
): JSX.Element {
  const agree = (): void => {
    props.onClose();
    props.onYes();
  };
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <p>{props.detail}</p>
      <div class="row end">
        <Button onClick={props.onClose}>{t("cancel")}</Button>
        <Button primary onClick={agree}>
          {props.yes}
        </Button>
      </div>
    </Dialog>
  );
}
