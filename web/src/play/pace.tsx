import { mdiPause, mdiPlay, mdiSkipNext } from "@mdi/js";
import type { JSX } from "preact";
import { t } from "../i18n";
import { Button, Select, Switch } from "../ui/controls";
import type { PlayOptions } from "./controller";

export const PACES = { slow: 1800, normal: 700, fast: 200, instant: 0 };

interface Props {
  playOptions: PlayOptions;
  /** Whether no person has a seat. */
  isWatched: boolean;
  hasDice: boolean;
  onChange: (changes: Partial<PlayOptions>) => void;
  isPaused: boolean;
  onPause: (isPaused: boolean) => void;
  onStep: () => void;
}

export function Pace({
  playOptions: { pace, rollsByItself },
  isPaused,
  onPause,
  isWatched,
  hasDice,
  onChange,
  onStep,
}: Props): JSX.Element {
  const choices = Object.entries(PACES).map(([name, time]): [number, string] => [time, t(`pace-${name}`)]);
  return (
    <>
      <Select label={t("pace")} value={pace} choices={choices} onChange={(pace) => onChange({ pace })} />
      {isWatched && (
        <>
          <Button icon={isPaused ? mdiPlay : mdiPause} onClick={() => onPause(!isPaused)}>
            {t(isPaused ? "resume" : "pause")}
          </Button>
          <Button icon={mdiSkipNext} name={t("one-move")} disabled={!isPaused} onClick={onStep} />
        </>
      )}
      {hasDice && !isWatched && (
        <Switch
          label={t("roll-by-itself")}
          value={rollsByItself}
          onChange={(rollsByItself) => onChange({ rollsByItself })}
        />
      )}
    </>
  );
}
