import { render } from "preact";
import { App } from "./app";
import { applySettings } from "./settings";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/pages.css";
import "./styles/boards.css";

// Not awaited at the top level: the locale's chunk may import this one.
applySettings().then(() => render(<App />, document.getElementById("app") as HTMLElement));
