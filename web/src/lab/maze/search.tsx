import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { type Request, useRequest } from "../../api";
import { type Coord, MazePath } from "../../boards/maze";
import { CELL } from "../../boards/props";
import { hasMessage, t } from "../../i18n";
import { titleOf } from "../../spec";
import { ErrorNotice, Notes, ProgressBar } from "../../ui/controls";
import { buildPlayback, focusAt, jumpTargets, nodeStateAt, type Playback, pathToRoot } from "../explorer/playback";
import { familyOf, Pseudocode } from "../explorer/pseudocode";
import { Counters } from "../explorer/side-panel";
import { Sentence, Stepper } from "../explorer/stepper";
import { TreeView } from "../explorer/tree";
import { MazeCanvas, NodeCell } from "./canvas";

const MAX_NODES = 5000;
/** With more nodes than this, their numbers could not be read. */
const MAX_NUMBERED = 450;
const STATUSES = ["live", "expanding", "dead", "goal"];

export function mazeRequest(text: string, agent: string): Request<"maze_explain"> {
  return { text, agent, no_boards: true, nodes: MAX_NODES };
}

export function solverTitle(name: string): string {
  return titleOf(hasMessage(`title-${name}`) ? name : `maze-${name}`);
}

/** The nodes on their cells, and the path from the start to the one in focus. */
function Progress({ playback, step, route }: { playback: Playback; step: number; route: Coord[] }): JSX.Element {
  // A search for the best score comes to one cell by many ways, and the latest is shown.
  const cells = new Map<string, { at: Coord; status: string; number?: number | null }>();
  playback.tree.forEach(({ cell, number }, node) => {
    const status = nodeStateAt(playback, node, step)?.status;
    if (cell && status) cells.set(`${cell}`, { at: cell, status, number });
  });
  const path =
    step >= playback.conclusion
      ? route
      : pathToRoot(playback, focusAt(playback, step)).flatMap((node) =>
          playback.tree[node]?.cell ? [playback.tree[node].cell] : [],
        );
  const squares = (wanted: string): string =>
    [...cells.values()]
      .map(({ at: [x, y], status }) => (status === wanted ? `M${x * CELL + 4} ${y * CELL + 4}h92v92h-92z` : ""))
      .join("");
  return (
    <>
      {playback.tree.length > MAX_NUMBERED
        ? STATUSES.map((status) => <path key={status} class={`maze-nodes ${status}`} d={squares(status)} />)
        : [...cells].map(([key, cell]) => <NodeCell key={key} {...cell} />)}
      <MazePath coords={path} kind={step >= playback.conclusion ? "found" : "walked"} />
    </>
  );
}

function Legend(): JSX.Element {
  return (
    <ul class="legend">
      {STATUSES.map((status) => (
        <li key={status}>
          <svg class="badge drawing" viewBox="0 0 100 100" aria-hidden="true">
            <NodeCell at={[0, 0]} status={status} />
          </svg>
          {t(`status-${status}`)}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  /** The maze as the engine has read it, if it could. */
  text?: string;
  rows: string[];
  step: number;
  onStep: (step: number) => void;
}

/** A maze and its state-space tree, moving together. */
export function MazeSearch({
  text,
  rows,
  agent,
  step: wanted,
  onStep,
  onCell,
}: Props & { agent: string; onCell?: (coord: Coord, isFirst: boolean) => void }): JSX.Element {
  const { reply, latest, failure, isLoading, retry } = useRequest(
    "maze_explain",
    text ? mazeRequest(text, agent) : undefined,
  );
  const playback = useMemo(() => latest && buildPlayback(latest), [latest]);
  const step = Math.min(wanted, (playback?.events.length ?? 1) - 1);
  const family = useMemo(() => playback && familyOf(playback, agent), [playback, agent]);
  return (
    <div class={`explorer stack ${reply ? "" : "stale"}`} aria-busy={isLoading}>
      <ErrorNotice failure={failure} retry={retry} />
      {playback && (
        <Stepper
          isMaze
          step={step}
          steps={playback.events.length}
          jumpTargets={jumpTargets(playback)}
          onStep={onStep}
        />
      )}
      <div class="pane with-maze">
        <div class="stack maze-pane">
          <MazeCanvas rows={rows} label={titleOf("maze")} onCell={onCell}>
            {playback && reply && <Progress playback={playback} step={step} route={reply.path} />}
          </MazeCanvas>
          <Legend />
        </div>
        {playback && family && (
          <>
            <TreeView playback={playback} step={step} />
            <Sentence text={reply && playback.events[step]?.text} />
            <div class="side-panel">
              <Counters playback={playback} family={family} step={step} />
              <Pseudocode playback={playback} family={family} step={step} agent={agent} />
            </div>
          </>
        )}
      </div>
      <Notes notes={reply?.notes} />
    </div>
  );
}

/** One solver of a race. Each tick, it expands one node. */
export function Racer({
  text,
  rows,
  agent,
  tick,
  onLength,
}: Omit<Props, "step" | "onStep"> & { agent: string; tick: number; onLength: (ticks: number) => void }): JSX.Element {
  const { reply, failure, isLoading, retry } = useRequest("maze_explain", text ? mazeRequest(text, agent) : undefined);
  const playback = useMemo(() => reply && buildPlayback(reply), [reply]);
  const ticks = playback?.counts.at(-1)?.expanded ?? 0;
  useEffect(() => onLength(ticks), [ticks]);
  const step = playback?.counts.findLastIndex(({ expanded }) => expanded <= tick + 1) ?? 0;
  const outcome = reply?.found
    ? t("race-found", { expanded: reply.expanded, length: reply.length ?? 0 })
    : t("race-none", { expanded: reply?.expanded ?? 0 });
  return (
    <li class="card stack" aria-busy={isLoading}>
      <h2>{solverTitle(agent)}</h2>
      <MazeCanvas rows={rows} label={solverTitle(agent)}>
        {playback && reply && <Progress playback={playback} step={step} route={reply.path} />}
      </MazeCanvas>
      {isLoading && <ProgressBar label={t("thinking")} />}
      <ErrorNotice failure={failure} retry={retry} />
      {playback && <p>{step >= playback.conclusion ? <b>{outcome}</b> : t("race-so-far", { expanded: tick + 1 })}</p>}
    </li>
  );
}
