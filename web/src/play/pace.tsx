import { mdiPause, mdiPlay, mdiSkipNext } from "@mdi/js";
import type { JSX } from "preact";
import { Button, Choice, Switch } from "../ui/controls";
import { say } from "../words";
import type { Manner } from "./referee";

export const PACES = { slow: 1800, normal: 700, fast: 200, instant: 0 };

interface Props {
  manner: Manner;
  /** Whether no person has a seat. */
  isWatched: boolean;
  hasDice: boolean;
  onChange: (changes: Partial<Manner>) => void;
  onStep: () => void;
}

export function Pace({
  manner: { pace, isPaused, rollsByItself },
  isWatched,
  hasDice,
  onChange,
  onStep,
}: Props): JSX.Element {
  const choices = Object.entries(PACES).map(([name, time]): [number, string] => [time, say(`pace-${name}`)]);
  return (
    <>
      <Choice label={say("pace")} value={pace} choices={choices} onChange={(pace) => onChange({ pace })} />
      {isWatched && (
        <>
          <Button icon={isPaused ? mdiPlay : mdiPause} onClick={() => onChange({ isPaused: !isPaused })}>
            {say(isPaused ? "resume" : "pause")}
          </Button>
          <Button icon={mdiSkipNext} name={say("one-move")} disabled={!isPaused} onClick={onStep} />
        </>
      )}
      {hasDice && !isWatched && (
        <Switch
          label={say("roll-by-itself")}
          value={rollsByItself}
          onChange={(rollsByItself) => onChange({ rollsByItself })}
        />
      )}
    </>
  );
}
