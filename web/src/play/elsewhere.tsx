import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { watchStored } from "../storage";
import { Button, Heading, Notice } from "../ui/controls";

interface Props {
  /** The name under which the game is stored. */
  name: string;
  title: string;
  onResume: () => void;
  children: ComponentChildren;
}

/** Two tabs that both ran a game would write over each other's moves, so this one stops when another goes on. */
export function InOneTab({ name, title, onResume, children }: Props): JSX.Element {
  const [isElsewhere, setElsewhere] = useState(false);
  useEffect(() => watchStored(name, () => setElsewhere(true)), []);
  if (!isElsewhere) return <>{children}</>;
  return (
    <section class="prose">
      <Heading>{title}</Heading>
      <Notice>{t("elsewhere")}</Notice>
      <Button primary onClick={onResume}>
        {t("elsewhere-resume")}
      </Button>
    </section>
  );
}
