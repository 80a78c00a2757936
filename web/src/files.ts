import { ApiError } from "./api/transport";
import { t } from "./i18n";

const DRAWN_PROPERTIES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "paint-order",
  "opacity",
  "visibility",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
  "dominant-baseline",
];
const PNG_SCALE = 2;
/** The largest canvas that every browser allows. */
const MAX_PIXELS = 16e6;
const MAX_SIDE = 16_384;
/** Coarser than this, the labels cannot be read. */
const MIN_SCALE = 0.75;

export function download(name: string, contents: BlobPart): void {
  const address = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** Saves a file of a reply, in which a Word file is in base 64. */
export function downloadReply(name: string, contents = ""): void {
  download(name, name.endsWith(".docx") ? Uint8Array.from(atob(contents), (byte) => byte.charCodeAt(0)) : contents);
}

/** Unlike `file.text()`, this follows a byte order mark. */
export function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** The engine is sent a file's bytes, since it knows more encodings than the page does. */
export function toBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** Serialises an SVG with its computed styles inlined. */
function toStandaloneSvg(picture: SVGSVGElement): string {
  const copy = picture.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll("*")];
  [picture, ...picture.querySelectorAll("*")].forEach((element, index) => {
    const [own, inherited] = [element, element.parentElement ?? element].map((one) => getComputedStyle(one));
    for (const name of DRAWN_PROPERTIES) {
      const value = own?.getPropertyValue(name) ?? "";
      const differs = index === 0 || value !== inherited?.getPropertyValue(name) || element.hasAttribute(name);
      if (differs) copies[index]?.setAttribute(name, value);
    }
    for (const name of ["class", "style"]) copies[index]?.removeAttribute(name);
  });
  const { width, height } = picture.getBoundingClientRect();
  const { x, y } = picture.viewBox.baseVal;
  const background = document.createElementNS(copy.namespaceURI, "rect");
  const fill = getComputedStyle(document.documentElement).getPropertyValue("--surface");
  for (const [name, value] of Object.entries({ x, y, width: "100%", height: "100%", fill })) {
    background.setAttribute(name, String(value));
  }
  copy.prepend(background);
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  return new XMLSerializer().serializeToString(copy);
}

export async function downloadPicture(picture: SVGSVGElement, name: string, format: string): Promise<void> {
  // A picture goes on paper, so it is light in either theme.
  const { dataset } = document.documentElement;
  const { theme } = dataset;
  dataset.theme = "light";
  const text = toStandaloneSvg(picture);
  dataset.theme = theme;
  return format === "svg" ? download(`${name}.svg`, text) : downloadAsPng(name, text);
}

export async function downloadAsPng(name: string, svg: string): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const { width, height } = image;
  const scale = Math.min(PNG_SCALE, Math.sqrt(MAX_PIXELS / (width * height)), MAX_SIDE / Math.max(width, height));
  if (scale < MIN_SCALE) throw new ApiError({ kind: "limit", message: t("picture-too-large") });
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width * scale, height * scale];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => png && download(`${name}.png`, png));
}
