import { mdiContentCut } from "@mdi/js";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { OutlineNode } from "../../api/types";
import { t } from "../../i18n";
import { useStoredState } from "../../storage";
import { Icon, Select } from "../../ui/controls";
import { boundsOf, layOutTree, type Point } from "../explorer/layout";
import { SHAPES } from "../explorer/node";
import type { SheetProps } from "./page";

const [LEVEL, MARGIN] = [140, 56];
const ENDS = { alpha: "α", beta: "β" };

/** Each node's parent, and its number if it is a leaf. */
function relatives(outline: OutlineNode[]): { parent: number | null; leaf?: number }[] {
  const open: number[] = [];
  let leaves = 0;
  return outline.map(({ depth, value }, node) => {
    open[depth] = node;
    return { parent: open[depth - 1] ?? null, leaf: value === undefined ? undefined : ++leaves };
  });
}

/** A tree to fill in. The boxes lie over a picture that has the same values, for downloading. */
export function TreeSheet({
  outline,
  hasWindows,
  storageName,
  mistakeAt,
  onAnswer,
}: SheetProps & { outline: OutlineNode[]; hasWindows: boolean }): JSX.Element {
  const [typed, setTyped] = useStoredState<Record<string, string | undefined>>(`${storageName}.values`, {});
  const [struck, setStruck] = useStoredState<number[]>(`${storageName}.cuts`, []);
  const [move, setMove] = useStoredState<string>(`${storageName}.move`, "");
  const scroller = useRef<HTMLElement>(null);
  const family = useMemo(() => relatives(outline), [outline]);
  const points = useMemo(
    () =>
      layOutTree(
        family.map(({ parent }) => parent),
        (node) => (family[node]?.leaf ? (outline[node]?.odds ? 54 : 42) : 112),
        LEVEL,
      ),
    [family],
  );
  const { left, right, bottom } = boundsOf(points);
  const at = (node: number): Point => [(points[node]?.[0] ?? 0) - left + MARGIN + 4, (points[node]?.[1] ?? 0) + 42];
  const isCut = (node: number | null): boolean =>
    node !== null && (struck.includes(node) || isCut(family[node]?.parent ?? null));
  useEffect(() => scroller.current?.scrollTo({ left: at(0)[0] - scroller.current.clientWidth / 2 }), []);

  useEffect(() => {
    const isOpen = (key: string): boolean => !isCut(outline.findIndex(({ name }) => name === key.split(".")[0]));
    const working = Object.entries(typed).filter(([key, text]) => text?.trim() && isOpen(key));
    const cuts = family.flatMap(({ leaf }, node) => (leaf && isCut(node) ? [leaf] : []));
    const parts = [
      ...working.map((pair) => pair.join("=")),
      move && `move=${move}`,
      hasWindows && `cuts=${cuts.join(" ") || "none"}`,
    ];
    onAnswer(parts.filter(Boolean).join("; "));
  }, [typed, struck, move]);

  const nameOf = (node: number): string => outline[node]?.name ?? t("leaf-number", { number: family[node]?.leaf ?? 0 });
  const box = (
    node: number,
    key: string,
    label: string,
    kind: string,
    [across, down]: Point,
    placeholder?: string,
  ): JSX.Element => (
    <input
      key={key}
      type="text"
      class={kind}
      style={{ left: `${at(node)[0] + across}px`, top: `${at(node)[1] + down}px` }}
      aria-label={label}
      placeholder={placeholder}
      disabled={isCut(node)}
      autocomplete="off"
      autocapitalize="off"
      value={typed[key] ?? ""}
      onInput={(event) => setTyped({ ...typed, [key]: event.currentTarget.value })}
    />
  );
  const size = { width: right - left + 2 * MARGIN + 8, height: bottom + 90 };
  const moves = family
    .flatMap(({ parent }, node) => (parent === 0 ? [node] : []))
    .map((node, index): [string, string] => [outline[node]?.name ?? String(index + 1), nameOf(node)]);
  return (
    <>
      <section ref={scroller} class="card scrolls" aria-label={t("search-tree")}>
        <div class="sheet" style={{ width: `${size.width}px` }}>
          <svg
            class="tree drawing"
            {...size}
            viewBox={`0 0 ${size.width} ${size.height}`}
            aria-hidden="true"
            data-picture={t("search-tree")}
          >
            {family.map(({ parent }, node) => {
              const [[x, y], [fromX, fromY]] = [at(node), at(parent ?? node)];
              return (
                parent !== null && (
                  <path
                    key={node}
                    class={`edge ${isCut(node) ? "cut" : "plain"}`}
                    stroke-width="1.5"
                    d={`M${fromX} ${fromY}V${y - 72}H${x}V${y}`}
                  />
                )
              );
            })}
            {outline.map(({ name, value, odds, seat }, node) => {
              const role = value !== undefined ? "leaf" : seat ? (seat === 1 ? "max" : "min") : "chance";
              const isWrong = mistakeAt !== undefined && [name, String(family[node]?.leaf)].includes(mistakeAt);
              return (
                <g
                  key={node}
                  class={`node ${role} ${isCut(node) ? "cut" : ""} ${isWrong ? "wrong" : ""}`}
                  transform={`translate(${at(node)})`}
                >
                  <path
                    class="shape"
                    d={SHAPES[role]}
                    transform={role === "leaf" ? "scale(0.85 1)" : "scale(1.6 1.25)"}
                  />
                  <text class="value">{value ?? typed[name ?? ""]}</text>
                  <rect class="label-background" x="-5" y="-41" width="10" height={name || odds ? 16 : 0} />
                  <text class="edge-label" y="-33">
                    {[name, role !== "leaf" && seat && role.toUpperCase(), odds].filter(Boolean).join(" ")}
                  </text>
                  <text class="remark" y={role === "leaf" ? 27 : 38}>
                    {role === "leaf"
                      ? `(${family[node]?.leaf})`
                      : Object.entries(ENDS).map(
                          ([end, sign]) => typed[`${name}.${end}`] && `${sign}=${typed[`${name}.${end}`]} `,
                        )}
                  </text>
                </g>
              );
            })}
          </svg>
          {outline.map(({ name, value }, node) => [
            hasWindows && node > 0 && (
              <button
                key="cut"
                type="button"
                style={{ left: `${at(node)[0]}px`, top: `${at(node)[1] - (value === undefined ? 56 : 44)}px` }}
                aria-label={t("strike", { node: nameOf(node) })}
                aria-pressed={isCut(node)}
                disabled={isCut(family[node]?.parent ?? null)}
                onClick={() =>
                  setStruck(struck.includes(node) ? struck.filter((other) => other !== node) : [...struck, node])
                }
              >
                <Icon path={mdiContentCut} />
              </button>
            ),
            value === undefined && name && box(node, name, t("value-of", { node: name }), "own", [0, 0]),
            value === undefined &&
              hasWindows &&
              Object.entries(ENDS).map(([end, sign], side) =>
                box(
                  node,
                  `${name}.${end}`,
                  t("end-of", { end: sign, node: name ?? "" }),
                  "end",
                  [side * 52 - 26, 40],
                  sign,
                ),
              ),
          ])}
        </div>
      </section>
      <div class="row">
        <Select label={t("best-move")} value={move} choices={[["", "–"], ...moves]} onChange={setMove} />
      </div>
    </>
  );
}
