import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { useSize } from "./size";

export type Point = [number, number];

export interface Series {
  name: string;
  points: Point[];
  /** An interval round each point. */
  band?: Point[];
  /** The class of a colour of its own. */
  colour?: string;
}

export interface Axis {
  title: string;
  range: Point;
  ticks: number[];
  write: (value: number) => string;
}

interface Props {
  label: string;
  x: Axis;
  y: Axis;
  series: Series[];
  height: number;
  /** Marks each point. */
  dotted?: boolean;
  onPick?: (x: number) => void;
  /** More to draw, given the mapping from values to pixels. */
  children?: (place: (point: Point) => Point) => ComponentChildren;
}

const MARGIN = { left: 62, right: 16, top: 10, bottom: 40 };
/** One for each seat of the largest game. */
const SERIES_STYLES = 8;
const LEGEND_ROW = 20;

/** Round numbers from 0 to `most`. */
export function ticksUpTo(most: number): number[] {
  const power = 10 ** Math.floor(Math.log10(Math.max(most / 5, 1)));
  const step = power * ([1, 2, 5].find((times) => most / (times * power) <= 6) ?? 10);
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
}

/** Each series has a dash of its own as well as a colour. */
export function Chart({ label, x, y, series, height, dotted, onPick, children }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const width = Math.max(useSize(frame)[0], 200);
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const along = (value: number, { range: [least, most] }: Axis): number => (value - least) / (most - least || 1);
  const place = ([across, up]: Point): Point => [
    MARGIN.left + along(across, x) * (right - MARGIN.left),
    bottom - along(up, y) * (bottom - MARGIN.top),
  ];
  const path = (points: Point[]): string =>
    points.map((point) => place(point).map((part) => part.toFixed(1))).join(" ");
  const pick = (event: MouseEvent): void => {
    const share =
      (event.clientX - (frame.current?.getBoundingClientRect().left ?? 0) - MARGIN.left) / (right - MARGIN.left);
    onPick?.(x.range[0] + Math.min(Math.max(share, 0), 1) * (x.range[1] - x.range[0]));
  };
  const legend = series.length > 1 ? series : [];
  return (
    <div ref={frame} class="chart">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: what can be picked here is also in a list */}
      <svg
        role="img"
        aria-label={label}
        data-picture={label}
        width={width}
        height={height + LEGEND_ROW * legend.length}
        onClick={pick}
      >
        {y.ticks.map((tick) => (
          <g key={tick} transform={`translate(0 ${place([0, tick])[1]})`}>
            <line class="rule" x1={MARGIN.left} x2={right} />
            <text class="end" x={MARGIN.left - 6}>
              {y.write(tick)}
            </text>
          </g>
        ))}
        {x.ticks.map((tick) => (
          <text key={tick} x={place([tick, 0])[0]} y={bottom + 12}>
            {x.write(tick)}
          </text>
        ))}
        <text x={(MARGIN.left + right) / 2} y={height - 9}>
          {x.title}
        </text>
        <text transform={`translate(9 ${(MARGIN.top + bottom) / 2}) rotate(-90)`}>{y.title}</text>
        {series.map(({ points, band, colour = "" }, index) => {
          const edge = (end: 0 | 1): Point[] => points.map(([across], at) => [across, band?.[at]?.[end] ?? 0]);
          return (
            <g key={index} class={`series series-${index % SERIES_STYLES} ${colour}`}>
              {band && <polygon points={path([...edge(0), ...edge(1).reverse()])} />}
              <polyline points={path(points)} />
              {dotted && points.map(place).map(([cx, cy]) => <circle key={cx} cx={cx} cy={cy} r="3.5" />)}
            </g>
          );
        })}
        {legend.map(({ name, colour = "" }, index) => (
          <g
            key={index}
            class={`series series-${index % SERIES_STYLES} ${colour}`}
            transform={`translate(${MARGIN.left} ${height + LEGEND_ROW * (index + 0.5)})`}
          >
            <polyline points="0,0 34,0" />
            <text class="start" x="42">
              {name}
            </text>
          </g>
        ))}
        {children?.(place)}
      </svg>
    </div>
  );
}
