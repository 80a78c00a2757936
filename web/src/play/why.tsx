import type { JSX } from "preact";
import { useAnswer } from "../api";
import type { PlayReply } from "../api/types";
import { linkTo, setupKeys, upTo } from "../link";
import { playerTitle } from "../spec";
import { Meter, Notice, Problem } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { say } from "../words";
import { PERSON, type Session } from "./session";
import { moveText } from "./words";

interface Props {
  session: Session;
  game: PlayReply;
  /** The move's place in the game, from 1. */
  ply: number;
  onClose: () => void;
}

/** Enough for the top of the search, and few enough to read. */
const NODES = 16;

/** An agent's move, chosen again with someone watching. */
export function Why({ session, game, ply, onClose }: Props): JSX.Element {
  const played = game.history[ply - 1];
  const player = session.players[(played?.seat ?? 0) - 1] ?? "";
  const [setup, agent] = [upTo(game.setup, ply - 1), session.searches?.[ply] ?? player];
  const isSecret = game.board.kind === "tiles" && session.players.includes(PERSON) && !session.isOver;
  const { reply, failure, isBusy, retry } = useAnswer(
    "explain",
    isSecret ? undefined : { ...setup, agent, nodes: NODES, no_boards: true },
  );
  const result = reply?.events.find(({ kind }) => kind === "result");
  return (
    <Dialog title={say("why-title", { move: moveText(played?.text ?? "") })} onClose={onClose}>
      <p class="faint">{playerTitle(player)}</p>
      {isSecret && <Notice>{say("why-secret")}</Notice>}
      {isBusy && <Meter label={say("thinking")} />}
      <Problem failure={failure} retry={retry} />
      {reply && (
        <>
          {reply.move !== played?.move && <Notice>{say("why-differs", { move: reply.pv_text[0] ?? "" })}</Notice>}
          <p>
            <b>{result?.text}</b>
          </p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <ol class="sentences scrolls" tabIndex={0} aria-label={say("steps")}>
            {reply.events.map((step, index) => step !== result && <li key={index}>{step.text}</li>)}
          </ol>
        </>
      )}
      {!isSecret && (
        <a class="button primary" href={linkTo("lab/explore", { ...setupKeys(setup), agent })}>
          {say("why-explore")}
        </a>
      )}
    </Dialog>
  );
}
