import { mdiWeatherNight, mdiWhiteBalanceSunny } from "@mdi/js";
import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";
import { AnalysisPage } from "./analysis/page";
import { type Keys, linkTo, usePlace } from "./link";
import { MazePage } from "./maze/page";
import { About, Exit } from "./menu/about";
import { Menu } from "./menu/menu";
import { NewGame } from "./menu/new-game";
import { PlayPage } from "./play/page";
import { applySettings, changeSettings, isDark, type Settings, settings } from "./settings";
import { Announcer } from "./ui/announcer";
import { Button, Notice } from "./ui/controls";
import { language, say } from "./words";

export type Page = ComponentType<{ keys: Keys }>;

const PAGES = new Map<string, Page>([
  ["", Menu],
  ["new", NewGame],
  ["play", PlayPage],
  ["maze", MazePage],
  ["analyse", AnalysisPage],
  ["about", About],
]);

const SECTIONS = [
  { page: "", name: "play", holds: /^(|new|play|maze)$/ },
  { page: "analyse", name: "analysis", holds: /^analyse$/ },
  { page: "lab", name: "lab", holds: /^lab/ },
];

/** The lab is loaded when it is first opened. */
function useLab(isWanted: boolean): Map<string, Page> | "lost" | undefined {
  const [pages, setPages] = useState<Map<string, Page> | "lost">();
  useEffect(() => {
    if (!isWanted) return;
    import("./lab/lab").then(
      (lab) => setPages(lab.PAGES),
      () => setPages("lost"),
    );
  }, [isWanted]);
  return pages;
}

function Guarded({ page, keys }: { page: string | undefined; keys: Keys }): JSX.Element | null {
  const [fault] = useErrorBoundary((error) => console.error(error));
  const isLab = page?.startsWith("lab") ?? false;
  const lab = useLab(isLab);
  if (isLab && lab === undefined) return null;
  const Shown = page === undefined || lab === "lost" ? undefined : (lab ?? PAGES).get(page);
  if (Shown && !fault) return <Shown keys={keys} />;
  const why = fault
    ? "page-fault"
    : lab === "lost"
      ? "unreachable"
      : page === undefined
        ? "link-newer"
        : "link-unknown";
  return (
    <section class="prose">
      <h1>{say("cannot-open")}</h1>
      <Notice>{say(why)}</Notice>
      <a href={linkTo("")}>{say("to-menu")}</a>
    </section>
  );
}

export function App(): JSX.Element {
  const { page, keys, visit } = usePlace();
  const [, redraw] = useState({});
  const main = useRef<HTMLElement>(null);
  const change = (changes: Settings): void => {
    changeSettings(changes);
    applySettings().then(() => redraw({}));
  };
  useEffect(() => {
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => settings.theme ?? change({}));
  }, []);
  useEffect(() => {
    if (visit === 0) return;
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [visit]);
  const other = language() === "en" ? "id" : "en";
  return (
    <Exit>
      <header class="top">
        <a class="brand" href={linkTo("")} aria-label="Langkah">
          <img src="icon.svg" alt="" width="28" height="28" />
          <span>Langkah</span>
        </a>
        <nav>
          {SECTIONS.map(({ page: own, name, holds }) => (
            <a key={name} href={linkTo(own)} aria-current={holds.test(page ?? "?") ? "page" : undefined}>
              {say(`section-${name}`)}
            </a>
          ))}
        </nav>
        <button
          type="button"
          class="quiet"
          lang={other}
          title={say("other-language")}
          onClick={() => change({ language: other })}
        >
          {other.toUpperCase()}
          <span class="unseen"> {say("other-language")}</span>
        </button>
        <Button
          quiet
          icon={isDark() ? mdiWhiteBalanceSunny : mdiWeatherNight}
          name={say(isDark() ? "theme-light" : "theme-dark")}
          onClick={() => change({ theme: isDark() ? "light" : "dark" })}
        />
      </header>
      <main ref={main} tabIndex={-1}>
        <Guarded key={visit} page={page} keys={keys} />
      </main>
      <Announcer />
    </Exit>
  );
}
