import type { JSX } from "preact";
import type { Machine } from "../api/types";
import { t } from "../i18n";

/** The indices of the first state, and of the one that checks the position after each move. */
const [START, HUB] = [0, 1];
const [ROW, BOX, HUB_WIDTH, LETTER] = [70, 170, 130, 7];

interface Props {
  machine: Machine;
  /** The state a move ago. */
  previous?: number;
}

/** The hub is on the left, and each state that it leads to has a row. */
export function StateDiagram({ machine: { states, transitions, present }, previous = START }: Props): JSX.Element {
  const isFinal = (state: number): boolean => states[state]?.is_final ?? false;
  const rank = (state: number): number =>
    isFinal(state) ? 2 : Number(transitions.some(({ from, to }) => from === state && isFinal(to)));
  const rim = [...states.keys()].slice(HUB + 1).sort((one, other) => rank(one) - rank(other));
  const right = HUB_WIDTH + 30 + LETTER * Math.max(...transitions.map(({ text }) => text.length));
  const first = transitions.find(({ from }) => from === START)?.to ?? HUB;
  const rowOf = (state: number): number => ROW * (rim.indexOf(state) + 1) + 52;
  const height = ROW * (rim.length + 1) + 16;
  const boxOf = (state: number): [number, number, number, number] =>
    state === START
      ? [first === HUB ? 6 : right, 6, BOX, 48]
      : state === HUB
        ? [6, ROW + 28, HUB_WIDTH - 6, height - ROW - 38]
        : [right, rowOf(state) - 24, BOX, 48];
  const isDirect = transitions.some(({ from, to }) => from === previous && to === present);
  const isTaken = (from: number, to: number): boolean =>
    isDirect
      ? from === previous && to === present
      : (from === previous && to === HUB) || (from === HUB && to === present);

  const arrow = ({ from, to, text }: Machine["transitions"][number]): JSX.Element => {
    const [isAcross, isOut] = [from !== START && (from === HUB || to === HUB), from === HUB];
    const y = isOut ? rowOf(to) - 7 : rowOf(from) + 7;
    const [[left, top, , tall], [, bottom]] = [boxOf(from), boxOf(to)];
    const [start, end] = isAcross
      ? [`${isOut ? HUB_WIDTH : right} ${y}`, `${isOut ? right : HUB_WIDTH} ${y}`]
      : [`${left + 20} ${top + tall}`, `${left + 20} ${bottom}`];
    return (
      <g key={`${from} ${to}`} class={`transition ${isTaken(from, to) ? "traversed" : ""}`}>
        <polyline points={`${start} ${end}`} />
        <path d="M0 0l-11-5v10z" transform={`translate(${end}) rotate(${isAcross ? (isOut ? 0 : 180) : 90})`} />
        <text
          class={isAcross ? undefined : "start"}
          x={isAcross ? (HUB_WIDTH + right) / 2 : left + 30}
          y={isAcross ? y + (isOut ? -11 : 11) : (top + tall + bottom) / 2}
        >
          {text}
        </text>
      </g>
    );
  };
  return (
    <svg
      class="state-diagram"
      viewBox={`0 0 ${right + BOX + 14} ${height}`}
      role="img"
      aria-label={t("flow-now", { state: states[present ?? START]?.text ?? "" })}
      data-picture={t("room-flow")}
    >
      {transitions.map(arrow)}
      {states.map(({ text, is_final }, state) => {
        const [x, y, width, tall] = boxOf(state);
        const lines = text.match(state === HUB ? /\S.{0,12}(?=\s|$)|\S+/g : /\S.{0,20}(?=\s|$)|\S+/g) ?? [];
        return (
          <g key={state} class={`state ${state === present ? "current" : ""}`}>
            <rect x={x} y={y} width={width} height={tall} rx="12" />
            {is_final && <rect x={x + 4} y={y + 4} width={width - 8} height={tall - 8} rx="8" />}
            {lines.map((line, index) => (
              <text key={index} x={x + width / 2} y={y + tall / 2 + 16 * (index - (lines.length - 1) / 2)}>
                {line}
              </text>
            ))}
          </g>
        );
      })}
    </svg>
  );
}

/** The same machine for a narrow screen: each state, with the ways out of it. */
export function StateList({ machine: { states, transitions, present } }: Props): JSX.Element {
  return (
    <ul class="state-list">
      {states.map(({ text }, state) => (
        <li key={state} aria-current={state === present || undefined}>
          <b>{text}</b>
          {transitions
            .filter(({ from }) => from === state)
            .map(({ to, text: signal }) => (
              <small key={to}>
                {signal} → {states[to]?.text}
              </small>
            ))}
        </li>
      ))}
    </ul>
  );
}
