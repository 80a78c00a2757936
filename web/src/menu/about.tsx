import { type ComponentChildren, createContext, type JSX } from "preact";
import { useState } from "preact/hooks";
import { toFailure, transport } from "../api";
import { t } from "../i18n";
import { Button, DataTable, Heading, Notice, Paragraphs } from "../ui/controls";
import { Confirm } from "../ui/dialog";

const KEYS = [
  ["Tab", "tab"],
  ["← ↑ → ↓, Enter", "board"],
  ["← →, Home, End", "steps"],
  ["M", "type"],
  ["U, H, F, R", "actions"],
];

/** Browsers cache a site for offline use only if it comes by HTTPS, or from this machine. */
function KeepOffline(): JSX.Element | null {
  const [status, setStatus] = useState<"fetching" | "kept" | { problem: string }>();
  if (!transport.cacheAll || !navigator.serviceWorker) return null;
  const keep = (): void => {
    setStatus("fetching");
    transport.cacheAll?.().then(
      () => setStatus("kept"),
      (error) => setStatus({ problem: toFailure(error).message }),
    );
  };
  return (
    <>
      <p>
        <Button onClick={keep}>{t("offline-keep")}</Button>
      </p>
      <p role="status">{typeof status === "string" && t(`offline-${status}`)}</p>
      {typeof status === "object" && <Notice>{status.problem}</Notice>}
    </>
  );
}

export function About(): JSX.Element {
  return (
    <section class="prose">
      <Heading>{t("about")}</Heading>
      <Paragraphs text={t("about-text")} />
      <KeepOffline />
      <h2>{t("keyboard")}</h2>
      <DataTable
        label={t("keyboard")}
        headings={[t("key"), t("key-does")]}
        rows={KEYS.map(([keys, id]) => [<kbd key={id}>{keys}</kbd>, t(`key-${id}`)])}
      />
      <p>
        <a href="licences.txt">{t("about-licences")}</a> · <a href="openapi.json">{t("about-schema")}</a>
      </p>
    </section>
  );
}

export const ExitContext = createContext((): void => {});

/** Shows its children until the user has left. */
export function Exit({ children }: { children: ComponentChildren }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const [status, setStatus] = useState<"left" | "stopped">();
  if (status) {
    return (
      <main class="prose">
        <Heading>{t("exit-done")}</Heading>
        <p>{t(status === "stopped" ? "exit-stopped" : "exit-left")}</p>
        {status === "left" && <Button onClick={() => setStatus(undefined)}>{t("to-menu")}</Button>}
      </main>
    );
  }
  const leave = async (): Promise<void> => setStatus((await transport.exit()) ? "stopped" : "left");
  return (
    <ExitContext.Provider value={() => setAsking(true)}>
      {children}
      {isAsking && (
        <Confirm
          title={t("exit-title")}
          detail={t("exit-detail")}
          yes={t("exit")}
          onYes={leave}
          onClose={() => setAsking(false)}
        />
      )}
    </ExitContext.Provider>
  );
}
