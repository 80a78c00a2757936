import { mdiWeatherNight, mdiWhiteBalanceSunny } from "@mdi/js";
import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";
import { AnalysisPage } from "./analysis/page";
import { language, t } from "./i18n";
import { MazePage } from "./maze/page";
import { About, Exit } from "./menu/about";
import { Menu } from "./menu/menu";
import { NewGame } from "./menu/new-game";
import { PlayPage } from "./play/page";
import { PuzzlesPage } from "./puzzles/page";
import { linkTo, type Params, useRoute } from "./router";
import { applySettings, changeSettings, isDark, type Settings, settings } from "./settings";
import { Announcer } from "./ui/announcer";
import { Button, Notice } from "./ui/controls";

export type Page = ComponentType<{ params: Params }>;

const PAGES = new Map<string, Page>([
  ["", Menu],
  ["new", NewGame],
  ["play", PlayPage],
  ["maze", MazePage],
  ["analyse", AnalysisPage],
  ["puzzles", PuzzlesPage],
  ["about", About],
]);

const SECTIONS = [
  { page: "", name: "play", pattern: /^(|new|play|maze)$/ },
  { page: "analyse", name: "analysis", pattern: /^(analyse|puzzles)$/ },
  { page: "lab", name: "lab", pattern: /^lab/ },
];

/** The lab is loaded when it is first opened. */
function useLazyLabPages(isWanted: boolean): Map<string, Page> | "lost" | undefined {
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

function PageOutlet({ page, params }: { page: string | undefined; params: Params }): JSX.Element | null {
  const [renderError] = useErrorBoundary((error) => console.error(error));
  const isLab = page?.startsWith("lab") ?? false;
  const lab = useLazyLabPages(isLab);
  if (isLab && lab === undefined) return null;
  const Component = page === undefined || lab === "lost" ? undefined : (lab ?? PAGES).get(page);
  if (Component && !renderError) return <Component params={params} />;
  const why = renderError
    ? "page-fault"
    : lab === "lost"
      ? "unreachable"
      : page === undefined
        ? "link-newer"
        : "link-unknown";
  return (
    <section class="prose">
      <h1>{t("cannot-open")}</h1>
      <Notice>{t(why)}</Notice>
      <a href={linkTo("")}>{t("to-menu")}</a>
    </section>
  );
}

export function App(): JSX.Element {
  const { page, params, navigationId } = useRoute();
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
    if (navigationId === 0) return;
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [navigationId]);
  const other = language() === "en" ? "id" : "en";
  return (
    <Exit>
      <header class="top">
        <a class="brand" href={linkTo("")} aria-label="Langkah">
          <img src="icon.svg" alt="" width="28" height="28" />
          <span>Langkah</span>
        </a>
        <nav>
          {SECTIONS.map(({ page: own, name, pattern }) => (
            <a key={name} href={linkTo(own)} aria-current={pattern.test(page ?? "?") ? "page" : undefined}>
              {t(`section-${name}`)}
            </a>
          ))}
        </nav>
        <button
          type="button"
          class="quiet"
          lang={other}
          title={t("other-language")}
          onClick={() => change({ language: other })}
        >
          {other.toUpperCase()}
          <span class="sr-only"> {t("other-language")}</span>
        </button>
        <Button
          quiet
          icon={isDark() ? mdiWhiteBalanceSunny : mdiWeatherNight}
          name={t(isDark() ? "theme-light" : "theme-dark")}
          onClick={() => change({ theme: isDark() ? "light" : "dark" })}
        />
      </header>
      <main ref={main} tabIndex={-1}>
        <PageOutlet key={navigationId} page={page} params={params} />
      </main>
      <Announcer />
    </Exit>
  );
}
