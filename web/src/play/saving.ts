import { callApi, type Request } from "../api";
import type { GameInfo } from "../api/types";
import { download } from "../files";
import { hasMessage, t } from "../i18n";
import type { DownloadGroup } from "../ui/share";

/** The formats that other programs keep whole games in come first. */
const ORDER = ["pgn", "pdn", "sgf", "ggf", "json"];
const PLAIN = ["position", "transcript"];

/** A file in each format, whose text `write` gives. */
export function formatDownloads(
  title: string,
  name: string,
  formats: string[],
  write: (format: string) => Promise<string>,
): DownloadGroup {
  return {
    title,
    files: [...new Set([...ORDER.filter((format) => formats.includes(format)), ...formats])].map((format) => [
      hasMessage(`format-${format}`) ? t(`format-${format}`) : format.toUpperCase(),
      async () => download(`${name}.${PLAIN.includes(format) ? "txt" : format}`, await write(format)),
    ]),
  };
}

export function recordDownloads({ name, formats }: GameInfo, request: Request<"save">): DownloadGroup {
  const write = async (format: string): Promise<string> => (await callApi("save", { ...request, format })).text;
  return formatDownloads(t("save-game"), name, formats, write);
}
