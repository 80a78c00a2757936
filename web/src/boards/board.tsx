import type { JSX } from "preact";
import type { Board } from "../api/types";
import { GridBoard } from "./grid/board";
import { LineArrows } from "./grid/overlays";
import { cellToPoint, GridPicture, gridViewBox } from "./grid/picture";
import { LabelsBoard, LabelsPicture, labelsViewBox } from "./labels";
import { PictureBoard, PictureDrawing, pictureViewBox } from "./picture";
import { PilesBoard, PilesPicture, pilesViewBox } from "./piles";
import { PitsBoard, PitsPicture, pitsViewBox } from "./pits";
import type { BoardProps } from "./props";
import { RaceBoard, RacePicture, raceViewBox } from "./race";
import { TilesBoard } from "./tiles/board";
import { Chain } from "./tiles/chain";

/** A board to play on. It draws what the engine describes, and offers only the moves listed there. */
export function BoardView({ board, before, ...rest }: BoardProps<Board>): JSX.Element | null {
  switch (board.kind) {
    case "grid":
      return <GridBoard {...rest} board={board} before={before?.kind === "grid" ? before : undefined} />;
    case "race":
      return <RaceBoard {...rest} board={board} before={before?.kind === "race" ? before : undefined} />;
    case "tiles":
      return <TilesBoard {...rest} board={board} before={before?.kind === "tiles" ? before : undefined} />;
    case "pits":
      return <PitsBoard {...rest} board={board} before={before?.kind === "pits" ? before : undefined} />;
    case "piles":
      return <PilesBoard {...rest} board={board} before={before?.kind === "piles" ? before : undefined} />;
    case "picture":
      return <PictureBoard {...rest} board={board} before={before?.kind === "picture" ? before : undefined} />;
    case "labels":
      return <LabelsBoard board={board} />;
    default:
      return null;
  }
}

/** A board that is only looked at, in a square of this size. */
export function Thumbnail({
  board,
  size,
  lit,
  arrows,
}: Pick<BoardProps<Board>, "board" | "lit" | "arrows"> & { size: number }): JSX.Element | null {
  const frame = { width: size, height: size, class: "drawing", "aria-hidden": true };
  switch (board.kind) {
    case "grid":
      return (
        <svg {...frame} viewBox={gridViewBox(board, false)} aria-hidden="true">
          <GridPicture grid={board} lit={lit} />
          <LineArrows arrows={arrows} toPoint={cellToPoint(board, false)} />
        </svg>
      );
    case "race":
      return (
        <svg {...frame} viewBox={raceViewBox(board)} aria-hidden="true">
          <RacePicture race={board} />
        </svg>
      );
    case "tiles":
      return (
        <svg {...frame} viewBox="0 0 1000 1000" aria-hidden="true">
          <rect class="felt" width="1000" height="1000" rx="40" />
          <Chain chain={board.chain} frame={{ x: 40, y: 40, width: 920, height: 920 }} least={4} />
        </svg>
      );
    case "pits":
      return (
        <svg {...frame} viewBox={pitsViewBox(board)} aria-hidden="true">
          <PitsPicture pits={board} lit={lit} />
        </svg>
      );
    case "piles":
      return (
        <svg {...frame} viewBox={pilesViewBox(board)} aria-hidden="true">
          <PilesPicture piles={board} />
        </svg>
      );
    case "picture":
      return (
        <svg {...frame} viewBox={pictureViewBox(board)} aria-hidden="true">
          <PictureDrawing picture={board} lit={lit} />
        </svg>
      );
    case "labels":
      return (
        <svg {...frame} viewBox={labelsViewBox(board)} aria-hidden="true">
          <LabelsPicture board={board} />
        </svg>
      );
    default:
      return null;
  }
}
