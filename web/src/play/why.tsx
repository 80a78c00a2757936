import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRequest } from "../api";
import type { GameInfo, PlayReply, Setup } from "../api/types";
import { showsTiles } from "../boards/queries";
import { t } from "../i18n";
import { linkTo, setupToParams, truncateSetup } from "../router";
import { playerTitle, STRENGTH_OPTIONS, specName, specOptions, withOption } from "../spec";
import { ErrorNotice, Notes, Notice, ProgressBar } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { QUICK_JUDGE, WhyDialog } from "../why/dialog";
import { moveText } from "./sentences";
import { HUMAN, type StoredGame } from "./stored-game";

/** Enough for the top of the search, and few enough to read. */
const NODES = 16;

/** The agent's search, run again with an observer. That search may prefer another move, so it is told this one. */
function SearchLog({ setup, agent, move }: { setup: Setup; agent: string; move?: string }): JSX.Element {
  const { reply, failure, isLoading, retry } = useRequest("explain", {
    ...setup,
    agent,
    move,
    nodes: NODES,
    no_boards: true,
  });
  const result = reply?.events.find(({ kind }) => kind === "result");
  // What the `played` step says is in the notes too.
  const steps = reply?.events.filter((step) => step !== result && step.kind !== "played") ?? [];
  return (
    <div class="stack search-log">
      {isLoading && <ProgressBar label={t("thinking")} />}
      <ErrorNotice failure={failure} retry={retry} />
      {reply && (
        <>
          <Notes notes={reply.notes} />
          <p>
            <b>{result?.text}</b>
          </p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <ol class="sentences scrolls" tabIndex={0} aria-label={t("steps")}>
            {steps.map((step, index) => (
              <li key={index}>{step.text}</li>
            ))}
          </ol>
        </>
      )}
    </div>
  );
}

interface Props {
  info: GameInfo;
  storedGame: StoredGame;
  game: PlayReply;
  /** The move's place in the game, from 1. */
  ply: number;
  near: number;
  session: string;
  onClose: () => void;
}

/** The reasons for an agent's move, with its search one click further. */
export function WhyPlayed({ info, storedGame, game, ply, near, session, onClose }: Props): JSX.Element {
  const [showsLog, setShowsLog] = useState(false);
  const played = game.history[ply - 1];
  const move = played?.move;
  const player = storedGame.players[(played?.seat ?? 0) - 1] ?? "";
  const [setup, agent] = [truncateSetup(game.setup, ply - 1), storedGame.searches?.[ply] ?? player];
  const title = t("why-title", { move: moveText(played?.text ?? "", game.board) });
  if (info.hidden_information && storedGame.players.includes(HUMAN) && !storedGame.isOver) {
    return (
      <Dialog title={title} onClose={onClose}>
        <Notice>{t(showsTiles(game.board) ? "why-secret" : "why-hidden")}</Notice>
      </Dialog>
    );
  }
  const options = specName(player) === "engine" ? specOptions(player) : {};
  return (
    <WhyDialog
      {...{ title, setup, near, move, session, onClose }}
      seats={game.seats.length}
      agent={STRENGTH_OPTIONS.reduce((judge, name) => withOption(judge, name, options[name] ?? ""), QUICK_JUDGE)}
    >
      <details onToggle={(event) => setShowsLog(event.currentTarget.open)}>
        <summary>{t("why-log", { player: playerTitle(player) })}</summary>
        {showsLog && <SearchLog setup={setup} agent={agent} move={move} />}
      </details>
      <a class="button" href={linkTo("lab/explore", { ...setupToParams(setup), agent, move })}>
        {t("why-explore")}
      </a>
    </WhyDialog>
  );
}
