import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { type Request, useAnswer } from "../../api";
import { type Spot, Way } from "../../boards/maze";
import { CELL } from "../../boards/props";
import { titleOf } from "../../spec";
import { Meter, Notes, Problem } from "../../ui/controls";
import { say } from "../../words";
import { Counters } from "../explorer/beside";
import { type Film, filmOf, focusAt, landmarks, lineage, standingAt } from "../explorer/film";
import { familyOf, Pseudocode } from "../explorer/pseudocode";
import { Sentence, Stepper } from "../explorer/stepper";
import { TreeView } from "../explorer/tree";
import { MazeCanvas, NodeCell } from "./canvas";

const MOST_NODES = 5000;
/** With more nodes than this, their numbers could not be read. */
const MOST_NUMBERED = 450;
const STATUSES = ["live", "expanding", "dead", "goal"];

export function mazeRequest(text: string, agent: string): Request<"maze_explain"> {
  return { text, agent, no_boards: true, nodes: MOST_NODES };
}

export function solverTitle(name: string): string {
  return titleOf(name === "backtracking" ? name : `maze-${name}`);
}

/** The nodes on their cells, and the way from the start to the one in focus. */
function Progress({ film, step, route }: { film: Film; step: number; route: Spot[] }): JSX.Element {
  // A search for the best score comes to one cell by many ways, and the latest is shown.
  const cells = new Map<string, { at: Spot; status: string; number?: number | null }>();
  film.tree.forEach(({ cell, number }, node) => {
    const status = standingAt(film, node, step)?.status;
    if (cell && status) cells.set(`${cell}`, { at: cell, status, number });
  });
  const way =
    step >= film.conclusion
      ? route
      : lineage(film, focusAt(film, step)).flatMap((node) => (film.tree[node]?.cell ? [film.tree[node].cell] : []));
  const squares = (wanted: string): string =>
    [...cells.values()]
      .map(({ at: [x, y], status }) => (status === wanted ? `M${x * CELL + 4} ${y * CELL + 4}h92v92h-92z` : ""))
      .join("");
  return (
    <>
      {film.tree.length > MOST_NUMBERED
        ? STATUSES.map((status) => <path key={status} class={`maze-nodes ${status}`} d={squares(status)} />)
        : [...cells].map(([key, cell]) => <NodeCell key={key} {...cell} />)}
      <Way spots={way} kind={step >= film.conclusion ? "found" : "walked"} />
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
          {say(`status-${status}`)}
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
}: Props & { agent: string; onCell?: (spot: Spot, isFirst: boolean) => void }): JSX.Element {
  const { reply, latest, failure, isBusy, retry } = useAnswer(
    "maze_explain",
    text ? mazeRequest(text, agent) : undefined,
  );
  const film = useMemo(() => latest && filmOf(latest), [latest]);
  const step = Math.min(wanted, (film?.events.length ?? 1) - 1);
  const family = useMemo(() => film && familyOf(film), [film]);
  return (
    <div class={`explorer stack ${text ? "" : "stale"}`} aria-busy={isBusy}>
      <Problem failure={failure} retry={retry} />
      {film && <Stepper isMaze step={step} steps={film.events.length} landmarks={landmarks(film)} onStep={onStep} />}
      <div class="pane with-maze">
        <div class="stack plan">
          <MazeCanvas rows={rows} label={titleOf("maze")} onCell={onCell}>
            {film && reply && <Progress film={film} step={step} route={reply.path} />}
          </MazeCanvas>
          <Legend />
        </div>
        {film && family && (
          <>
            <TreeView film={film} step={step} />
            <Sentence text={film.events[step]?.text} />
            <div class="beside">
              <Counters film={film} family={family} step={step} />
              <Pseudocode film={film} family={family} step={step} agent={agent} />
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
  const { reply, failure, isBusy, retry } = useAnswer("maze_explain", text ? mazeRequest(text, agent) : undefined);
  const film = useMemo(() => reply && filmOf(reply), [reply]);
  const ticks = film?.counts.at(-1)?.expanded ?? 0;
  useEffect(() => onLength(ticks), [ticks]);
  const step = film?.counts.findLastIndex(({ expanded }) => expanded <= tick + 1) ?? 0;
  const outcome = reply?.found
    ? say("race-found", { expanded: reply.expanded, length: reply.length ?? 0 })
    : say("race-none", { expanded: reply?.expanded ?? 0 });
  return (
    <li class="card stack" aria-busy={isBusy}>
      <h2>{solverTitle(agent)}</h2>
      <MazeCanvas rows={rows} label={solverTitle(agent)}>
        {film && reply && <Progress film={film} step={step} route={reply.path} />}
      </MazeCanvas>
      {isBusy && <Meter label={say("thinking")} />}
      <Problem failure={failure} retry={retry} />
      {film && <p>{step >= film.conclusion ? <b>{outcome}</b> : say("race-so-far", { expanded: tick + 1 })}</p>}
    </li>
  );
}
