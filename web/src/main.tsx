import "./ui/theme.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/page.css";
import { render } from "preact";
import { keepProgressInSync } from "./connection/progress";
import { watchForUpgrades } from "./connection/upgrade";
import { followFocus } from "./game/state/useFocusAfterDeal";
import { loadLanguage } from "./language";
import { App } from "./shell/App";
import { startOffline } from "./shell/Offline";
import { startRouter } from "./shell/router";
import { guardAgainstDoubleTaps } from "./ui/doubleTaps";
import { applyPreferences } from "./ui/preferences";
import { steadyPresses } from "./ui/steadyPresses";

applyPreferences();
steadyPresses();
guardAgainstDoubleTaps();
followFocus();
startRouter();
watchForUpgrades();
keepProgressInSync();
startOffline();
loadLanguage().then(() => {
  // In too old a browser, a message has taken its place.
  const root = document.getElementById("app");
  if (root) render(<App />, root);
});
