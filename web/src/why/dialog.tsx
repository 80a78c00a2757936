import type { ComponentChildren, JSX } from "preact";
import { useRequest } from "../api";
import type { Setup } from "../api/types";
import { t } from "../i18n";
import { ErrorNotice, ProgressBar } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { Reasons } from "./reasons";

/** Quick enough that the reasons seem to come at once. */
export const QUICK_JUDGE = "engine:time=400ms";

interface Props {
  title: string;
  /** The position before the move. */
  setup: Setup;
  seats: number;
  near?: number;
  /** `undefined` is the engine's own choice. */
  move?: string;
  agent?: string;
  session?: string;
  onClose: () => void;
  /** What comes before the reasons, and after them. */
  lead?: ComponentChildren;
  children?: ComponentChildren;
}

export function WhyDialog({
  title,
  setup,
  seats,
  near,
  move,
  agent = QUICK_JUDGE,
  session,
  onClose,
  lead,
  children,
}: Props): JSX.Element {
  const { reply, failure, isLoading, retry } = useRequest("why", { ...setup, move, agent, session });
  return (
    <Dialog title={title} onClose={onClose}>
      {lead}
      {isLoading && <ProgressBar label={t("thinking")} />}
      <ErrorNotice failure={failure} retry={retry} />
      {reply && <Reasons key={reply.move} why={reply} setup={setup} seats={seats} near={near} />}
      {children}
    </Dialog>
  );
}
