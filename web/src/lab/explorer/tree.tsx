import { mdiFitToScreenOutline, mdiMagnifyMinusOutline, mdiMagnifyPlusOutline } from "@mdi/js";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../ui/controls";
import { useSize } from "../../ui/size";
import { useCamera } from "./camera";
import { useTreeLayout } from "./incremental-layout";
import type { Point } from "./layout";
import { halfHeight, NodePicture } from "./node";
import { focusAt, nodeStateAt, type Playback, pathToRoot } from "./playback";

/** Below the first of these scales a node is a dot, and below the second its board is blank. */
const [DOTS, BOARDS] = [0.25, 0.4];
/** A tree that cannot be read whole at this scale is shown in part. */
const [LEGIBLE, MIN_FITTED_SCALE] = [0.7, 0.4];
const MARGIN = 64;
/** A tree of no more nodes than this is shown whole, so that its leaves can be counted. */
const MAX_SMALL_NODES = 20;

interface Props {
  playback: Playback;
  step: number;
  /** Whether the nodes that the search has not reached are shown too. */
  isWhole?: boolean;
  selected?: number;
  onSelect?: (node: number) => void;
  onOpen?: (node: number) => void;
}

/** Only what is in view is drawn, so the size of a trace does not slow its steps. */
export function TreeView({ playback, step, isWhole, selected, onSelect, onOpen }: Props): JSX.Element {
  const [frame, picture] = [useRef<HTMLDivElement>(null), useRef<SVGSVGElement>(null)];
  const [width, height] = useSize(frame);
  const { view, panTo, zoomBy, control } = useCamera(picture);
  const { tree, histories } = playback;
  const legible = LEGIBLE * Math.max(1, width / 1100);
  const isFitted = isWhole || tree.length <= MAX_SMALL_NODES;
  const { points, bounds } = useTreeLayout(
    playback,
    step,
    isFitted ? [Infinity, Infinity] : [width / legible - 2 * MARGIN, height / legible - 2 * MARGIN],
  );
  const focus = focusAt(playback, step);
  const pointOf = (node: number): Point => points[node] ?? [0, 0];

  /** Shows the whole tree, if that takes no smaller a scale than `least`. */
  const fit = (least: number): boolean => {
    const { left, right, bottom } = bounds;
    const [above, below] = tree[0]?.board ? [56, 96] : [42, 52];
    const scale = Math.min(
      width / (right - left + 1.8 * MARGIN),
      height / (bottom + above + below),
      Math.max(1.25, width / 1000),
    );
    if (scale >= least)
      panTo(
        [(left + right) / 2, -above],
        [width / 2, bottom * scale < height / 2 ? 8 : (height - (bottom + above + below) * scale) / 2],
        scale,
      );
    return scale >= least;
  };
  const follow = (scale: number, shouldRecentre: boolean): void => {
    const [x, y] = view.apply(pointOf(focus));
    const padding = Math.min(MARGIN * scale * 1.2, width / 4);
    const [isAside, isAbove] = [
      shouldRecentre || x < padding || x > width - padding,
      shouldRecentre || y < padding * 0.6 || y > height - padding,
    ];
    // As much of the way up to the root as there is room for.
    const level = Math.min(pointOf(focus)[1] * scale + MARGIN * scale, height - 1.7 * padding);
    if (isAside || isAbove)
      panTo(
        pointOf(focus),
        [isAside ? width * (x < padding && !shouldRecentre ? 0.4 : 0.6) : x, isAbove ? level : y],
        scale,
      );
  };
  const shown = useRef<Playback | undefined>(undefined);
  useLayoutEffect(() => {
    if (width === 0) return;
    const isNew = shown.current !== playback;
    shown.current = playback;
    if (isNew) control.isManual = false;
    // Once the user has panned or zoomed, the view moves only to keep the step in sight.
    if (control.isManual) follow(view.k, false);
    else if (!fit(isFitted ? MIN_FITTED_SCALE : legible)) follow(legible, isNew || view.k !== legible);
  }, [playback, width, height, focus, points]);

  const [[left, top], [right, bottom]] = [view.invert([0, 0]), view.invert([width, height])];
  const isInView = ([x, y]: Point, [toX, toY]: Point): boolean =>
    Math.max(x, toX) > left - MARGIN &&
    Math.min(x, toX) < right + MARGIN &&
    Math.max(y, toY) > top - 2 * MARGIN &&
    Math.min(y, toY) < bottom + MARGIN;
  const path = new Set(pathToRoot(playback, focus));
  const isConcluded = step >= playback.conclusion;
  const edges = { unvisited: "", plain: "", cut: "", strike: "", path: "", best: "" };
  const dots = { unvisited: "", plain: "", cut: "", path: "", best: "" };
  const nodes: JSX.Element[] = [];
  tree.forEach((node, index) => {
    const [at, from] = [pointOf(index), pointOf(node.parent ?? index)];
    if (!isInView(at, from)) return;
    const nodeState = nodeStateAt(playback, index, step);
    if (!nodeState && !isWhole) return;
    const kind = !nodeState
      ? "unvisited"
      : nodeState.status === "cut"
        ? "cut"
        : isConcluded && node.best
          ? "best"
          : path.has(index) && !isConcluded
            ? "path"
            : "plain";
    const parent = tree[node.parent ?? -1];
    if (parent) {
      const [start, end] = [from[1] + halfHeight(parent), at[1] - halfHeight(node)];
      // An edge bends below its parent's remarks, and comes straight down to its own label.
      const bend = node.cell ? (start + end) / 2 : at[1] - halfHeight(parent.board ? parent : node) - 40;
      edges[kind] += `M${from[0]} ${start}V${bend}H${at[0]}V${end}`;
      const isFirstCut = kind === "cut" && nodeStateAt(playback, node.parent ?? 0, step)?.status !== "cut";
      if (isFirstCut) edges.strike += `M${at[0] - 10} ${end - 27}l20-7m-20 13l20-7`;
    }
    if (view.k < DOTS) dots[kind] += `M${at[0]} ${at[1]}h0`;
    else if (isInView(at, at)) {
      const isFinal = (histories[index]?.at(-1)?.step ?? 0) <= step;
      const marks = [
        nodeState?.status ?? "unvisited",
        node.role,
        index === focus && "focus",
        index === selected && "selected",
      ];
      const canOpen = onOpen && isFinal && node.hidden > 0 && node.number && index > 0;
      nodes.push(
        // biome-ignore lint/a11y/noStaticElementInteractions: the same choices are in lists beside the tree
        <g
          key={index}
          class={`node ${marks.filter(Boolean).join(" ")} ${canOpen ? "opens" : ""}`}
          data-node={index}
          transform={`translate(${at})`}
          onClick={() => (canOpen ? onOpen : onSelect)?.(index)}
        >
          <NodePicture node={node} nodeState={nodeState} isFinal={isFinal} isClose={view.k >= BOARDS} />
        </g>,
      );
    }
  });

  return (
    <div ref={frame} class="tree-frame card">
      <svg
        ref={picture}
        class="tree drawing"
        role="img"
        aria-label={t("search-tree")}
        data-picture={t("search-tree")}
        width={width}
        height={height}
      >
        <g transform={view.toString()}>
          {Object.entries(edges).map(([kind, lines]) => (
            <path
              key={kind}
              class={`edge ${kind}`}
              d={lines}
              stroke-width={
                (kind === "plain" || kind === "unvisited" || kind === "cut" ? 1.3 : 3) / Math.min(1, 2 * view.k)
              }
            />
          ))}
          {Object.entries(dots).map(
            ([kind, spots]) =>
              spots && <path key={kind} class={`edge dot ${kind}`} d={spots} stroke-width={Math.max(36, 4 / view.k)} />,
          )}
          {nodes}
        </g>
      </svg>
      <div class="row zoom">
        <Button icon={mdiMagnifyPlusOutline} name={t("zoom-in")} onClick={() => zoomBy(1.4)} />
        <Button icon={mdiMagnifyMinusOutline} name={t("zoom-out")} onClick={() => zoomBy(1 / 1.4)} />
        <Button
          icon={mdiFitToScreenOutline}
          name={t("zoom-fit")}
          onClick={() => {
            control.isManual = fit(0);
          }}
        />
      </div>
    </div>
  );
}
