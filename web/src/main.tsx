import "./ui/theme.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/page.css";
import { render } from "preact";
import { loadLanguage } from "./language";
import { App } from "./shell/App";
import { startRouter } from "./shell/router";
import { guardAgainstDoubleTaps } from "./ui/doubleTaps";
import { applyPreferences } from "./ui/preferences";

applyPreferences();
guardAgainstDoubleTaps();
startRouter();
loadLanguage().then(() => render(<App />, document.getElementById("app") as HTMLElement));
