import { mdiDownload, mdiLinkVariant } from "@mdi/js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { failureOf } from "../api";
import type { Failure } from "../api/types";
import { downloadPicture } from "../files";
import { presentLink } from "../link";
import { say } from "../words";
import { Button, Notice, Problem } from "./controls";
import { Dialog } from "./dialog";

/** Files of one kind, each with its label and the way to make it. */
export interface Offering {
  title: string;
  files: [string, () => Promise<void> | void][];
}

interface Props {
  /** The first part of the files' names. */
  name: string;
  /** A link other than the page's own. */
  link?: string;
  offerings?: Offering[];
}

/** The link to a view, and its downloads. The pictures are those with `data-picture`. */
export function Share({ name, link, offerings = [] }: Props): JSX.Element {
  const [shown, show] = useState<"link" | "files">();
  const close = (): void => show(undefined);
  return (
    <>
      <Button icon={mdiLinkVariant} onClick={() => show("link")}>
        {say("link")}
      </Button>
      <Button icon={mdiDownload} onClick={() => show("files")}>
        {say("download")}
      </Button>
      {shown === "link" && <Link address={link ? new URL(link, location.href).href : presentLink()} onClose={close} />}
      {shown === "files" && <Files offerings={[...offerings, ...pictures(name)]} onClose={close} />}
    </>
  );
}

function pictures(name: string): Offering[] {
  return [...document.querySelectorAll<SVGSVGElement>("main svg[data-picture]")].map((picture) => ({
    title: say("picture-of", { what: picture.dataset.picture ?? "" }),
    files: ["svg", "png"].map((format) => [format.toUpperCase(), () => downloadPicture(picture, name, format)]),
  }));
}

function Link({ address, onClose }: { address: string; onClose: () => void }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  // A page that is not on loopback or HTTPS has no clipboard.
  const copy = (): void => void navigator.clipboard.writeText(address).then(() => setCopied(true), onClose);
  return (
    <Dialog title={say("link-title")} onClose={onClose}>
      <input
        type="text"
        readOnly
        aria-label={say("link")}
        value={address}
        onFocus={(event) => event.currentTarget.select()}
      />
      {isCopied && <Notice>{say("link-copied")}</Notice>}
      {navigator.clipboard && (
        <Button primary onClick={copy}>
          {say("link-copy")}
        </Button>
      )}
    </Dialog>
  );
}

function Files({ offerings, onClose }: { offerings: Offering[]; onClose: () => void }): JSX.Element {
  const [failure, setFailure] = useState<Failure>();
  const make = async (write: () => Promise<void> | void): Promise<void> => {
    try {
      await write();
      onClose();
    } catch (error) {
      setFailure(failureOf(error));
    }
  };
  return (
    <Dialog title={say("download")} onClose={onClose}>
      {offerings.map(({ title, files }, index) => (
        <fieldset key={index} class="row">
          <legend>{title}</legend>
          {files.map(([label, write]) => (
            <Button key={label} onClick={() => make(write)}>
              {label}
            </Button>
          ))}
        </fieldset>
      ))}
      {offerings.length === 0 && <p>{say("download-nothing")}</p>}
      <Problem failure={failure} />
    </Dialog>
  );
}
