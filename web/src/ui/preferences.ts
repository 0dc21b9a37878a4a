import { effect, signal } from "@preact/signals";
import { direction, language } from "../language";
import { isBoolean, oneOf, stored } from "../storage";

export const THEMES = ["auto", "light", "dark"] as const;
export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;

export const theme = stored<(typeof THEMES)[number]>("theme", 1, "auto", oneOf(THEMES));
/** How fast other players' turns are shown. */
export const speed = stored<(typeof SPEEDS)[number]>("speed", 1, "normal", oneOf(SPEEDS));
export const soundOn = stored("sound", 1, true, isBoolean);
/** Whether what other players say is shown, be they people or computers. */
export const reactionsOn = stored("reactions", 1, true, isBoolean);
/** Larger text and targets, and stronger contrast. */
export const largePrint = stored("largePrint", 1, false, isBoolean);
/** Forgives wobbles and repeated taps, and lets a draw be taken back. */
export const steadyHands = stored("steadyHands", 1, false, isBoolean);

/** Keeps the document's theme, print, language and direction in step with the visitor's choices. */
export function applyPreferences(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemIsDark = signal(system.matches);
  system.addEventListener("change", () => {
    systemIsDark.value = system.matches;
  });
  effect(() => {
    const root = document.documentElement;
    const automatic = systemIsDark.value ? "dark" : "light";
    root.dataset.theme = theme.value === "auto" ? automatic : theme.value;
    root.dataset.print = largePrint.value ? "large" : "normal";
    root.lang = language.value;
    root.dir = direction.value;
    const bar = getComputedStyle(root).getPropertyValue("--bar");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", bar);
  });
}
