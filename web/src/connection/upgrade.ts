/** A page that outlives its build can load none of its other files, so it reloads when that costs nothing. */
import { rememberInHistory } from "../ui/navigation";

const IDLE_MS = 2000;
const RETRY_MS = 500;
/** An open dialog, tiles in hand, a draw that is not sent yet, or a field that is being typed in. */
const UNFINISHED = "dialog[open], .holding, .waiting-draw, :is(input:read-write, textarea):focus";

const postponements = new Set<() => boolean>();
let isPressed = false;
let lastInputAt = Number.NEGATIVE_INFINITY;
let timer = 0;

/** The name of the entry script has a hash that covers the whole build. */
export const buildOf = (page: Document) => page.querySelector("script[type=module]")?.getAttribute("src");

/** The server's build, if it is another one. Each is tried once, so that no mix of builds makes a loop. */
async function newBuild(): Promise<string | undefined> {
  const html = await fetch("/static/index.html").then(
    (response) => response.text(),
    () => "",
  );
  const build = buildOf(new DOMParser().parseFromString(html, "text/html"));
  return build && build !== buildOf(document) && !triedBuilds().includes(build) ? build : undefined;
}

const triedBuilds = (): string[] => history.state?.triedBuilds ?? [];

function reloadFor(build: string): void {
  rememberInHistory({ triedBuilds: [...triedBuilds(), build] });
  location.reload();
}

export function reloadOnceFor(build: string): void {
  if (!triedBuilds().includes(build)) reloadFor(build);
}

/** Whether nothing is being pressed or dragged, and the last input is this long ago. */
export const isUntouchedFor = (ms: number): boolean => !isPressed && performance.now() - lastInputAt >= ms;

function reloadWhenIdle(build: string): void {
  clearTimeout(timer);
  const isInUse = !isUntouchedFor(IDLE_MS) || document.querySelector(UNFINISHED);
  if (isInUse || [...postponements].some((applies) => applies()))
    timer = window.setTimeout(() => reloadWhenIdle(build), RETRY_MS);
  else reloadFor(build);
}

export async function checkForUpgrade(): Promise<void> {
  const build = await newBuild();
  if (build) reloadWhenIdle(build);
}

/** For a page that could not be loaded, and so has nothing to lose. Resolves to whether it is reloading. */
export async function reloadIfUpgraded(): Promise<boolean> {
  const build = await newBuild();
  if (build) reloadFor(build);
  return build !== undefined;
}

/** For work that a reload would lose. It counts until `signal` is aborted. */
export function postponeReloadWhile(applies: () => boolean, signal: AbortSignal): void {
  postponements.add(applies);
  signal.addEventListener("abort", () => postponements.delete(applies));
}

export function watchForUpgrades(): void {
  function noteInput({ type }: Event): void {
    lastInputAt = performance.now();
    isPressed = type === "pointerdown";
  }
  for (const input of ["pointerdown", "pointerup", "pointercancel", "keydown", "wheel"])
    addEventListener(input, noteInput, { capture: true, passive: true });
  addEventListener("visibilitychange", () => document.hidden || checkForUpgrade());
  addEventListener("vite:preloadError", checkForUpgrade);
}
