import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { callApi, type Request, type RequestState, useRequest } from "../../api";
import type { Setup } from "../../api/types";
import { downloadAsPng, downloadReply } from "../../files";
import { formatNumber, t } from "../../i18n";
import { playerTitle, specName } from "../../spec";
import { Button, DataTable, ErrorNotice, Notes, ProgressBar, Select } from "../../ui/controls";
import type { DownloadGroup } from "../../ui/share";
import { buildPlayback, focusAt, jumpTargets, movesTo, type Playback } from "./playback";
import { familyOf, Pseudocode } from "./pseudocode";
import { Counters, NodeBoard, StepBoard } from "./side-panel";
import { Sentence, Stepper } from "./stepper";
import { TreeView } from "./tree";

export interface Search {
  setup: Setup;
  /** Empty for the one that suits the game. */
  agent: string;
  /** The move that the agent played, which is explained even if this search prefers another. */
  move?: string;
  nodes?: number;
  /** The numbers of the nodes that have been opened, the innermost last. */
  opened?: number[];
}

function requestOf({ setup, agent, move, nodes, opened }: Search): Request<"explain"> {
  return { ...setup, agent: agent || undefined, move, nodes, open: opened?.at(-1) };
}

const MAX_LISTED = 400;
const FIGURES = { svg: "svg", png: "png", tikz: "tex", dot: "dot", html: "html", docx: "docx", csv: "csv" };

/** The finished search as the engine draws it, for a report. */
export function figureDownloads(
  name: string,
  write: (formats: string[]) => Promise<{ files?: Record<string, string | undefined> }>,
): DownloadGroup {
  const save = async (format: string, ending: string): Promise<void> => {
    // The static site's engine writes no PNG.
    const asked = format === "png" ? "svg" : format;
    const text = (await write([asked])).files?.[asked] ?? "";
    return format === "png" ? downloadAsPng(name, text) : downloadReply(`${name}.${ending}`, text);
  };
  return {
    title: t("figure-for-report"),
    files: Object.entries(FIGURES).map(([format, ending]) => [
      format === "tikz" ? "TikZ" : format.toUpperCase(),
      () => save(format, ending),
    ]),
  };
}

export function searchDownloads(search: Search): DownloadGroup {
  return figureDownloads(specName(search.agent) || "search", (formats) =>
    callApi("explain", { ...requestOf(search), formats }),
  );
}

/** The last search stays on the screen while the next one runs, or while its text has a mistake. */
function usePlayback(search: Search | undefined): [RequestState<"explain">, Playback | undefined] {
  const request = useRequest("explain", search && requestOf(search), 30);
  return [request, useMemo(() => request.latest && buildPlayback(request.latest), [request.latest])];
}

interface Props {
  search: Search;
  /** The search is of an earlier text, since the present one has a mistake. */
  isStale?: boolean;
  /** It solves a problem for one, which is no game. */
  isPuzzle?: boolean;
  /** Another agent, to run beside the first. */
  versus?: string;
  step: number;
  onStep: (step: number) => void;
  onOpened?: (opened: number[]) => void;
  /** In a typed-in tree, the node that is being edited, by the moves that lead to it. */
  selected?: string[];
  onSelect?: (moves: string[]) => void;
}

export function Explorer(props: Props): JSX.Element {
  const { search, versus, step: wanted, onStep, onOpened, selected, onSelect } = props;
  const [request, playback] = usePlayback(search);
  const [other, otherPlayback] = usePlayback(
    versus ? { ...search, agent: versus, move: undefined, opened: [] } : undefined,
  );
  const playbacks = [playback, versus ? otherPlayback : undefined].filter((own) => own !== undefined);
  const steps = Math.max(1, ...playbacks.map(({ events }) => events.length));
  const step = Math.min(wanted, steps - 1);
  const marks = useMemo(() => playbacks.flatMap(jumpTargets).sort((one, next) => one - next), [playback, playbacks[1]]);
  const families = useMemo(() => playbacks.map((own) => familyOf(own)), [playback, playbacks[1]]);
  const [inspected, setInspected] = useState<{ playback: Playback; step: number; node: number }>();
  const { opened = [] } = search;
  const isStale = props.isStale || Boolean(request.failure ?? other.failure);
  const isTyped = specName(search.setup.game) === "tree";
  const open = (number: number | null | undefined): void => void (number && onOpened?.([...opened, number]));
  const latestOpen = useRef(open);
  latestOpen.current = open;
  const openable = useMemo(() => {
    const nodes =
      playback?.tree.filter(({ hidden, number }, node) => hidden > 0 && number && node > 0).slice(0, MAX_LISTED) ?? [];
    const choices = nodes.map(({ number, text, hidden }): [number, string] => [
      number ?? 0,
      `#${number} ${text} (+${formatNumber(hidden)})`,
    ]);
    return (
      nodes.length > 0 && (
        <Select
          label={t("open-node")}
          value={0}
          choices={[[0, "–"], ...choices]}
          onChange={(number) => latestOpen.current(number)}
        />
      )
    );
  }, [playback]);

  const pane = (own: Playback, side: number): JSX.Element => {
    const [at, family = "plain", agent] = [
      Math.min(step, own.events.length - 1),
      families[side],
      side ? (versus ?? "") : search.agent,
    ];
    const seen = inspected?.playback === own && inspected.step === step ? inspected.node : undefined;
    const edited = selected && own.tree.findIndex((_, node) => movesTo(own, node).join() === selected.join());
    return (
      <div key={side} class={`pane family-${family}`}>
        {versus && <h2>{playerTitle(agent)}</h2>}
        <TreeView
          playback={own}
          step={at}
          isWhole={isTyped}
          selected={edited ?? seen}
          onSelect={(node) => (onSelect ? onSelect(movesTo(own, node)) : setInspected({ playback: own, step, node }))}
          onOpen={side === 0 && onOpened ? (node) => open(own.tree[node]?.number) : undefined}
        />
        <Sentence text={isStale ? "" : own.events[at]?.text} />
        <div class="side-panel">
          {props.isPuzzle && <NodeBoard playback={own} node={seen ?? focusAt(own, at)} />}
          {!isTyped && !props.isPuzzle && (
            <StepBoard
              playback={own}
              family={family}
              step={at}
              node={seen ?? focusAt(own, at)}
              setup={search.setup}
              isFromRoot={side > 0 || opened.length === 0}
            />
          )}
          <Counters playback={own} family={family} step={at} />
          <Pseudocode playback={own} family={family} step={at} agent={agent} />
        </div>
      </div>
    );
  };

  return (
    <div
      class={`explorer stack ${playbacks.length > 1 ? "paired" : ""} ${isStale ? "stale" : ""}`}
      aria-busy={request.isLoading || other.isLoading}
    >
      {[request, other].map(({ failure, retry }, side) => (
        <ErrorNotice key={side} failure={failure} retry={retry} />
      ))}
      <div class="waiting">{(request.isLoading || other.isLoading) && <ProgressBar label={t("thinking")} />}</div>
      {playback && <Stepper step={step} steps={steps} jumpTargets={marks} onStep={onStep} />}
      <div class="panes">{playbacks.map(pane)}</div>
      {onOpened && (
        <div class="row">
          {opened.length > 0 && (
            <Button onClick={() => onOpened(opened.slice(0, -1))}>
              {t("open-up", { number: String(opened.at(-1)) })}
            </Button>
          )}
          {openable}
        </div>
      )}
      <Notes notes={request.reply?.notes} />
      {step >= (playback?.conclusion ?? 0) &&
        !isStale &&
        request.reply?.tables.map((table, index) => (
          <DataTable key={index} label={table.headings.join(", ")} {...table} />
        ))}
    </div>
  );
}
