import { Switch } from "./fields";
import { largePrint, steadyHands } from "./preferences";
import { words } from "./words";

/** The two settings for eyes and hands, with a line `about` each where there is room. */
export function EaseSwitches({ about }: { about?: { largePrint: string; steadyHands: string } }) {
  return (
    <>
      <Switch
        label={words().largePrint}
        value={largePrint.value}
        onChange={(on) => (largePrint.value = on)}
      />
      {about && <p class="soft">{about.largePrint}</p>}
      <Switch
        label={words().steadyHands}
        value={steadyHands.value}
        onChange={(on) => (steadyHands.value = on)}
      />
      {about && <p class="soft">{about.steadyHands}</p>}
    </>
  );
}
