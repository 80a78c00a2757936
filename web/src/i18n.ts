import { FluentBundle, FluentResource } from "@fluent/bundle";

export type Language = "en" | "id";

const LOCALES = {
  en: () => import("./locales/en"),
  id: () => import("./locales/id"),
};

let current: Language = "en";
/** By their decimals. They are slow to make. */
let formats: Intl.NumberFormat[] = [];
let bundle = new FluentBundle(current);

export async function loadLanguage(code: Language): Promise<void> {
  const source = (await LOCALES[code]()).default;
  bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  current = code;
  formats = [];
  document.documentElement.lang = code;
}

export function language(): Language {
  return current;
}

export function hasMessage(id: string): boolean {
  return bundle.hasMessage(id);
}

export function t(id: string, variables?: Record<string, string | number>): string {
  const pattern = bundle.getMessage(id)?.value;
  const errors: Error[] = [];
  const words = pattern ? bundle.formatPattern(pattern, variables, errors) : id;
  if (!pattern || errors.length > 0) console.error(`The message ${id} is missing, or lacks a variable.`);
  return words;
}

/** The engine's errors begin in lower case, to follow a program's name. One that begins with a cell stays so. */
export function capitalised(text: string): string {
  return /^[a-z]\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/** Rounded as the engine rounds, from the exact value and a tie to the even digit, so that a table agrees with its sentences. */
export function formatNumber(number: number, decimals = 0): string {
  const digits = {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    roundingMode: "halfEven",
  } as const;
  formats[decimals] ??= new Intl.NumberFormat(current, digits);
  return formats[decimals].format(number.toFixed(20) as `${number}`);
}

export function formatPercent(share: number, decimals = 0): string {
  return `${formatNumber(100 * share, decimals)}%`;
}

/** As the engine's sentences have it: with the language's decimal sign, and at most three decimals. */
export function formatValue(value: number | string | null | undefined): string {
  const rounded = typeof value === "number" ? (Math.sign(value) * Math.round(1000 * Math.abs(value))) / 1000 : value;
  return String(rounded ?? "")
    .replace("inf", "∞")
    .replace(".", current === "id" ? "," : ".");
}

/** Several values, parted by what cannot be taken for a decimal sign. */
export function formatValues(values: number[]): string {
  return values.map(formatValue).join(current === "id" ? "; " : ", ");
}
