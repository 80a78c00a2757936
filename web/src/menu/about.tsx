import { mdiBookOpenOutline } from "@mdi/js";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useState } from "preact/hooks";
import { failureOf, transport } from "../api";
import { titleOf } from "../spec";
import { Button, Heading, Notice, Sheet } from "../ui/controls";
import { Confirm, Dialog } from "../ui/dialog";
import { canSay, say } from "../words";

/** Each line of a message is a paragraph. */
export function Paragraphs({ id }: { id: string }): JSX.Element {
  return (
    <>
      {say(id)
        .split("\n")
        .map((line) => (
          <p key={line}>{line}</p>
        ))}
    </>
  );
}

export function RulesButton({ game }: { game: string }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (!canSay(`rules-${game}`)) return null;
  return (
    <>
      <Button quiet icon={mdiBookOpenOutline} onClick={() => setOpen(true)}>
        {say("rules")}
        <span class="unseen"> {titleOf(game)}</span>
      </Button>
      {isOpen && (
        <Dialog title={titleOf(game)} onClose={() => setOpen(false)}>
          <Paragraphs id={`rules-${game}`} />
        </Dialog>
      )}
    </>
  );
}

const KEYS = [
  ["Tab", "tab"],
  ["← ↑ → ↓, Enter", "board"],
  ["← →, Home, End", "steps"],
  ["M", "type"],
  ["U, H, F, R", "actions"],
];

/** Browsers keep a site only if it comes by HTTPS, or from this machine. */
function KeepOffline(): JSX.Element | null {
  const [stage, setStage] = useState<"fetching" | "kept" | { problem: string }>();
  if (!transport.keepAll || !navigator.serviceWorker) return null;
  const keep = (): void => {
    setStage("fetching");
    transport.keepAll?.().then(
      () => setStage("kept"),
      (error) => setStage({ problem: failureOf(error).message }),
    );
  };
  return (
    <>
      <p>
        <Button onClick={keep}>{say("offline-keep")}</Button>
      </p>
      <p role="status">{typeof stage === "string" && say(`offline-${stage}`)}</p>
      {typeof stage === "object" && <Notice>{stage.problem}</Notice>}
    </>
  );
}

export function About(): JSX.Element {
  return (
    <section class="prose">
      <Heading>{say("about")}</Heading>
      <Paragraphs id="about-text" />
      <KeepOffline />
      <h2>{say("keyboard")}</h2>
      <Sheet
        label={say("keyboard")}
        headings={[say("key"), say("key-does")]}
        rows={KEYS.map(([keys, id]) => [<kbd key={id}>{keys}</kbd>, say(`key-${id}`)])}
      />
      <p>
        <a href="licences.txt">{say("about-licences")}</a> · <a href="openapi.json">{say("about-schema")}</a>
      </p>
    </section>
  );
}

export const ExitContext = createContext((): void => {});

/** Shows its children until the user has left. */
export function Exit({ children }: { children: ComponentChildren }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const [stage, setStage] = useState<"left" | "stopped">();
  if (stage) {
    return (
      <main class="prose">
        <Heading>{say("exit-done")}</Heading>
        <p>{say(stage === "stopped" ? "exit-stopped" : "exit-left")}</p>
        {stage === "left" && <Button onClick={() => setStage(undefined)}>{say("to-menu")}</Button>}
      </main>
    );
  }
  const leave = async (): Promise<void> => setStage((await transport.exit()) ? "stopped" : "left");
  return (
    <ExitContext.Provider value={() => setAsking(true)}>
      {children}
      {isAsking && (
        <Confirm
          title={say("exit-title")}
          detail={say("exit-detail")}
          yes={say("exit")}
          onYes={leave}
          onClose={() => setAsking(false)}
        />
      )}
    </ExitContext.Provider>
  );
}
