// A typed-in tree as something to edit. The engine reads the text; this only writes it.

import type { OutlineNode } from "../../api/types";

export interface Draft {
  name?: string | null;
  odds?: string | null;
  value?: string | null;
  children: Draft[];
}

export function draftOf(outline: OutlineNode[]): Draft {
  const open: Draft[] = [];
  for (const { depth, name, odds, value } of outline) {
    const node = { name, odds, value, children: [] };
    open[depth - 1]?.children.push(node);
    open[depth] = node;
  }
  return open[0] ?? { children: [] };
}

function writeNode({ name, odds, value, children }: Draft): string {
  const isPlain = /^[A-Za-z]\w*$/.test(name ?? "") && !/^(inf|infinity|nan)$/i.test(name ?? "");
  const label = name ? (isPlain ? name : `"${name.replace(/["\\]/g, "\\$&")}"`) : "";
  const body = children.length > 0 ? `[${children.map(writeNode).join(",")}]` : `${label && ":"}${value ?? 0}`;
  return `${odds ? `${odds}:` : ""}${label}${body}`;
}

/** `mover` is the seat, from 1, at the root. */
export function writeTree(root: Draft, mover: number): string {
  const text = writeNode(root);
  return mover === 1 ? text : `${text} ${text.includes("<") ? `@${mover}` : "min"}`;
}

/** A path is the numbers, from 1, of the children that lead to a node. */
export function nodeAt(root: Draft, path: number[]): Draft | undefined {
  return path.reduce<Draft | undefined>((node, child) => node?.children[child - 1], root);
}

export function paths({ children }: Draft, path: number[] = []): number[][] {
  return [path, ...children.flatMap((child, index) => paths(child, [...path, index + 1]))];
}

export function changed(node: Draft, [child, ...rest]: number[], change: (node: Draft) => Draft): Draft {
  if (child === undefined) return change(node);
  return {
    ...node,
    children: node.children.map((own, index) => (index === child - 1 ? changed(own, rest, change) : own)),
  };
}

export function isChance({ children }: Draft): boolean {
  return Boolean(children[0]?.odds);
}

/** A chance node's children start with even odds whenever their number changes. */
export function withChildren(node: Draft, children: Draft[], isByChance = isChance(node)): Draft {
  const odds = isByChance ? `1/${children.length}` : undefined;
  return { ...node, value: node.value ?? firstLeaf(node), children: children.map((child) => ({ ...child, odds })) };
}

export function firstLeaf({ value, children: [first] }: Draft): string {
  return first ? firstLeaf(first) : (value ?? "0");
}
