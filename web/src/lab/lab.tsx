import {
  mdiBagPersonalOutline,
  mdiBrain,
  mdiChartBellCurve,
  mdiMapMarkerPath,
  mdiPencilRuler,
  mdiSchoolOutline,
  mdiSitemapOutline,
  mdiStateMachine,
  mdiTrendingUp,
  mdiVectorPolylineEdit,
} from "@mdi/js";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Page } from "../app";
import { t } from "../i18n";
import { linkTo, type Params, updateParams } from "../router";
import { useStoredState } from "../storage";
import { Heading, Icon } from "../ui/controls";
import { DepthsPage } from "./experiments/depths";
import { MatchPage } from "./experiments/match";
import { ExplorePage } from "./explorer/page";
import { FlowPage } from "./flow";
import { LearningPage } from "./learning/page";
import { LessonsPage } from "./lessons";
import { MazeLabPage } from "./maze/page";
import { PracticePage } from "./practice/page";
import { ProblemsPage } from "./problems";
import { TreePage } from "./tree/page";
import "../styles/lab.css";

const LAB_PAGES: { name: string; icon: string; Content: Page }[] = [
  { name: "lessons", icon: mdiSchoolOutline, Content: LessonsPage },
  { name: "explore", icon: mdiSitemapOutline, Content: ExplorePage },
  { name: "tree", icon: mdiVectorPolylineEdit, Content: remembered("tree", TreePage) },
  { name: "maze", icon: mdiMapMarkerPath, Content: remembered("maze", MazeLabPage) },
  { name: "problems", icon: mdiBagPersonalOutline, Content: remembered("problems", ProblemsPage) },
  { name: "practice", icon: mdiPencilRuler, Content: remembered("practice", PracticePage) },
  { name: "match", icon: mdiChartBellCurve, Content: remembered("match", MatchPage) },
  { name: "depths", icon: mdiTrendingUp, Content: remembered("depths", DepthsPage) },
  { name: "learning", icon: mdiBrain, Content: remembered("learning", LearningPage) },
  { name: "flow", icon: mdiStateMachine, Content: FlowPage },
];

function LabIndex(): JSX.Element {
  return (
    <div class="menu stack">
      <div class="hero">
        <div>
          <Heading>{t("section-lab")}</Heading>
          <p>{t("lab-tagline")}</p>
        </div>
      </div>
      <ul class="cards">
        {LAB_PAGES.map(({ name, icon }) => (
          <li key={name}>
            <a class="card lab-card" href={linkTo(`lab/${name}`)}>
              <Icon path={icon} />
              <div>
                <h2>{t(`room-${name}`)}</h2>
                <p class="faint">{t(`room-${name}-about`)}</p>
              </div>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** On a phone the lab's navigation bar is wider than the screen. */
function scrollToCentre(link: HTMLElement | null): void {
  requestAnimationFrame(() =>
    link?.parentElement?.scrollTo({ left: link.offsetLeft - (innerWidth - link.offsetWidth) / 2 }),
  );
}

/** A page that is opened with no parameters comes back as it was left. */
function remembered(name: string, Content: Page): Page {
  return ({ params }: { params: Params }) => {
    const [last, remember] = useStoredState<Params>(`lab.${name}`, {});
    const isBare = Object.keys(params).length === 0;
    const [restored] = useState(isBare ? last : {});
    useLayoutEffect(() => updateParams(restored), []);
    useLayoutEffect(() => (isBare ? undefined : remember(params)), [JSON.stringify(params)]);
    return isBare && Object.keys(restored).length > 0 && last === restored ? null : <Content params={params} />;
  };
}

function withLayout(current: string, Content: Page): Page {
  return ({ params }: { params: Params }) => (
    <div class="stack lab">
      <nav class="lab-nav" aria-label={t("section-lab")}>
        {LAB_PAGES.map(({ name }) => (
          <a
            key={name}
            href={linkTo(`lab/${name}`)}
            ref={name === current ? scrollToCentre : undefined}
            aria-current={name === current ? "page" : undefined}
          >
            {t(`room-${name}`)}
          </a>
        ))}
      </nav>
      <Content params={params} />
    </div>
  );
}

export const PAGES = new Map<string, Page>([
  ["lab", LabIndex],
  ...LAB_PAGES.map(({ name, Content }): [string, Page] => [`lab/${name}`, withLayout(name, Content)]),
]);
