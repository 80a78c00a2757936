import { mdiChevronLeft, mdiChevronRight } from "@mdi/js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Reason, Setup, Why } from "../api/types";
import { BoardView } from "../boards/board";
import type { BoardProps } from "../boards/props";
import { t } from "../i18n";
import { boardProps, usePosition } from "../play/position";
import { moveText } from "../play/sentences";
import { HUMAN } from "../play/stored-game";
import { Button, ErrorNotice, Notes } from "../ui/controls";

/** So many reasons lead, and the others are folded away. */
const LEADING = 2;

/** A low level's admission is never folded away. */
export function leadingReasons(reasons: Reason[]): Reason[] {
  return reasons.filter(({ kind }, index) => index < LEADING || kind === "level");
}

/** What a board shows of a reason, in the position that it is about. */
export function marksOf(reason: Reason | undefined): Pick<BoardProps<unknown>, "arrows" | "lit"> {
  return { arrows: reason?.arrows, lit: reason?.places };
}

interface LineProps {
  /** The position that the reason is about. */
  setup: Setup;
  seats: number;
  near?: number;
  why: Pick<Why, "seat" | "verdict" | "reasons"> & Partial<Pick<Why, "ownership" | "notes" | "share">>;
  reason: Reason;
}

/** A reason on a board of its own, on which its line can be played through. */
function Line({ setup, seats, near, why, reason }: LineProps): JSX.Element {
  const [step, setStep] = useState(0);
  const { line, line_text } = reason;
  const { position, failure } = usePosition({
    ...setup,
    moves: [...setup.moves, ...line.slice(0, step)],
    players: Array(seats).fill(HUMAN),
    seat: why.seat,
  });
  const go = (to: number): void => setStep(Math.min(Math.max(to, 0), line.length));
  const isMap = reason.kind === "territory";
  return (
    <div class="reason-line stack">
      <div class="reason-board">
        {position && (
          <BoardView
            {...boardProps(position)}
            {...(step === 0 ? { ...marksOf(reason), before: undefined, last: undefined } : { lit: reason.places })}
            ownership={isMap ? why.ownership : undefined}
            near={near}
          />
        )}
      </div>
      <ErrorNotice failure={failure} />
      <div class="row steps">
        <Button icon={mdiChevronLeft} name={t("line-back")} disabled={step === 0} onClick={() => go(step - 1)} />
        <Button
          icon={mdiChevronRight}
          name={t("line-forward")}
          disabled={step === line.length}
          onClick={() => go(step + 1)}
        />
        {position &&
          line_text.map((text, index) => (
            <Button key={index} quiet pressed={step === index + 1} onClick={() => go(index + 1)}>
              {moveText(text, position.view.board)}
            </Button>
          ))}
      </div>
    </div>
  );
}

/** A verdict and its reasons. Choosing one puts it on the board. */
export function Reasons(props: Omit<LineProps, "reason">): JSX.Element {
  const { reasons, notes, share } = props.why;
  const verdict = props.why.verdict === "good" && share === 0 ? "lost" : props.why.verdict;
  const [chosen, choose] = useState(0);
  const [leading, reason] = [leadingReasons(reasons), reasons[chosen]];
  const list = (own: Reason[]): JSX.Element => (
    <ul class="reasons">
      {own.map((each) => (
        <li key={reasons.indexOf(each)}>
          <Button quiet pressed={each === reason} onClick={() => choose(reasons.indexOf(each))}>
            {each.text}
          </Button>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <p class={`verdict ${verdict}`}>{t(`verdict-${verdict}`)}</p>
      {list(leading)}
      {reason && <Line key={chosen} {...props} reason={reason} />}
      {reasons.length > leading.length && (
        <details>
          <summary>{t("more-reasons")}</summary>
          {list(reasons.filter((each) => !leading.includes(each)))}
        </details>
      )}
      <Notes notes={notes} />
    </>
  );
}
