// A seed may have 64 bits, which a number cannot hold. The page does no sums with seeds, so a long
// one is carried as its digits. Inside a string the quotes would be escaped, so only keys match.

export function readJson<T>(text: string): T {
  return JSON.parse(text.replace(/([{,]"seed":)(\d{16,})/g, '$1"$2"'));
}

export function writeJson(value: object): string {
  return JSON.stringify(value).replace(/([{,]"seed":)"(\d+)"/g, "$1$2");
}

export function parseSeed(text: string | undefined): number {
  return text && /^(0|[1-9]\d{0,19})$/.test(text) ? readJson<{ seed: number }>(`{"seed":${text}}`).seed : 0;
}
