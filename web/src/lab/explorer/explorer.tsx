import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type Answer, ask, type Request, useAnswer } from "../../api";
import type { Setup } from "../../api/types";
import { download, downloadAsPng } from "../../files";
import { nameIn, playerTitle } from "../../spec";
import { Button, Choice, Meter, Notes, Problem, Sheet } from "../../ui/controls";
import type { Offering } from "../../ui/share";
import { count, say } from "../../words";
import { Counters, StepBoard } from "./beside";
import { type Film, filmOf, focusAt, landmarks, movesTo } from "./film";
import { familyOf, Pseudocode } from "./pseudocode";
import { Sentence, Stepper } from "./stepper";
import { TreeView } from "./tree";

export interface Search {
  setup: Setup;
  /** Empty for the one that suits the game. */
  agent: string;
  nodes?: number;
  /** The numbers of the nodes that have been opened, the innermost last. */
  opened?: number[];
}

function requestOf({ setup, agent, nodes, opened }: Search): Request<"explain"> {
  return { ...setup, agent: agent || undefined, nodes, open: opened?.at(-1) };
}

const MOST_LISTED = 400;
const FIGURES = { svg: "svg", png: "png", tikz: "tex", dot: "dot", html: "html", csv: "csv" };

/** The finished search as the engine draws it, for a report. */
export function figureOffering(
  name: string,
  write: (formats: string[]) => Promise<{ files?: Record<string, string | undefined> }>,
): Offering {
  const save = async (format: string, ending: string): Promise<void> => {
    // The static site's engine writes no PNG.
    const asked = format === "png" ? "svg" : format;
    const text = (await write([asked])).files?.[asked] ?? "";
    return format === "png" ? downloadAsPng(name, text) : download(`${name}.${ending}`, text);
  };
  return {
    title: say("figure-for-report"),
    files: Object.entries(FIGURES).map(([format, ending]) => [
      format === "tikz" ? "TikZ" : format.toUpperCase(),
      () => save(format, ending),
    ]),
  };
}

export function searchOffering(search: Search): Offering {
  return figureOffering(nameIn(search.agent) || "search", (formats) =>
    ask("explain", { ...requestOf(search), formats }),
  );
}

/** The last search stays on the screen while the next one runs, or while its text has a mistake. */
function useFilm(search: Search | undefined): [Answer<"explain">, Film | undefined] {
  const answer = useAnswer("explain", search && requestOf(search), 30);
  return [answer, useMemo(() => answer.latest && filmOf(answer.latest), [answer.latest])];
}

interface Props {
  search: Search;
  /** Another agent, to run beside the first. */
  rival?: string;
  step: number;
  onStep: (step: number) => void;
  onOpened?: (opened: number[]) => void;
  /** In a typed-in tree, the node that is being edited, by the moves that lead to it. */
  selected?: string[];
  onSelect?: (moves: string[]) => void;
}

export function Explorer({ search, rival, step: wanted, onStep, onOpened, selected, onSelect }: Props): JSX.Element {
  const [answer, film] = useFilm(search);
  const [other, kept] = useFilm(rival ? { ...search, agent: rival, opened: [] } : undefined);
  const films = [film, rival ? kept : undefined].filter((own) => own !== undefined);
  const steps = Math.max(1, ...films.map(({ events }) => events.length));
  const step = Math.min(wanted, steps - 1);
  const marks = useMemo(() => films.flatMap(landmarks).sort((one, next) => one - next), [film, films[1]]);
  const families = useMemo(() => films.map(familyOf), [film, films[1]]);
  const [looked, look] = useState<{ film: Film; step: number; node: number }>();
  const { opened = [] } = search;
  const isTyped = nameIn(search.setup.game) === "tree";
  const open = (number: number | null | undefined): void => void (number && onOpened?.([...opened, number]));
  const latestOpen = useRef(open);
  latestOpen.current = open;
  const openable = useMemo(() => {
    const nodes =
      film?.tree.filter(({ hidden, number }, node) => hidden > 0 && number && node > 0).slice(0, MOST_LISTED) ?? [];
    const choices = nodes.map(({ number, text, hidden }): [number, string] => [
      number ?? 0,
      `#${number} ${text} (+${count(hidden)})`,
    ]);
    return (
      nodes.length > 0 && (
        <Choice
          label={say("open-node")}
          value={0}
          choices={[[0, "–"], ...choices]}
          onChange={(number) => latestOpen.current(number)}
        />
      )
    );
  }, [film]);

  const pane = (own: Film, side: number): JSX.Element => {
    const [at, family = "plain", agent] = [
      Math.min(step, own.events.length - 1),
      families[side],
      side ? (rival ?? "") : search.agent,
    ];
    const seen = looked?.film === own && looked.step === step ? looked.node : undefined;
    const edited = selected && own.tree.findIndex((_, node) => movesTo(own, node).join() === selected.join());
    return (
      <div key={side} class={`pane family-${family}`}>
        {rival && <h2>{playerTitle(agent)}</h2>}
        <TreeView
          film={own}
          step={at}
          isWhole={isTyped}
          selected={edited ?? seen}
          onSelect={(node) => (onSelect ? onSelect(movesTo(own, node)) : look({ film: own, step, node }))}
          onOpen={side === 0 && onOpened ? (node) => open(own.tree[node]?.number) : undefined}
        />
        <Sentence text={own.events[at]?.text} />
        <div class="beside">
          {!isTyped && (
            <StepBoard
              film={own}
              family={family}
              step={at}
              node={seen ?? focusAt(own, at)}
              setup={search.setup}
              isFromRoot={side > 0 || opened.length === 0}
            />
          )}
          <Counters film={own} family={family} step={at} />
          <Pseudocode film={own} family={family} step={at} agent={agent} />
        </div>
      </div>
    );
  };

  return (
    <div
      class={`explorer stack ${films.length > 1 ? "paired" : ""} ${answer.failure ? "stale" : ""}`}
      aria-busy={answer.isBusy || other.isBusy}
    >
      {[answer, other].map(({ failure, retry }, side) => (
        <Problem key={side} failure={failure} retry={retry} />
      ))}
      <div class="waiting">{(answer.isBusy || other.isBusy) && <Meter label={say("thinking")} />}</div>
      {film && <Stepper step={step} steps={steps} landmarks={marks} onStep={onStep} />}
      <div class="panes">{films.map(pane)}</div>
      {onOpened && (
        <div class="row">
          {opened.length > 0 && (
            <Button onClick={() => onOpened(opened.slice(0, -1))}>
              {say("open-up", { number: String(opened.at(-1)) })}
            </Button>
          )}
          {openable}
        </div>
      )}
      <Notes notes={answer.reply?.notes} />
      {step >= (film?.conclusion ?? 0) &&
        answer.reply?.tables.map((table, index) => <Sheet key={index} label={table.headings.join(", ")} {...table} />)}
    </div>
  );
}
