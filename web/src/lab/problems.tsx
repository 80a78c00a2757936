// The problems for one, such as the knapsack, each solved by every method that suits it.

import type { JSX } from "preact";
import { useRequest } from "../api";
import type { PuzzleInfo } from "../api/types";
import { formatNumber, formatValue, t } from "../i18n";
import { type Params, parseWholeNumber, setupFromParams } from "../router";
import { specName, titleOf } from "../spec";
import { DataTable, ErrorNotice, Heading, Select } from "../ui/controls";
import { Options } from "../ui/pickers";
import { Share } from "../ui/share";
import { Explorer, type Search, searchDownloads } from "./explorer/explorer";
import { AgentPair, NodesKept, openedFromParams, restart } from "./explorer/page";
import { showStep, stepFromParams } from "./explorer/stepper";

function Comparison({ spec, puzzle: { agents } }: { spec: string; puzzle: PuzzleInfo }): JSX.Element | null {
  const { reply } = useRequest("compare", agents.length > 1 ? { game: spec, agents } : undefined, 200);
  if (!reply) return null;
  return (
    <section class="card stack results">
      <DataTable
        label={t("problem-methods")}
        headings={["algorithm", "column-solution", "column-value", "column-visited"].map((id) => t(id))}
        rows={reply.rows.map(({ agent, text, error, value, nodes }) => [
          titleOf(agent),
          error ?? text,
          formatValue(value),
          nodes === null ? "" : formatNumber(nodes),
        ])}
      />
    </section>
  );
}

export function ProblemsPage({ params }: { params: Params }): JSX.Element {
  const { latest, failure, retry } = useRequest("games", {});
  const puzzles = latest?.puzzles ?? [];
  const spec = params.game ?? "knapsack";
  const puzzle = puzzles.find(({ name, aliases }) => [name, ...aliases].includes(specName(spec)));
  const agents = useRequest("agents", { game: specName(spec) }).reply?.agents ?? [];
  const agent = params.agent ?? puzzle?.agents.at(-1) ?? "";
  const search: Search = {
    setup: setupFromParams({}, spec),
    agent,
    nodes: parseWholeNumber(params.nodes),
    opened: openedFromParams(params),
  };
  return (
    <>
      <span class="sr-only">
        <Heading>{t("room-problems")}</Heading>
      </span>
      <div class="row controls">
        <Select
          label={t("problem")}
          hint={puzzle?.about}
          value={puzzle?.name ?? specName(spec)}
          choices={puzzles.map(({ name, title }) => [name, title])}
          onChange={(game) => restart({ game, agent: undefined, versus: undefined })}
        />
        <Options options={puzzle?.options ?? []} spec={spec} onChange={(game) => restart({ game })} />
        <AgentPair agents={agents} params={{ ...params, agent }} />
        <NodesKept value={search.nodes} onChange={(nodes) => restart({ nodes })} />
      </div>
      <ErrorNotice failure={failure} retry={retry} />
      {latest && (
        <Explorer
          isPuzzle
          search={search}
          versus={params.versus}
          step={stepFromParams(params)}
          onStep={showStep}
          onOpened={(opened) => restart({ open: opened.join(" ") || undefined })}
        />
      )}
      {puzzle && <Comparison spec={spec} puzzle={puzzle} />}
      <div class="row">
        <Share name={specName(spec)} downloads={[searchDownloads(search)]} />
      </div>
    </>
  );
}
