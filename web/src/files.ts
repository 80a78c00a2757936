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

export function download(name: string, contents: BlobPart): void {
  const address = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

export function fromBase64(text: string): BlobPart {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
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

/** A picture as it stands, with its styles written into it. */
function standAlone(picture: SVGSVGElement): { text: string; width: number; height: number } {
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
  const ground = document.createElementNS(copy.namespaceURI, "rect");
  const fill = getComputedStyle(document.documentElement).getPropertyValue("--surface");
  for (const [name, value] of Object.entries({ x, y, width: "100%", height: "100%", fill })) {
    ground.setAttribute(name, String(value));
  }
  copy.prepend(ground);
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  return { text: new XMLSerializer().serializeToString(copy), width, height };
}

export async function downloadPicture(picture: SVGSVGElement, name: string, format: string): Promise<void> {
  const { text, width, height } = standAlone(picture);
  if (format === "svg") return download(`${name}.svg`, text);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width * PNG_SCALE, height * PNG_SCALE];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  canvas.toBlob((png) => png && download(`${name}.png`, png));
}
