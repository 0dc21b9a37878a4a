import "./app/theme.css";
import "./app/base.css";
import "./app/controls.css";
import "./app/shell.css";
import { render } from "preact";
import { App } from "./app/App";
import { guardAgainstDoubleTaps } from "./app/doubleTaps";
import { applyPreferences } from "./app/preferences";
import { startRouter } from "./app/router";
import { loadLanguage } from "./language";

applyPreferences();
guardAgainstDoubleTaps();
startRouter();
loadLanguage().then(() => render(<App />, document.getElementById("app") as HTMLElement));
