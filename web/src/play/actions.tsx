import { mdiFlagOutline, mdiHandshakeOutline, mdiLightbulbOutline, mdiUndo } from "@mdi/js";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { failureOf } from "../api";
import type { PlayReply } from "../api/types";
import { Button } from "../ui/controls";
import { Confirm } from "../ui/dialog";
import { useKeys } from "../ui/keys";
import { say } from "../words";
import { type Referee, takesDraw } from "./referee";
import { PERSON } from "./session";

interface Props {
  referee: Referee;
  view: PlayReply;
  /** The seat of the person who is at the screen. */
  own: number;
  onHint?: () => void;
  onNews: (news: string) => void;
}

/** What a person can do in a game besides move. */
export function Actions({ referee, view, own, onHint, onNews }: Props): JSX.Element {
  const { session, step, end } = referee;
  const [asking, setAsking] = useState<"resign" | "draw">();
  const latest = useRef(view);
  latest.current = view;
  const isOver = view.phase === "over" || Boolean(session.ending);
  const canUndo = !session.ending && view.history.slice(session.given).some(({ phase }) => phase === "person");
  const other = 3 - own;
  useKeys({ u: canUndo ? () => step("undo") : undefined, h: onHint });

  const offer = async (): Promise<void> => {
    if (session.players[other - 1] === PERSON) return setAsking("draw");
    try {
      const isTaken = await takesDraw(view, other);
      // A move since then has turned the offer down.
      if (isTaken && latest.current === view) end("agreed");
      else onNews(say("draw-declined"));
    } catch (error) {
      onNews(failureOf(error).message);
    }
  };
  const close = (): void => setAsking(undefined);
  return (
    <div class="row even actions">
      <Button icon={mdiUndo} disabled={!canUndo} onClick={() => step("undo")}>
        {say("undo")}
      </Button>
      <Button icon={mdiLightbulbOutline} disabled={!onHint} onClick={() => onHint?.()}>
        {say("hint")}
      </Button>
      {view.board.kind === "grid" && (
        <Button icon={mdiHandshakeOutline} disabled={isOver || view.phase !== "person"} onClick={offer}>
          {say("draw-offer")}
        </Button>
      )}
      <Button icon={mdiFlagOutline} disabled={isOver} onClick={() => setAsking("resign")}>
        {say("resign")}
      </Button>
      {asking === "resign" && !isOver && (
        <Confirm
          title={say("resign-title")}
          detail={say("resign-detail", { seat: view.seats[own - 1] ?? "" })}
          yes={say("resign")}
          onYes={() => end({ resigned: own })}
          onClose={close}
        />
      )}
      {asking === "draw" && !isOver && (
        <Confirm
          title={say("draw-title")}
          detail={say("draw-detail", { seat: view.seats[other - 1] ?? "" })}
          yes={say("draw-accept")}
          onYes={() => end("agreed")}
          onClose={close}
        />
      )}
    </div>
  );
}
