// Opens a maze that a person brings, and asks what its characters mean where the engine does not know them.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { callApi, toFailure } from "../api";
import type { Failure, GameReply } from "../api/types";
import { readText, toBase64 } from "../files";
import { t } from "../i18n";
import { Button, ErrorNotice, Select } from "../ui/controls";
import { Dialog } from "../ui/dialog";

const ROLES = ["wall", "floor", "start", "exit", "target"];
/** Of a larger file, only so many characters are shown. */
const MAX_SHOWN = 6000;

type Source = File | string;

/** Each character with its role. */
function readLegend(legend: string): [string, string][] {
  return legend.split(",").flatMap((part) => {
    const role = part.slice(0, part.indexOf("="));
    return part
      .slice(role.length + 1)
      .split(" ")
      .map((character): [string, string] => [character, role]);
  });
}

interface Question {
  source: Source;
  text: string;
  roles: [string, string][];
}

export interface MazeOpener {
  open: (source: Source) => void;
  /** The question, or why the maze could not be opened. */
  prompt: JSX.Element;
}

export function useMazeOpener(onOpen: (reply: GameReply) => void): MazeOpener {
  const [question, setQuestion] = useState<Question>();
  const [failure, setFailure] = useState<Failure>();
  const open = async (source: Source, legend?: string): Promise<void> => {
    try {
      const contents = typeof source === "string" ? { text: source } : { base64: await toBase64(source) };
      const reply = await callApi("maze_open", { ...contents, legend });
      setQuestion(undefined);
      setFailure(undefined);
      onOpen(reply);
    } catch (error) {
      const fault = toFailure(error);
      const proposal = legend ? undefined : fault.legend;
      setFailure(proposal ? undefined : fault);
      if (proposal)
        setQuestion({
          source,
          text: typeof source === "string" ? source : await readText(source),
          roles: readLegend(proposal),
        });
    }
  };
  const prompt = question ? (
    <Dialog title={t("legend-title")} onClose={() => setQuestion(undefined)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <pre class="scrolls maze-file" tabIndex={0}>
        {question.text.slice(0, MAX_SHOWN)}
      </pre>
      <div class="row">
        {question.roles.map(([character, role], index) => (
          <Select
            key={character}
            label={character === "space" ? t("legend-space") : character}
            value={role}
            choices={ROLES.map((name) => [name, t(`thing-${name}`)])}
            onChange={(chosen) => setQuestion({ ...question, roles: question.roles.with(index, [character, chosen]) })}
          />
        ))}
      </div>
      <ErrorNotice failure={failure} />
      <div class="row end">
        <Button
          primary
          onClick={() =>
            open(question.source, question.roles.map(([character, role]) => `${role}=${character}`).join(","))
          }
        >
          {t("legend-use")}
        </Button>
      </div>
    </Dialog>
  ) : (
    <ErrorNotice failure={failure} />
  );
  return { open: (source) => void open(source), prompt };
}
