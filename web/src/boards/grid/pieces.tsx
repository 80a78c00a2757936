import { mdiCrown } from "@mdi/js";
import type { JSX } from "preact";
import type { Look } from "../../api/types";
import { t } from "../../i18n";
import { Chessman } from "./chessmen";

/** A piece, drawn round the origin. The two sides differ in more than their hue. */
export function Piece({ look, seat, symbol }: { look: Look; seat: number; symbol: string }): JSX.Element {
  const shade = seat === 1 ? "black" : "white";
  switch (look) {
    case "marks":
      return seat === 1 ? <path class="cross" d="M-25-25 25 25M25-25-25 25" /> : <circle class="nought" r="28" />;
    case "counters":
      return (
        <g class={`counter counter-${seat}`}>
          <circle r="41" />
          {seat === 1 ? <path class="emblem" d="M-13-13 13 13M13-13-13 13" /> : <circle class="emblem" r="17" />}
        </g>
      );
    case "chessmen":
      return <Chessman letter={symbol.toLowerCase()} isWhite={seat === 1} />;
    case "checkers":
    case "points":
      return (
        <g class={`disc ${shade}`}>
          <circle r="39" cy="5" />
          <circle r="39" />
          <circle class="ring" r="29" />
          {symbol !== symbol.toLowerCase() && (
            <path class="crown" d={mdiCrown} transform="scale(2) translate(-12 -12.5)" />
          )}
        </g>
      );
    default:
      return (
        <g class={`disc ${shade}`}>
          <circle r={look === "stones" ? 47 : 41} />
          <path class="shine" d="M-27-10A29 29 0 0 1-10-27" />
        </g>
      );
  }
}

/** For a screen reader. */
export function pieceName(look: Look, seatName: string, symbol: string): string {
  if (look === "chessmen") return t("piece", { side: seatName, kind: t(`chessman-${symbol.toLowerCase()}`) });
  const isKing = (look === "checkers" || look === "points") && symbol !== symbol.toLowerCase();
  return isKing ? t("piece", { side: seatName, kind: t("chessman-k") }) : seatName;
}
