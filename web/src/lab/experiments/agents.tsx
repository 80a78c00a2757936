import type { JSX } from "preact";
import { useRequest } from "../../api";
import { t } from "../../i18n";
import { specName } from "../../spec";
import { AgentPicker, withoutHuman } from "../../ui/pickers";

interface Props {
  game: string;
  specs: string[];
  without: string[];
  onChange: (specs: string[]) => void;
}

export function AgentList({ game, specs, without, onChange }: Props): JSX.Element {
  const agents = withoutHuman(useRequest("agents", { game: specName(game) }).latest?.agents);
  return (
    <div class="agent-list">
      {specs.map((spec, index) => (
        <div key={index} class="card">
          <AgentPicker
            label={t("agent-number", { number: index + 1 })}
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
