import { mdiArrowLeft, mdiArrowRight, mdiDeleteOutline, mdiPlus } from "@mdi/js";
import type { JSX } from "preact";
import { t } from "../../i18n";
import { Button, Select, Switch, TextField } from "../../ui/controls";
import { changed, type Draft, firstLeaf, isChance, nodeAt, paths, withChildren } from "./draft";

/** More than this would make a list that nobody can use. */
const MAX_LISTED = 300;

interface Props {
  root: Draft;
  path: number[];
  disabled: boolean;
  onPath: (path: number[]) => void;
  onChange: (root: Draft) => void;
}

/** Changes the node that is selected. */
export function Builder({ root, path, disabled, onPath, onChange }: Props): JSX.Element {
  const node = nodeAt(root, path) ?? root;
  const [above, rank] = [path.slice(0, -1), (path.at(-1) ?? 0) - 1];
  const siblings = path.length > 0 ? (nodeAt(root, above)?.children ?? []) : [];
  const change = (edit: (own: Draft) => Draft): void => onChange(changed(root, path, edit));
  const swap = (other: number): void => {
    onChange(
      changed(root, above, (parent) => ({
        ...parent,
        children: siblings.with(rank, siblings[other] ?? node).with(other, node),
      })),
    );
    onPath([...above, other + 1]);
  };
  const remove = (): void => {
    onChange(changed(root, above, (parent) => withChildren(parent, siblings.toSpliced(rank, 1))));
    onPath(above);
  };
  const title = (at: number[]): [string, string] => {
    const { name, value } = nodeAt(root, at) ?? root;
    return [at.join("."), [at.join(".") || t("root"), name, value && `= ${value}`].filter(Boolean).join(" ")];
  };
  const isLeaf = node.children.length === 0;
  return (
    <fieldset class="row builder" aria-label={t("builder")} disabled={disabled}>
      <Select
        label={t("node")}
        value={path.join(".")}
        choices={paths(root).slice(0, MAX_LISTED).map(title)}
        onChange={(at) => onPath(at ? at.split(".").map(Number) : [])}
      />
      <Button
        icon={mdiPlus}
        onClick={() => change((own) => withChildren(own, [...own.children, { value: firstLeaf(own), children: [] }]))}
      >
        {t("node-add")}
      </Button>
      <Button icon={mdiArrowLeft} name={t("node-left")} disabled={rank < 1} onClick={() => swap(rank - 1)} />
      <Button
        icon={mdiArrowRight}
        name={t("node-right")}
        disabled={rank < 0 || rank + 1 >= siblings.length}
        onClick={() => swap(rank + 1)}
      />
      <Button
        icon={mdiDeleteOutline}
        name={t("node-remove")}
        disabled={rank < 0 || (above.length === 0 && siblings.length === 1)}
        onClick={remove}
      />
      <TextField
        label={t("node-name")}
        value={node.name ?? ""}
        onChange={(name) => change((own) => ({ ...own, name }))}
      />
      {isLeaf && (
        <TextField
          label={t("node-value")}
          value={node.value ?? ""}
          onChange={(value) =>
            change((own) => ({ ...own, value: value.startsWith("<") ? value : value.replace(",", ".") || "0" }))
          }
        />
      )}
      {node.odds && (
        <TextField
          label={t("node-odds")}
          value={node.odds}
          onChange={(odds) => change((own) => ({ ...own, odds: odds.replace(",", ".") }))}
        />
      )}
      {!isLeaf && (
        <Switch
          label={t("node-chance")}
          value={isChance(node)}
          onChange={(isOn) => change((own) => withChildren(own, own.children, isOn))}
        />
      )}
    </fieldset>
  );
}
