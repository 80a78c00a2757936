// Forms for games and agents, made from the options that the engine lists.

import type { JSX } from "preact";
import { boardGames, findGame, presetOf } from "../api/games";
import type { AgentInfo, GameInfo, OptionInfo } from "../api/types";
import { hasMessage, t } from "../i18n";
import { optionText, STRENGTH_OPTIONS, specName, specOptions, titleOf, withOption } from "../spec";
import { Select, TextField } from "./controls";
import { TableField } from "./table-field";

/** The options that matter most. An agent's others are folded away. */
const PRIMARY_OPTIONS = ["level", "depth", "eval", "by", "prune", "set", "simulations", "guess"];
/** A server decides these. */
const HIDDEN_OPTIONS = ["threads", "memory"];
/** A range with no more values than this is a list to choose from. */
const MAX_CHOICES = 20;

interface SpecProps {
  spec: string;
  onChange: (spec: string) => void;
}

function choicesOf({ name, accepts }: OptionInfo): [string, string][] | undefined {
  const titled = (value: string): [string, string] => [
    value,
    hasMessage(`value-${name}-${value}`)
      ? t(`value-${name}-${value}`)
      : hasMessage(`value-${value}`)
        ? t(`value-${value}`)
        : value,
  ];
  if (accepts.includes("|")) return accepts.split("|").map(titled);
  const [least = 0, most = Infinity] = /^(\d+)\.\.(\d+)$/.exec(accepts)?.slice(1).map(Number) ?? [];
  if (most - least >= MAX_CHOICES) return undefined;
  return Array.from({ length: most - least + 1 }, (_, index) => titled(String(least + index)));
}

/** Where spaces or semicolons part the numbers, a comma between digits is a decimal sign. */
function toList(typed: string, joiner: string): string {
  const pointed = /\d[\s;]+\d/.test(typed) ? typed.replace(/(\d),(?=\d)/g, "$1.") : typed;
  return pointed.replace(/[\s,;+-]+/g, joiner);
}

function Option({ option, spec, onChange }: SpecProps & { option: OptionInfo }): JSX.Element {
  const { name, about, accepts } = option;
  const given = specOptions(spec)[name];
  const label = [`option-${specName(spec)}-${name}`, `option-${name}`].find(hasMessage);
  const common = {
    label: label ? t(label) : name,
    hint: about || undefined,
    onChange: (value: string) => onChange(withOption(spec, name, value === option.default ? "" : value)),
  };
  if (accepts === "TABLE") return <TableField {...common} value={given ?? ""} />;
  const choices = choicesOf(option);
  if (choices) {
    const blank: [string, string][] = option.default ? [] : [["", "–"]];
    return <Select {...common} value={given ?? option.default ?? ""} choices={[...blank, ...choices]} />;
  }
  const [least, most] = /^(\d+)\.\.(\d+)$/.exec(accepts)?.slice(1).map(Number) ?? [];
  const range: [number, number] | undefined = least !== undefined && most ? [least, most] : undefined;
  const joiner = /^\d+([+-])\d/.exec(option.default ?? "")?.[1];
  // A comma would part two options, and in Indonesian it is the decimal sign. A space would part two agents.
  const onTyped = (value: string): void =>
    common.onChange(joiner ? toList(value, joiner) : value.replaceAll(",", ".").replace(/\s/g, ""));
  return (
    <TextField
      {...common}
      wide={Boolean(joiner)}
      onChange={onTyped}
      value={given ?? ""}
      placeholder={option.default ?? ""}
      range={range}
    />
  );
}

/** Each level with its rating. It is blank while a rating of the player's own is set. */
function RatedLevel(props: SpecProps & { option: OptionInfo; ratings: number[] }): JSX.Element {
  const { option, ratings, spec, onChange } = props;
  const { level, elo } = specOptions(spec);
  const choices = (choicesOf(option) ?? []).map(([level], index): [string, string] => [
    level,
    ratings[index] ? t("level-rated", { level, elo: String(ratings[index]) }) : level,
  ]);
  return (
    <Select
      label={t("option-level")}
      hint={option.about}
      value={elo ? "" : (level ?? option.default ?? "")}
      choices={elo ? [["", "–"], ...choices] : choices}
      onChange={(value) =>
        onChange(withOption(withOption(spec, "elo", ""), "level", value === option.default ? "" : value))
      }
    />
  );
}

export function Options({ options, ...rest }: SpecProps & { options: OptionInfo[] }): JSX.Element {
  return (
    <>
      {options.map((option) => (
        <Option key={option.name} option={option} {...rest} />
      ))}
    </>
  );
}

/** With its options. */
export function GamePicker({ games, spec, onChange }: SpecProps & { games: GameInfo[] }): JSX.Element {
  const choices = boardGames(games).flatMap(({ name, title, presets }): [string, string][] => [
    [name, title],
    ...presets.map((preset): [string, string] => [preset.spec, preset.title]),
  ]);
  const info = findGame(games, spec);
  const { name = specName(spec), options = [] } = info ?? {};
  return (
    <>
      <Select
        label={t("game")}
        value={(info && presetOf(info, spec)?.spec) ?? name}
        choices={choices}
        onChange={onChange}
      />
      <Options options={options} spec={spec} onChange={onChange} />
    </>
  );
}

interface AgentProps extends SpecProps {
  label: string;
  agents: AgentInfo[];
  /** What an empty spec stands for, if it may be empty. */
  blank?: string;
  /** Options that are set elsewhere. */
  without?: string[];
}

export function AgentPicker({ label, agents, blank, without = [], spec, onChange }: AgentProps): JSX.Element {
  const agent = agents.find(({ name }) => name === specName(spec));
  const options = agent?.options.filter(({ name }) => ![...HIDDEN_OPTIONS, ...without].includes(name)) ?? [];
  const isPrimary = ({ name }: OptionInfo): boolean =>
    (agent?.name === "engine" ? STRENGTH_OPTIONS : PRIMARY_OPTIONS).includes(name);
  const [given, ratings] = [specOptions(spec), agent?.level_ratings];
  const rest = options.filter((option) => !isPrimary(option));
  const choices = agents.map(({ name }): [string, string] => [name, titleOf(name)]);
  return (
    <fieldset class="row agent" aria-label={label}>
      <Select
        label={label}
        hint={agent?.about}
        value={specName(spec)}
        choices={blank ? [["", blank], ...choices] : choices}
        onChange={onChange}
      />
      {options
        .filter(isPrimary)
        .map((option) =>
          option.name === "level" && ratings ? (
            <RatedLevel key={option.name} {...{ option, ratings, spec, onChange }} />
          ) : (
            <Option
              key={option.name}
              option={option}
              spec={spec}
              onChange={(next) => onChange(specOptions(next).elo ? withOption(next, "level", "") : next)}
            />
          ),
        )}
      {rest.length > 0 && (
        <details>
          <summary>
            {[
              t("more-options"),
              ...rest.flatMap(({ name }) => (given[name] ? optionText(name, given[name]) : [])),
            ].join(" · ")}
          </summary>
          <div class="row">
            <Options options={rest} spec={spec} onChange={onChange} />
          </div>
        </details>
      )}
    </fieldset>
  );
}

export function withoutHuman(agents: AgentInfo[] = []): AgentInfo[] {
  return agents.filter(({ name }) => name !== "human");
}
