import type { JSX } from "preact";
import { callApi } from "../api";
import type { GameInfo, StudyReply } from "../api/types";
import { downloadReply } from "../files";
import { t } from "../i18n";
import { formatDownloads } from "../play/saving";
import { linkTo } from "../router";
import { Share } from "../ui/share";
import { requestFor, type StudyController, studyToParams } from "./study";

/** The formats that have room for comments and variations. */
const ANNOTATED = ["pgn", "pdn", "sgf", "json"];

interface Props {
  info: GameInfo;
  study: StudyController;
  record: StudyReply;
  /** A review, as a saved game. */
  review?: string;
  /** The agent that made it. */
  judge: string;
}

export function StudyShare({ info, study: { tree, at }, record, review, judge }: Props): JSX.Element {
  const write = async (format: string, merge?: string): Promise<string> =>
    (await callApi("study", { ...requestFor(record), format, edit: merge ? { merge } : undefined })).text ?? "";
  const downloads = [formatDownloads(t("save-game"), info.name, info.formats, write)];
  const annotated = ANNOTATED.filter((format) => info.formats.includes(format));
  const saveReport = async (): Promise<void> =>
    downloadReply(
      "review.docx",
      (await callApi("review", { ...record.setup, agent: judge, formats: ["docx"] })).files?.docx,
    );
  if (review) {
    const { title, files } = formatDownloads(t("save-review"), "review", annotated, (format) => write(format, review));
    downloads.push({ title, files: [...files, ["DOCX", saveReport]] });
  }
  const [ply = 0] = at;
  const place = at.length > 1 ? { fork: ply, line: tree.movesTo(at).slice(ply).join(" ") } : { ply };
  const link = linkTo("analyse", { ...studyToParams(record), ...place });
  return <Share name={info.name} link={link} linkNote={t("link-main-line")} downloads={downloads} />;
}
