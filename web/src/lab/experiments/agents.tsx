import type { JSX } from "preact";
import { useAnswer } from "../../api";
import { nameIn } from "../../spec";
import { AgentPicker, withoutPeople } from "../../ui/pickers";
import { say } from "../../words";

interface Props {
  game: string;
  specs: string[];
  without: string[];
  onChange: (specs: string[]) => void;
}

export function AgentList({ game, specs, without, onChange }: Props): JSX.Element {
  const agents = withoutPeople(useAnswer("agents", { game: nameIn(game) }).latest?.agents);
  return (
    <div class="agent-list">
      {specs.map((spec, index) => (
        <div key={index} class="card">
          <AgentPicker
            label={say("agent-number", { number: index + 1 })}
            agents={agents}
            without={without}
            spec={spec}
            onChange={(own) => onChange(specs.with(index, own))}
          />
        </div>
      ))}
    </div>
  );
}
