import { mdiAlertCircleOutline, mdiInformationOutline } from "@mdi/js";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId } from "preact/hooks";
import type { Failure } from "../api/types";
import { capitalised, t } from "../i18n";

export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface ButtonProps {
  icon?: string;
  /** The name of a button that shows only its icon. */
  name?: string;
  primary?: boolean;
  quiet?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  onClick: () => void;
  children?: ComponentChildren;
}

/** One that is disabled keeps the focus, so that a keyboard does not lose its place. */
export function Button({ icon, name, primary, quiet, pressed, disabled, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "primary" : quiet ? "quiet" : undefined}
      title={name}
      aria-label={name}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon path={icon} />}
      {children}
    </button>
  );
}

export function Heading({ children }: { children: string }): JSX.Element {
  useEffect(() => {
    document.title = children === "Langkah" ? children : `${children} · Langkah`;
  }, [children]);
  return <h1>{children}</h1>;
}

/** Each line is a paragraph. */
export function Paragraphs({ text }: { text: string }): JSX.Element {
  return <>{text.split("\n").map((line, index) => line && <p key={index}>{line}</p>)}</>;
}

export function Notice({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="notice" role="status">
      <Icon path={mdiInformationOutline} />
      <div>{children}</div>
    </div>
  );
}

export function Notes({ notes }: { notes?: string[] }): JSX.Element | null {
  return notes?.length ? <Notice>{notes.join(" ")}</Notice> : null;
}

export function ErrorNotice({ failure, retry }: { failure?: Failure; retry?: () => void }): JSX.Element | null {
  if (!failure) return null;
  const { message, kind } = failure;
  return (
    <div class="notice error" role="alert">
      <Icon path={mdiAlertCircleOutline} />
      <div>{capitalised(message)}</div>
      {retry && kind !== "input" && <Button onClick={retry}>{t("try-again")}</Button>}
    </div>
  );
}

interface FieldProps<T> {
  label: string;
  hint?: string;
  value: T;
  onChange: (value: T) => void;
}

export function Select<T extends string | number>(
  props: FieldProps<T> & { choices: [T, string][]; disabled?: boolean },
): JSX.Element {
  const { label, hint, value, choices, disabled, onChange } = props;
  const id = useId();
  const all: [T, string][] = choices.some(([own]) => own === value) ? choices : [...choices, [value, String(value)]];
  const choose = (index: number): void => onChange(all[index]?.[0] ?? value);
  return (
    <div class="field" title={hint}>
      <label for={id}>{label}</label>
      <select id={id} disabled={disabled} value={value} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {all.map(([own, words]) => (
          <option key={own} value={own}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

interface TextFieldProps extends FieldProps<string> {
  placeholder?: string;
  range?: [number, number];
  wide?: boolean;
}

/** Calls `onChange` on Enter or on blur. */
export function TextField({ label, hint, value, placeholder, range, wide, onChange }: TextFieldProps): JSX.Element {
  const id = useId();
  const common = { id, placeholder, spellcheck: false, autocomplete: "off", autocapitalize: "off" } as const;
  const commit = (event: { currentTarget: HTMLInputElement }): void => onChange(event.currentTarget.value.trim());
  // The value is written only when it changes, so that a redraw does not wipe what is being typed.
  const fill = (input: HTMLInputElement | null): void => {
    if (input && input.dataset.given !== value) [input.dataset.given, input.value] = [value, value];
  };
  return (
    <div class={`field ${wide ? "wide" : "narrow"}`} title={hint}>
      <label for={id}>{label}</label>
      {range ? (
        <input {...common} ref={fill} type="number" min={range[0]} max={range[1]} onChange={commit} />
      ) : (
        <input {...common} ref={fill} type="text" onChange={commit} />
      )}
    </div>
  );
}

export function Switch({ label, hint, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="switch" title={hint}>
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function FilePicker({ label, onFile }: { label: string; onFile: (file: File) => void }): JSX.Element {
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.[0]) onFile(input.files[0]);
    // So that the same file can be opened again.
    input.value = "";
  };
  return (
    <label class="button">
      {label}
      <input class="sr-only" type="file" onChange={take} />
    </label>
  );
}

export function ProgressBar({ label, done, total }: { label: string; done?: number; total?: number }): JSX.Element {
  // Once it has had a value, the element cannot go back to having none.
  return done === undefined ? (
    <progress key="unknown" aria-label={label} />
  ) : (
    <progress aria-label={label} value={done} max={total} />
  );
}

export function DataTable({
  label,
  headings,
  rows,
}: {
  label: string;
  headings: string[];
  rows: ComponentChildren[][];
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="scrolls" tabIndex={0} aria-label={label}>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
