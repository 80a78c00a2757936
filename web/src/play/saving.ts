import { ask, type Request } from "../api";
import type { GameInfo } from "../api/types";
import { download } from "../files";
import { nameIn } from "../spec";
import type { Offering } from "../ui/share";
import { canSay, say } from "../words";

/** The formats that other programs keep whole games in come first. */
const ORDER = ["pgn", "pdn", "sgf", "ggf", "json"];
const PLAIN = ["position", "transcript"];

export function recordOffering(games: GameInfo[], request: Request<"save">): Offering {
  const name = nameIn(request.game);
  const formats = games.find((game) => game.name === name)?.formats ?? [];
  const write = async (format: string): Promise<void> =>
    download(`${name}.${PLAIN.includes(format) ? "txt" : format}`, (await ask("save", { ...request, format })).text);
  return {
    title: say("save-game"),
    files: [...new Set([...ORDER.filter((format) => formats.includes(format)), ...formats])].map((format) => [
      canSay(`format-${format}`) ? say(`format-${format}`) : format.toUpperCase(),
      () => write(format),
    ]),
  };
}
