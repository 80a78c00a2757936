import { mdiDownload, mdiLinkVariant } from "@mdi/js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { toFailure } from "../api";
import type { Failure } from "../api/types";
import { downloadPicture } from "../files";
import { t } from "../i18n";
import { currentUrl } from "../router";
import { Button, ErrorNotice, Notice } from "./controls";
import { Dialog } from "./dialog";

/** Files of one kind, each with its label and a function that downloads it. */
export interface DownloadGroup {
  title: string;
  files: [string, () => Promise<void> | void][];
}

interface Props {
  /** The first part of the files' names. */
  name: string;
  /** A link other than the page's own. */
  link?: string;
  /** What the link leaves out. */
  linkNote?: string;
  downloads?: DownloadGroup[];
}

/** The link to a view, and its downloads. The pictures are those with `data-picture`. */
export function Share({ name, link, linkNote, downloads = [] }: Props): JSX.Element {
  const [shown, show] = useState<"link" | "files">();
  const close = (): void => show(undefined);
  return (
    <>
      <Button icon={mdiLinkVariant} onClick={() => show("link")}>
        {t("link")}
      </Button>
      <Button icon={mdiDownload} onClick={() => show("files")}>
        {t("download")}
      </Button>
      {shown === "link" && (
        <Link address={link ? new URL(link, location.href).href : currentUrl()} note={linkNote} onClose={close} />
      )}
      {shown === "files" && <Files downloads={[...downloads, ...pictures(name)]} onClose={close} />}
    </>
  );
}

function pictures(name: string): DownloadGroup[] {
  const drawn = [...document.querySelectorAll<SVGSVGElement>("main svg[data-picture]")];
  return drawn
    .filter((picture) => !picture.closest(".stale") && picture.getBoundingClientRect().width > 0)
    .map((picture) => ({
      title: t("picture-of", { what: picture.dataset.picture ?? "" }),
      files: ["svg", "png"].map((format) => [format.toUpperCase(), () => downloadPicture(picture, name, format)]),
    }));
}

function Link({ address, note, onClose }: { address: string; note?: string; onClose: () => void }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  // A page that is not on loopback or HTTPS has no clipboard.
  const copy = (): void => void navigator.clipboard.writeText(address).then(() => setCopied(true), onClose);
  return (
    <Dialog title={t("link-title")} onClose={onClose}>
      <input
        type="text"
        readOnly
        aria-label={t("link")}
        value={address}
        onFocus={(event) => event.currentTarget.select()}
      />
      {note && <p class="faint">{note}</p>}
      {isCopied && <Notice>{t("link-copied")}</Notice>}
      {navigator.clipboard && (
        <Button primary onClick={copy}>
          {t("link-copy")}
        </Button>
      )}
    </Dialog>
  );
}

function Files({ downloads, onClose }: { downloads: DownloadGroup[]; onClose: () => void }): JSX.Element {
  const [failure, setFailure] = useState<Failure>();
  const make = async (write: () => Promise<void> | void): Promise<void> => {
    try {
      await write();
      onClose();
    } catch (error) {
      setFailure(toFailure(error));
    }
  };
  return (
    <Dialog title={t("download")} onClose={onClose}>
      {downloads.map(({ title, files }, index) => (
        <fieldset key={index} class="row">
          <legend>{title}</legend>
          {files.map(([label, write]) => (
            <Button key={label} onClick={() => make(write)}>
              {label}
            </Button>
          ))}
        </fieldset>
      ))}
      {downloads.length === 0 && <p>{t("download-nothing")}</p>}
      <ErrorNotice failure={failure} />
    </Dialog>
  );
}
