import { callApi, type Request } from "../api";
import type { GameInfo } from "../api/types";
import { download } from "../files";
import { hasMessage, t } from "../i18n";
import type { DownloadGroup } from "../ui/share";

/** The formats that other programs keep whole games in come first. */
const ORDER = ["pgn", "pdn", "sgf", "ggf", "json"];
const PLAIN = ["position", "transcript"];

export function recordDownloads({ name, formats }: GameInfo, request: Request<"save">): DownloadGroup {
  const write = async (format: string): Promise<void> =>
    download(
      `${name}.${PLAIN.includes(format) ? "txt" : format}`,
      (await callApi("save", { ...request, format })).text,
    );
  return {
    title: t("save-game"),
    files: [...new Set([...ORDER.filter((format) => formats.includes(format)), ...formats])].map((format) => [
      hasMessage(`format-${format}`) ? t(`format-${format}`) : format.toUpperCase(),
      () => write(format),
    ]),
  };
}
