import { mdiFlagOutline, mdiHandshakeOutline, mdiLightbulbOutline, mdiUndo } from "@mdi/js";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { toFailure } from "../api";
import type { GameInfo, PlayReply } from "../api/types";
import { hasEngine, isClassical } from "../game-properties";
import { t } from "../i18n";
import { Button } from "../ui/controls";
import { Confirm } from "../ui/dialog";
import { useHotkeys } from "../ui/hotkeys";
import { acceptsDraw, type GameController } from "./controller";
import { HUMAN } from "./stored-game";

interface Props {
  info: GameInfo;
  controller: GameController;
  view: PlayReply;
  /** The seat of the person who is at the screen. */
  own: number;
  onHint?: () => void;
  onMessage: (message: string) => void;
}

/** What a person can do in a game besides move. */
export function Actions({ info, controller, view, own, onHint, onMessage }: Props): JSX.Element {
  const { storedGame, step, end } = controller;
  const [asking, setAsking] = useState<"resign" | "draw">();
  const latest = useRef(view);
  latest.current = view;
  const isOver = view.phase === "over" || Boolean(storedGame.ending);
  const canUndo = !storedGame.ending && view.history.slice(storedGame.given).some(({ phase }) => phase === "person");
  const other = 3 - own;
  useHotkeys({ u: canUndo ? () => step("undo") : undefined, h: onHint });

  const offer = async (): Promise<void> => {
    if (storedGame.players[other - 1] === HUMAN) return setAsking("draw");
    try {
      const isTaken = await acceptsDraw(view, other);
      // A move since then has turned the offer down.
      if (isTaken && latest.current === view) end("agreed");
      else onMessage(t("draw-declined"));
    } catch (error) {
      onMessage(toFailure(error).message);
    }
  };
  const close = (): void => setAsking(undefined);
  return (
    <div class="row even actions">
      <Button icon={mdiUndo} disabled={!canUndo} onClick={() => step("undo")}>
        {t("undo")}
      </Button>
      <Button icon={mdiLightbulbOutline} disabled={!onHint} onClick={() => onHint?.()}>
        {t("hint")}
      </Button>
      {isClassical(info, view.seats) && hasEngine(info) && (
        <Button icon={mdiHandshakeOutline} disabled={isOver || view.phase !== "person"} onClick={offer}>
          {t("draw-offer")}
        </Button>
      )}
      <Button icon={mdiFlagOutline} disabled={isOver} onClick={() => setAsking("resign")}>
        {t("resign")}
      </Button>
      {asking === "resign" && !isOver && (
        <Confirm
          title={t("resign-title")}
          detail={t("resign-detail", { seat: view.seats[own - 1] ?? "" })}
          yes={t("resign")}
          onYes={() => end({ resigned: own })}
          onClose={close}
        />
      )}
      {asking === "draw" && !isOver && (
        <Confirm
          title={t("draw-title")}
          detail={t("draw-detail", { seat: view.seats[other - 1] ?? "" })}
          yes={t("draw-accept")}
          onYes={() => end("agreed")}
          onClose={close}
        />
      )}
    </div>
  );
}
