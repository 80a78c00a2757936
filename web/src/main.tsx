import { render } from "preact";
import { App } from "./app";
import { applySettings } from "./settings";
import { ignoreStrayClicks } from "./ui/clicks";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/pages.css";
import "./styles/analysis.css";
import "./styles/boards.css";

ignoreStrayClicks();
// Not awaited at the top level: the locale's chunk may import this one.
applySettings().then(() => render(<App />, document.getElementById("app") as HTMLElement));
