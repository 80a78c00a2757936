import type { JSX } from "preact";
import { useRequest } from "../api";
import type { PlayReply } from "../api/types";
import { t } from "../i18n";
import { linkTo, setupToParams, truncateSetup } from "../router";
import { playerTitle } from "../spec";
import { ErrorNotice, Notice, ProgressBar } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { moveText } from "./sentences";
import { HUMAN, type StoredGame } from "./stored-game";

interface Props {
  storedGame: StoredGame;
  game: PlayReply;
  /** The move's place in the game, from 1. */
  ply: number;
  onClose: () => void;
}

/** Enough for the top of the search, and few enough to read. */
const NODES = 16;

/** An agent's move, searched again with an observer. */
export function Why({ storedGame, game, ply, onClose }: Props): JSX.Element {
  const played = game.history[ply - 1];
  const player = storedGame.players[(played?.seat ?? 0) - 1] ?? "";
  const [setup, agent] = [truncateSetup(game.setup, ply - 1), storedGame.searches?.[ply] ?? player];
  const isSecret = game.board.kind === "tiles" && storedGame.players.includes(HUMAN) && !storedGame.isOver;
  const { reply, failure, isLoading, retry } = useRequest(
    "explain",
    isSecret ? undefined : { ...setup, agent, nodes: NODES, no_boards: true },
  );
  const result = reply?.events.find(({ kind }) => kind === "result");
  return (
    <Dialog title={t("why-title", { move: moveText(played?.text ?? "") })} onClose={onClose}>
      <p class="faint">{playerTitle(player)}</p>
      {isSecret && <Notice>{t("why-secret")}</Notice>}
      {isLoading && <ProgressBar label={t("thinking")} />}
      <ErrorNotice failure={failure} retry={retry} />
      {reply && (
        <>
          {reply.move !== played?.move && <Notice>{t("why-differs", { move: reply.pv_text[0] ?? "" })}</Notice>}
          <p>
            <b>{result?.text}</b>
          </p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <ol class="sentences scrolls" tabIndex={0} aria-label={t("steps")}>
            {reply.events.map((step, index) => step !== result && <li key={index}>{step.text}</li>)}
          </ol>
        </>
      )}
      {!isSecret && (
        <a class="button primary" href={linkTo("lab/explore", { ...setupToParams(setup), agent })}>
          {t("why-explore")}
        </a>
      )}
    </Dialog>
  );
}
