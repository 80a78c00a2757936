import { mdiFitToScreenOutline, mdiMagnifyMinusOutline, mdiMagnifyPlusOutline } from "@mdi/js";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../../ui/controls";
import { useSize } from "../../ui/width";
import { say } from "../../words";
import { useCamera } from "./camera";
import { type Film, focusAt, lineage, standingAt } from "./film";
import { boundsOf, layOutTree, type Point } from "./layout";
import { halfHeight, NodePicture, widthOf } from "./node";

/** Below the first of these scales a node is a dot, and below the second its board is blank. */
const [DOTS, BOARDS] = [0.25, 0.4];
/** A tree that cannot be read whole at this scale is shown in part. */
const LEGIBLE = 0.62;
const MARGIN = 64;

interface Props {
  film: Film;
  step: number;
  /** Whether the nodes that the search has not reached are shown too. */
  isWhole?: boolean;
  selected?: number;
  onSelect?: (node: number) => void;
  onOpen?: (node: number) => void;
}

/** Only what is in view is drawn, so the size of a trace does not slow its steps. */
export function TreeView({ film, step, isWhole, selected, onSelect, onOpen }: Props): JSX.Element {
  const [frame, picture] = [useRef<HTMLDivElement>(null), useRef<SVGSVGElement>(null)];
  const [width, height] = useSize(frame);
  const { view, aim, zoomBy } = useCamera(picture);
  const { tree, histories } = film;
  const points = useMemo(() => {
    const widths = tree.map((node, index) => widthOf(node, histories[index]?.map(({ standing }) => standing) ?? []));
    const level = tree.some(({ board }) => board) ? 172 : tree[0]?.cell ? 84 : 118;
    return layOutTree(tree.map(({ parent }) => parent), (node) => widths[node] ?? 0, level);
  }, [film]);
  const focus = focusAt(film, step);
  const pointOf = (node: number): Point => points[node] ?? [0, 0];

  const fit = (least: number): void => {
    const { left, right, bottom } = boundsOf(points);
    const whole = Math.min(width / (right - left + 1.8 * MARGIN), height / (bottom + 2.5 * MARGIN), Math.max(1.3, width / 700));
    if (whole >= least) return aim([(left + right) / 2, bottom / 2 + 10], [width / 2, height / 2], whole);
    const scale = Math.max(LEGIBLE, Math.min(0.9, height / (bottom + 2.5 * MARGIN)));
    const [x, y] = pointOf(focus);
    aim([x, y * scale < height - 2 * MARGIN ? 0 : y - height / scale / 2], [width / 2, MARGIN * scale + 8], scale);
  };
  // Where the focus was last looked for, so that a new tree is not also chased.
  const fitted = useRef<unknown[]>([]);
  useLayoutEffect(() => {
    if (width === 0) return;
    const isNew = [film, width, height].some((part, index) => part !== fitted.current[index]);
    fitted.current = [film, width, height];
    if (isNew) return fit(isWhole ? 0.45 : LEGIBLE);
    const [x, y] = view.apply(pointOf(focus));
    const room = Math.min(MARGIN * view.k * 0.8, width / 4);
    const [isAside, isAbove] = [x < room || x > width - room, y < room * 0.6 || y > height - room];
    if (isAside || isAbove) aim(pointOf(focus), [isAside ? width / 2 : x, isAbove ? height / 2 : y], view.k);
  }, [film, width, height, focus]);

  const [[left, top], [right, bottom]] = [view.invert([0, 0]), view.invert([width, height])];
  const isInView = ([x, y]: Point, [toX, toY]: Point): boolean =>
    Math.max(x, toX) > left - MARGIN && Math.min(x, toX) < right + MARGIN && Math.max(y, toY) > top - 2 * MARGIN && Math.min(y, toY) < bottom + MARGIN;
  const path = new Set(lineage(film, focus));
  const isConcluded = step >= film.conclusion;
  const edges = { unborn: "", plain: "", cut: "", strike: "", path: "", best: "" };
  const dots = { unborn: "", plain: "", cut: "", path: "", best: "" };
  const nodes: JSX.Element[] = [];
  tree.forEach((node, index) => {
    const [at, from] = [pointOf(index), pointOf(node.parent ?? index)];
    if (!isInView(at, from)) return;
    const standing = standingAt(film, index, step);
    if (!standing && !isWhole) return;
    const kind = !standing ? "unborn" : standing.status === "cut" ? "cut" : isConcluded && node.best ? "best" : path.has(index) && !isConcluded ? "path" : "plain";
    const parent = tree[node.parent ?? -1];
    if (parent) {
      const [start, end] = [from[1] + halfHeight(parent), at[1] - halfHeight(node)];
      // An edge bends below its parent's remarks, and comes straight down to its own label.
      const bend = node.cell ? (start + end) / 2 + 8 : end - 40;
      edges[kind] += `M${from[0]} ${start}V${bend}H${at[0]}V${end}`;
      const isFirstCut = kind === "cut" && standingAt(film, node.parent ?? 0, step)?.status !== "cut";
      if (isFirstCut) edges.strike += `M${at[0] - 10} ${bend + 13}l20-7m-20 13l20-7`;
    }
    if (view.k < DOTS) dots[kind] += `M${at[0]} ${at[1]}h0`;
    else if (isInView(at, at)) {
      const isFinal = (histories[index]?.at(-1)?.step ?? 0) <= step;
      const marks = [standing?.status ?? "unborn", node.role, index === focus && "focus", index === selected && "selected"];
      const canOpen = onOpen && isFinal && node.hidden > 0 && node.number && index > 0;
      nodes.push(
        // biome-ignore lint/a11y/noStaticElementInteractions: the same choices are in lists beside the tree
        <g key={index} class={`node ${marks.filter(Boolean).join(" ")} ${canOpen ? "opens" : ""}`} data-node={index} transform={`translate(${at})`} onClick={() => (canOpen ? onOpen : onSelect)?.(index)}>
          <NodePicture node={node} standing={standing} isFinal={isFinal} isClose={view.k >= BOARDS} />
        </g>,
      );
    }
  });

  return (
    <div ref={frame} class="tree-frame card">
      <svg ref={picture} class="tree drawing" role="img" aria-label={say("search-tree")} data-picture={say("search-tree")} width={width} height={height}>
        <g transform={view.toString()}>
          {Object.entries(edges).map(([kind, lines]) => (
            <path key={kind} class={`edge ${kind}`} d={lines} stroke-width={(kind === "plain" || kind === "unborn" || kind === "cut" ? 1.3 : 3) / Math.min(1, 2 * view.k)} />
          ))}
          {Object.entries(dots).map(([kind, spots]) => spots && <path key={kind} class={`edge dot ${kind}`} d={spots} stroke-width={Math.max(36, 4 / view.k)} />)}
          {nodes}
        </g>
      </svg>
      <div class="row zoom">
        <Button icon={mdiMagnifyPlusOutline} name={say("zoom-in")} onClick={() => zoomBy(1.4)} />
        <Button icon={mdiMagnifyMinusOutline} name={say("zoom-out")} onClick={() => zoomBy(1 / 1.4)} />
        <Button icon={mdiFitToScreenOutline} name={say("zoom-fit")} onClick={() => fit(0)} />
      </div>
    </div>
  );
}
