import { mdiHelpCircleOutline } from "@mdi/js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlayReply } from "../api/types";
import { t } from "../i18n";
import { moveText } from "../play/sentences";
import { Button, Select } from "../ui/controls";
import { WhyDialog } from "./dialog";

interface Props {
  view: PlayReply;
  /** The move that the game goes on with, which is asked about first. */
  next?: string;
  near?: number;
}

/** Asks why the best move is best, or why not any other legal move. */
export function AskWhy({ view, next, near }: Props): JSX.Element {
  const [asked, setAsked] = useState<string>();
  const { legal, legal_text, board, setup, seats } = view;
  const choices = legal.map((move, index): [string, string] => [move, moveText(legal_text[index] ?? move, board)]);
  const canAsk = typeof view.turn === "number" && legal.length > 0;
  return (
    <>
      <Button
        icon={mdiHelpCircleOutline}
        disabled={!canAsk}
        onClick={() => setAsked(next && legal.includes(next) ? next : "")}
      >
        {t("why-ask")}
      </Button>
      {asked !== undefined && canAsk && (
        <WhyDialog
          title={
            asked
              ? t("why-not-title", { move: choices.find(([move]) => move === asked)?.[1] ?? asked })
              : t("why-best-title")
          }
          {...{ setup, near }}
          seats={seats.length}
          move={asked || undefined}
          onClose={() => setAsked(undefined)}
          lead={
            <Select
              label={t("why-not")}
              value={asked}
              choices={[["", t("why-best")], ...choices]}
              onChange={setAsked}
            />
          }
        />
      )}
    </>
  );
}
