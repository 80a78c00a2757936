// The study on the board. The engine makes every change, and the browser stores each result.
// One that a link gives is stored when it is first changed.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { callApi, type Request, toFailure } from "../api";
import { randomName } from "../api/session";
import type { AskedEdit, Failure, StudyReply } from "../api/types";
import { endingFromParams, endingFromResult, endingToParams } from "../play/ending";
import {
  navigate,
  type ParamChanges,
  type Params,
  parseWholeNumber,
  setupFromParams,
  setupToParams,
  updateParams,
} from "../router";
import { watchStored } from "../storage";
import { isKnown, loadAnalysis, saveAnalysis, storageName } from "./stored";
import { type Path, previous, Tree } from "./tree";

export interface StudyController {
  reply?: StudyReply;
  tree: Tree;
  at: Path;
  /** The link names a study that this browser does not have, so only its main line is shown. */
  isMissing: boolean;
  /** Counts the times that it was replaced from outside, as by an undo. */
  revision: number;
  isKept: boolean;
  failure?: Failure;
  retry: () => void;
  goTo: (at: Path) => void;
  /** Resolves to whether the change was made. */
  edit: (edit: AskedEdit) => Promise<boolean>;
  /** Replaces this position's comment. It is called for each letter, and one undo takes them all back. */
  comment: (text: string) => void;
  undo?: () => void;
}

/** For a browser that stores nothing, the study that is being opened. */
let unstored: { id: string; reply: StudyReply } | undefined;

export function resultOf({ tags }: StudyReply): string | undefined {
  return tags.find(([name, value]) => name === "Result" && isKnown(value))?.[1];
}

/** All that a link can hold: the main line, the players and the result. */
export function studyToParams(reply: StudyReply): ParamChanges {
  const [players, result] = [reply.names.some(isKnown) ? reply.names : reply.players, resultOf(reply)];
  return { ...setupToParams(reply.setup), ...endingToParams(players, endingFromResult(result), result) };
}

export function openStudy(reply: StudyReply, more: ParamChanges): void {
  const id = randomName();
  saveAnalysis(id, reply);
  unstored = { id, reply };
  navigate("analyse", { ...studyToParams(reply), study: id, ...more });
}

export function requestFor({ setup: { game, seat }, study }: StudyReply): Request<"study"> {
  return { game, seat, study };
}

async function load(params: Params, game: string): Promise<StudyReply> {
  const stored = loadAnalysis(params.study);
  if (stored) return callApi("study", { game: stored.game, seat: stored.seat, study: stored.study });
  if (unstored && unstored.id === params.study) return unstored.reply;
  const main = await callApi("study", { ...setupFromParams(params, game), ...endingFromParams(params) });
  const [ply, fork] = [parseWholeNumber(params.ply), parseWholeNumber(params.fork) ?? 0];
  const at = [Math.min(fork, main.setup.moves.length)];
  const reply = params.line ? await callApi("study", { ...requestFor(main), at, edit: { move: params.line } }) : main;
  let path = reply.at;
  for (let plies = new Tree(reply.lines).movesTo(path).length; plies > (ply ?? plies); plies--) path = previous(path);
  return { ...reply, at: path };
}

/** `game` is for a link that names none, and is missing until it is known. */
export function useStudy(params: Params, game: string | undefined): StudyController {
  const [, redraw] = useState({});
  const state = useRef<{
    id?: string;
    reply?: StudyReply;
    earlier: StudyReply[];
    revision: number;
    isKept: boolean;
    isMissing?: boolean;
    isLeft?: boolean;
    failure?: Failure;
    /** The work that is still to be done, in order. */
    waiting: (() => Promise<void>)[];
    queue: Promise<unknown>;
    /** The comment that is being typed, until any other change. */
    typing?: { place: string; text: string; isUndoable?: boolean };
  }>({ earlier: [], waiting: [], revision: 0, isKept: true, queue: Promise.resolve() }).current;

  /**
   * In turn, since each change starts from the result of the last. What fails for lack of the engine
   * waits, and is tried again before any later change. What is refused is dropped.
   */
  const enqueue = (...more: (() => Promise<void>)[]): Promise<boolean> => {
    const run = async (): Promise<boolean> => {
      state.waiting.push(...more);
      try {
        for (let [work] = state.waiting; work; [work] = state.waiting) {
          await work();
          state.waiting.shift();
        }
        state.failure = undefined;
      } catch (error) {
        state.failure = toFailure(error);
        if (state.failure.kind === "input") state.waiting.shift();
      }
      redraw({});
      return !state.failure;
    };
    const done = state.queue.then(run);
    state.queue = done;
    return done;
  };
  const goTo = (at: Path): void => {
    if (state.failure?.kind === "input") state.failure = undefined;
    if (!state.isLeft) updateParams({ at: at.join(".") });
  };
  const keep = (reply: StudyReply): void => {
    const [before, after] = [state.reply, reply].map((own) => `${own?.setup.game} ${own?.setup.moves}`);
    state.id ??= randomName();
    [state.reply, state.isKept] = [reply, saveAnalysis(state.id, reply)];
    if (state.isLeft) return;
    const review = before === after ? {} : { review: undefined };
    const outdated = { fork: undefined, line: undefined, ply: undefined, ...review };
    updateParams({ ...studyToParams(reply), ...outdated, study: state.id });
  };
  const reload = (from: Params): void => {
    if (game === undefined) return;
    enqueue(async () => {
      state.reply = await load(from, game);
      const isStored = Boolean(loadAnalysis(from.study));
      state.id = isStored ? from.study : undefined;
      state.isKept = isStored || !unstored || unstored.id !== from.study;
      state.isMissing = Boolean(from.study) && !isStored && state.isKept;
      state.revision++;
    });
  };
  useEffect(() => reload(params), [game !== undefined]);
  // What another tab has changed is taken over, so that neither writes over the other.
  useEffect(() => {
    const { id } = state;
    return id ? watchStored(storageName(id), () => loadAnalysis(id) && reload({ study: id })) : undefined;
  }, [state.id]);
  useEffect(() => () => void Object.assign(state, { isLeft: true }), []);

  const { reply } = state;
  const tree = useMemo(() => new Tree(reply?.lines ?? []), [reply?.lines]);
  const wanted = params.at?.split(".").map((part) => parseWholeNumber(part) ?? Infinity);
  const at = [wanted, reply?.at].find((path) => path && tree.has(path)) ?? tree.end();

  /** Resolves to the study before the change, if it changed anything. */
  const apply = async (change: AskedEdit): Promise<StudyReply | undefined> => {
    const before = state.reply;
    if (!before) return undefined;
    const next = await callApi("study", { ...requestFor(before), at, edit: change });
    const isChanged = next.study.record !== before.study.record;
    if (isChanged) keep(next);
    if (typeof change === "string" || "move" in change) goTo(next.at);
    return isChanged ? { ...before, at } : undefined;
  };
  const edit = (change: AskedEdit): Promise<boolean> => {
    state.typing = undefined;
    return enqueue(async () => {
      const before = await apply(change);
      if (before) state.earlier.push(before);
    });
  };
  const comment = (text: string): void => {
    const typing = state.typing?.place === `${at}` ? state.typing : { place: `${at}`, text };
    state.typing = Object.assign(typing, { text });
    enqueue(async () => {
      const before = typing.text === text && (await apply({ comment: text }));
      if (before && !typing.isUndoable) state.earlier.push(before);
      typing.isUndoable ||= Boolean(before);
    });
  };
  const undo = (): void =>
    void enqueue(async () => {
      state.typing = undefined;
      const last = state.earlier.pop();
      if (!last) return;
      keep(last);
      goTo(last.at);
      state.revision++;
    });
  return {
    reply,
    tree,
    at,
    revision: state.revision,
    isKept: state.isKept,
    isMissing: Boolean(state.isMissing) && !state.id,
    failure: state.failure,
    retry: () => enqueue(),
    goTo,
    edit,
    comment,
    undo: state.earlier.length > 0 ? undo : undefined,
  };
}
