import type { JSX } from "preact";
import { useRequest } from "../api";
import type { GameInfo, PlayReply } from "../api/types";
import { showsTiles } from "../boards/queries";
import { t } from "../i18n";
import { linkTo, setupToParams, truncateSetup } from "../router";
import { playerTitle } from "../spec";
import { ErrorNotice, Notes, Notice, ProgressBar } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { moveText } from "./sentences";
import { HUMAN, type StoredGame } from "./stored-game";

interface Props {
  info: GameInfo;
  storedGame: StoredGame;
  game: PlayReply;
  /** The move's place in the game, from 1. */
  ply: number;
  onClose: () => void;
}

/** Enough for the top of the search, and few enough to read. */
const NODES = 16;

/** An agent's move, searched again with an observer. That search may prefer another, so it is told the move. */
export function Why({ info, storedGame, game, ply, onClose }: Props): JSX.Element {
  const played = game.history[ply - 1];
  const move = played?.move;
  const player = storedGame.players[(played?.seat ?? 0) - 1] ?? "";
  const [setup, agent] = [truncateSetup(game.setup, ply - 1), storedGame.searches?.[ply] ?? player];
  const isSecret = info.hidden_information && storedGame.players.includes(HUMAN) && !storedGame.isOver;
  const { reply, failure, isLoading, retry } = useRequest(
    "explain",
    isSecret ? undefined : { ...setup, agent, move, nodes: NODES, no_boards: true },
  );
  const result = reply?.events.find(({ kind }) => kind === "result");
  // What the `played` step says is in the notes too.
  const steps = reply?.events.filter((step) => step !== result && step.kind !== "played") ?? [];
  return (
    <Dialog title={t("why-title", { move: moveText(played?.text ?? "", game.board) })} onClose={onClose}>
      <p class="faint">{playerTitle(player)}</p>
      {isSecret && <Notice>{t(showsTiles(game.board) ? "why-secret" : "why-hidden")}</Notice>}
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
      {!isSecret && (
        <a class="button primary" href={linkTo("lab/explore", { ...setupToParams(setup), agent, move })}>
          {t("why-explore")}
        </a>
      )}
    </Dialog>
  );
}
