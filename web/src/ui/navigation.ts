import { signal } from "@preact/signals";

/** The page's address. Plain `<a href="/rules">` links change it without a reload. */
export const address = signal(new URL(location.href));

/** Counts arrivals at a page, so that a link to the present address also starts that page afresh. */
export const visit = signal(0);

/** Where the other pages lead back to: the table that the visitor came from. */
export const gameAddress = signal("/");

/** Starts the page that the address bar names. */
export function arrive(): void {
  address.value = new URL(location.href);
  visit.value++;
}

/** Adds to what this entry of the history remembers. A reload and Back both bring it back. */
export function rememberInHistory(state: object): void {
  history.replaceState({ ...history.state, ...state }, "");
}

export function navigate(to: string, { replace = false, state = null as object | null } = {}): void {
  if (!replace) rememberInHistory({ scrollY });
  history[replace ? "replaceState" : "pushState"](state, "", to);
  arrive();
  scrollTo(0, 0);
}

/** Changes the address bar and leaves the page as it is. */
export function rewriteAddress(to: string, state: object = {}): void {
  history.replaceState({ ...history.state, ...state }, "", to);
  address.value = new URL(location.href);
}
