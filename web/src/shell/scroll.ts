/** Where the page is scrolled to. Browsers would restore it at once, when the page is still empty. */
import { rememberInHistory } from "../ui/navigation";

// Safari refuses a page that writes to its history at every frame.
const SAVE_AFTER_MS = 150;
const LONGEST_WAIT_MS = 10_000;

let saveTimer = 0;
let restoring: AbortController | undefined;

/** The element that an address's `#` names. */
export const anchorOf = ({ hash }: { hash: string }) =>
  hash ? document.getElementById(hash.slice(1)) : null;

export function saveScrollPlace(): void {
  clearTimeout(saveTimer);
  rememberInHistory({ scrollY });
}

/** Scrolls to where this entry of the history was left, or to its anchor, once the page has grown that far. */
export function restoreScrollPlace(): void {
  clearTimeout(saveTimer);
  restoring?.abort();
  const top: number | undefined = history.state?.scrollY;
  if (top === undefined && !location.hash) return;
  const attempt = (restoring = new AbortController());
  const stop = () => attempt.abort();
  const observer = new ResizeObserver(() => {
    const anchor = anchorOf(location);
    if (top === undefined) anchor?.scrollIntoView();
    else scrollTo(0, top);
    if (top === undefined ? anchor : Math.abs(scrollY - top) < 1) stop();
  });
  observer.observe(document.body);
  attempt.signal.addEventListener("abort", () => observer.disconnect());
  setTimeout(stop, LONGEST_WAIT_MS);
  for (const input of ["wheel", "pointerdown", "keydown"])
    addEventListener(input, stop, { signal: attempt.signal });
}

export function keepScrollPlaces(): void {
  history.scrollRestoration = "manual";
  addEventListener("scroll", () => {
    clearTimeout(saveTimer);
    saveTimer = window.setTimeout(saveScrollPlace, SAVE_AFTER_MS);
  });
}
