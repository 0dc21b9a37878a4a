import { Switch } from "./fields";
import { largePrint, steadyHands } from "./preferences";
import { words } from "./words";

/** The two settings for eyes and hands. */
export function EaseSwitches() {
  return (
    <>
      <Switch
        label={words().largePrint}
        value={largePrint.value}
        onChange={(on) => (largePrint.value = on)}
      />
      <Switch
        label={words().steadyHands}
        value={steadyHands.value}
        onChange={(on) => (steadyHands.value = on)}
      />
    </>
  );
}
