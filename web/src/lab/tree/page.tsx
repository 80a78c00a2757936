import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRequest } from "../../api";
import { t } from "../../i18n";
import { type Params, setupFromParams, updateParams } from "../../router";
import { Heading, Notes, Select } from "../../ui/controls";
import { MarkedText } from "../../ui/marked-text";
import { withoutHuman } from "../../ui/pickers";
import { Share } from "../../ui/share";
import { useDrafts } from "../drafts";
import { Explorer, searchDownloads } from "../explorer/explorer";
import { AgentPair, openedFromParams, restart } from "../explorer/page";
import { showStep, stepFromParams } from "../explorer/stepper";
import { Builder } from "./builder";
import { type Draft, draftOf, nodeAt, writeTree } from "./draft";

const EXAMPLES = {
  classic: "A[B[3,12,8],C[2,4,6],D[14,5,2]]",
  ragged: "A[B[D[5,6],E[7,4,5]],3,C[F[6,G[6,9]],7]]",
  chance: "A[B[0.9:[2,4],0.1:[7,3]],C[1/2:[6,0],1/2:[5,8]]]",
  seats: "[[[<1,2,6>,<4,2,3>],[<6,1,2>,<7,4,1>]],[[<5,1,1>,<1,5,2>],[<7,7,1>,<5,4,5>]]]",
};
const DEBOUNCE_MS = 200;
/** Past the end of any search. */
const LAST_STEP = 1e6;

export function TreePage({ params }: { params: Params }): JSX.Element {
  const text = params.tree ?? EXAMPLES.classic;
  const drafts = useDrafts("tree", text, (tree) => restart({ tree }));
  const [chosen, setPath] = useState<number[]>([]);
  const agents = withoutHuman(useRequest("agents", { game: "tree" }).latest?.agents);
  const { reply, latest, failure } = useRequest("show", { game: "tree", position: text }, DEBOUNCE_MS);
  const outline = latest?.board.kind === "tree" ? latest.board.nodes : undefined;
  // A second click may come before the engine has read what the first one wrote.
  const [built, setBuilt] = useState<{ text: string; root: Draft }>();
  const root = built?.text === text && !reply ? built.root : outline && draftOf(outline);
  const path = root && nodeAt(root, chosen) ? chosen : [];
  const mover = outline?.find(({ seat }) => seat)?.seat ?? 1;
  // A search chooses a move, so chance at the root is put under a seat that has only that one.
  const lead = latest?.turn === "chance" && outline ? ["1"] : [];
  const previous = mover === 1 ? (latest?.seats.length ?? 2) : mover - 1;
  const position =
    outline && lead.length > 0 ? writeTree({ children: [draftOf(outline)] }, previous) : latest?.position;
  const search = position !== undefined && {
    setup: { ...setupFromParams({}, "tree"), position },
    agent: params.agent ?? "",
    opened: openedFromParams(params),
  };
  // The whole search is shown after a click, so that its effect on the cuts is seen at once.
  const build = (draft: Draft, seat = mover): void => {
    const tree = writeTree(draft, seat);
    setBuilt({ text: tree, root: draft });
    drafts.change(tree);
    updateParams({ step: LAST_STEP });
  };
  // While typed text has a mistake, a click would write over it.
  const isFaulty = Boolean(failure) && built?.text !== text;
  const seats = latest?.seats.map((name, seat): [number, string] => [seat + 1, name]) ?? [];
  return (
    <>
      <span class="sr-only">
        <Heading>{t("room-tree")}</Heading>
      </span>
      <div class="row controls typed">
        <MarkedText
          isTrimmed
          label={t("tree-text")}
          text={text}
          rows={Math.min(text.split("\n").length, 6)}
          failure={failure}
          onChange={(tree) => drafts.change(tree, true)}
        />
        <Select
          label={t("examples")}
          value=""
          choices={[
            ["", "–"],
            ...Object.entries(EXAMPLES).map(([name, tree]): [string, string] => [tree, t(`example-${name}`)]),
          ]}
          onChange={(tree) => {
            if (!tree) return;
            drafts.replace(tree);
            updateParams({ agent: undefined, versus: undefined });
          }}
        />
        {drafts.controls}
        {root && <Select label={t("root")} value={mover} choices={seats} onChange={(seat) => build(root, seat)} />}
      </div>
      <div class="row controls">
        <AgentPair agents={agents} params={params} blank={t("algorithm-suited")} />
      </div>
      {/* It is above all that changes its height with the tree, so that its buttons stay where they are. */}
      {root && <Builder root={root} path={path} disabled={isFaulty} onPath={setPath} onChange={build} />}
      <Notes notes={[...(reply?.notes ?? []), ...lead.map(() => t("chance-root"))]} />
      {search && (
        <Explorer
          search={search}
          isStale={Boolean(failure)}
          versus={params.versus}
          step={stepFromParams(params)}
          onStep={showStep}
          onOpened={(opened) => updateParams({ open: opened.join(" ") || undefined, step: undefined })}
          selected={search.opened.length === 0 ? [...lead, ...path.map(String)] : undefined}
          onSelect={(moves) => setPath(moves.slice(lead.length).map(Number))}
        />
      )}
      <div class="row">
        <Share name="tree" downloads={search && reply ? [searchDownloads(search)] : []} />
      </div>
    </>
  );
}
