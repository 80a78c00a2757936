import {
  mdiChevronLeft,
  mdiChevronRight,
  mdiContentCut,
  mdiPageFirst,
  mdiPageLast,
  mdiPause,
  mdiPlay,
  mdiUndoVariant,
} from "@mdi/js";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatNumber, t } from "../../i18n";
import { type Params, parseWholeNumber, updateParams } from "../../router";
import { Button } from "../../ui/controls";
import { useHotkeys } from "../../ui/hotkeys";

/** Steps a second. */
const SPEEDS = [1, 2, 5, 20, 100];
const MIN_TICK_MS = 50;

/** A link counts its steps from 1. */
export function stepFromParams(params: Params): number {
  return Math.max((parseWholeNumber(params.step) ?? 1) - 1, 0);
}

export function showStep(step: number): void {
  updateParams({ step: step + 1 });
}

interface Props {
  step: number;
  steps: number;
  /** The steps that the button jumps to, in order. */
  jumpTargets: number[];
  isMaze?: boolean;
  onStep: (step: number) => void;
}

/** It starts paused. */
export function Stepper({ step, steps, jumpTargets, isMaze, onStep }: Props): JSX.Element {
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const last = steps - 1;
  const go = (to: number): void => {
    setPlaying(false);
    onStep(Math.min(Math.max(to, 0), last));
  };
  useEffect(() => {
    if (step >= last) setPlaying(false);
    if (!isPlaying || step >= last) return;
    const tick = Math.max(1000 / speed, MIN_TICK_MS);
    const timer = setTimeout(() => onStep(Math.min(step + Math.round((speed * tick) / 1000), last)), tick);
    return () => clearTimeout(timer);
  }, [isPlaying, step, speed, last]);
  const toggle = (): void => {
    if (step >= last) onStep(0);
    setPlaying(!isPlaying);
  };
  const next = jumpTargets.find((at) => at > step);
  const jump = next === undefined ? undefined : (): void => go(next);
  useHotkeys({
    ArrowLeft: () => go(step - 1),
    ArrowRight: () => go(step + 1),
    Home: () => go(0),
    End: () => go(last),
    p: toggle,
    c: jump,
  });
  return (
    <div class="row stepper">
      <Button icon={mdiPageFirst} name={t("step-first")} disabled={step === 0} onClick={() => go(0)} />
      <Button icon={mdiChevronLeft} name={t("step-back")} disabled={step === 0} onClick={() => go(step - 1)} />
      <Button icon={isPlaying ? mdiPause : mdiPlay} name={t(isPlaying ? "pause" : "step-play")} onClick={toggle} />
      <Button
        primary
        icon={mdiChevronRight}
        name={t("step-forward")}
        disabled={step >= last}
        onClick={() => go(step + 1)}
      />
      <Button icon={mdiPageLast} name={t("step-last")} disabled={step >= last} onClick={() => go(last)} />
      {jumpTargets.length > 0 && (
        <Button icon={isMaze ? mdiUndoVariant : mdiContentCut} disabled={!jump} onClick={() => jump?.()}>
          <span class="wide-only">{t(isMaze ? "step-retreat" : "step-cut")}</span>
        </Button>
      )}
      <input
        type="range"
        aria-label={t("step")}
        min={1}
        max={steps}
        value={step + 1}
        onInput={(event) => go(event.currentTarget.valueAsNumber - 1)}
      />
      <span class="step-counter" data-step={step + 1} data-steps={steps}>
        {formatNumber(step + 1)} / {formatNumber(steps)}
      </span>
      <select
        aria-label={t("step-speed")}
        value={speed}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((own) => (
          <option key={own} value={own}>
            {own}×
          </option>
        ))}
      </select>
    </div>
  );
}

export function Sentence({ text }: { text?: string }): JSX.Element {
  return (
    <p class="sentence card" aria-live="polite" aria-atomic="true">
      {text}
    </p>
  );
}
