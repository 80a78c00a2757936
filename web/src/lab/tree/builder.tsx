import { mdiArrowLeft, mdiArrowRight, mdiDeleteOutline, mdiPlus } from "@mdi/js";
import type { JSX } from "preact";
import { Button, Choice, Entry, Switch } from "../../ui/controls";
import { say } from "../../words";
import { changed, type Draft, firstLeaf, isChance, nodeAt, places, withChildren } from "./draft";

/** More than this would make a list that nobody can use. */
const MOST_LISTED = 300;

interface Props {
  root: Draft;
  place: number[];
  onPlace: (place: number[]) => void;
  onChange: (root: Draft) => void;
}

/** Changes the node that is selected. */
export function Builder({ root, place, onPlace, onChange }: Props): JSX.Element {
  const node = nodeAt(root, place) ?? root;
  const [above, rank] = [place.slice(0, -1), (place.at(-1) ?? 0) - 1];
  const siblings = place.length > 0 ? (nodeAt(root, above)?.children ?? []) : [];
  const change = (edit: (own: Draft) => Draft): void => onChange(changed(root, place, edit));
  const swap = (other: number): void => {
    onChange(
      changed(root, above, (parent) => ({
        ...parent,
        children: siblings.with(rank, siblings[other] ?? node).with(other, node),
      })),
    );
    onPlace([...above, other + 1]);
  };
  const remove = (): void => {
    onChange(changed(root, above, (parent) => withChildren(parent, siblings.toSpliced(rank, 1))));
    onPlace(above);
  };
  const title = (at: number[]): [string, string] => {
    const { name, value } = nodeAt(root, at) ?? root;
    return [at.join("."), [at.join(".") || say("root"), name, value && `= ${value}`].filter(Boolean).join(" ")];
  };
  const isLeaf = node.children.length === 0;
  return (
    <fieldset class="row builder" aria-label={say("builder")}>
      <Choice
        label={say("node")}
        value={place.join(".")}
        choices={places(root).slice(0, MOST_LISTED).map(title)}
        onChange={(at) => onPlace(at ? at.split(".").map(Number) : [])}
      />
      <Entry
        label={say("node-name")}
        value={node.name ?? ""}
        onChange={(name) => change((own) => ({ ...own, name }))}
      />
      {isLeaf && (
        <Entry
          label={say("node-value")}
          value={node.value ?? ""}
          onChange={(value) =>
            change((own) => ({ ...own, value: value.startsWith("<") ? value : value.replace(",", ".") || "0" }))
          }
        />
      )}
      {node.odds && (
        <Entry
          label={say("node-odds")}
          value={node.odds}
          onChange={(odds) => change((own) => ({ ...own, odds: odds.replace(",", ".") }))}
        />
      )}
      <Button
        icon={mdiPlus}
        onClick={() => change((own) => withChildren(own, [...own.children, { value: firstLeaf(own), children: [] }]))}
      >
        {say("node-add")}
      </Button>
      <Button icon={mdiArrowLeft} name={say("node-left")} disabled={rank < 1} onClick={() => swap(rank - 1)} />
      <Button
        icon={mdiArrowRight}
        name={say("node-right")}
        disabled={rank < 0 || rank + 1 >= siblings.length}
        onClick={() => swap(rank + 1)}
      />
      <Button
        icon={mdiDeleteOutline}
        name={say("node-remove")}
        disabled={rank < 0 || (above.length === 0 && siblings.length === 1)}
        onClick={remove}
      />
      {!isLeaf && (
        <Switch
          label={say("node-chance")}
          value={isChance(node)}
          onChange={(isOn) => change((own) => withChildren(own, own.children, isOn))}
        />
      )}
    </fieldset>
  );
}
