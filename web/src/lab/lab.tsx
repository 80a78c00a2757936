import {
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
import type { Page } from "../app";
import { type Keys, linkTo } from "../link";
import { Heading, Icon } from "../ui/controls";
import { say } from "../words";
import { DepthsPage } from "./experiments/depths";
import { MatchPage } from "./experiments/match";
import { ExplorePage } from "./explorer/page";
import { FlowPage } from "./flow";
import { LessonsPage } from "./lessons";
import { MazeLabPage } from "./maze/page";
import { PracticePage } from "./practice/page";
import { TreePage } from "./tree/page";
import "../styles/lab.css";

const ROOMS: { name: string; icon: string; Room: Page }[] = [
  { name: "lessons", icon: mdiSchoolOutline, Room: LessonsPage },
  { name: "explore", icon: mdiSitemapOutline, Room: ExplorePage },
  { name: "tree", icon: mdiVectorPolylineEdit, Room: TreePage },
  { name: "maze", icon: mdiMapMarkerPath, Room: MazeLabPage },
  { name: "practice", icon: mdiPencilRuler, Room: PracticePage },
  { name: "match", icon: mdiChartBellCurve, Room: MatchPage },
  { name: "depths", icon: mdiTrendingUp, Room: DepthsPage },
  { name: "flow", icon: mdiStateMachine, Room: FlowPage },
];

function Lobby(): JSX.Element {
  return (
    <div class="menu stack">
      <div class="hero">
        <div>
          <Heading>{say("section-lab")}</Heading>
          <p>{say("lab-tagline")}</p>
        </div>
      </div>
      <ul class="cards">
        {ROOMS.map(({ name, icon }) => (
          <li key={name}>
            <a class="card room" href={linkTo(`lab/${name}`)}>
              <Icon path={icon} />
              <div>
                <h2>{say(`room-${name}`)}</h2>
                <p class="faint">{say(`room-${name}-about`)}</p>
              </div>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** On a phone the list of rooms is wider than the screen. */
function centre(link: HTMLElement | null): void {
  requestAnimationFrame(() =>
    link?.parentElement?.scrollTo({ left: link.offsetLeft - (innerWidth - link.offsetWidth) / 2 }),
  );
}

function furnished(own: string, Room: Page): Page {
  return ({ keys }: { keys: Keys }) => (
    <div class="stack lab">
      <nav class="rooms" aria-label={say("section-lab")}>
        {ROOMS.map(({ name }) => (
          <a
            key={name}
            href={linkTo(`lab/${name}`)}
            ref={name === own ? centre : undefined}
            aria-current={name === own ? "page" : undefined}
          >
            {say(`room-${name}`)}
          </a>
        ))}
      </nav>
      <Room keys={keys} />
    </div>
  );
}

export const PAGES = new Map<string, Page>([
  ["lab", Lobby],
  ...ROOMS.map(({ name, Room }): [string, Page] => [`lab/${name}`, furnished(name, Room)]),
]);
