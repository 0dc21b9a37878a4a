import { signal } from "@preact/signals";

/** The page's address. Plain `<a href="/rules">` links change it without a reload. */
export const address = signal(new URL(location.href));

/** Counts arrivals at a page, so that a link to the present address also starts that page afresh. */
export const visit = signal(0);

/** Where the other pages lead back to: the table that the visitor came from. */
export const gameAddress = signal("/");

function arrive(): void {
  address.value = new URL(location.href);
  visit.value++;
}

export function navigate(to: string, { replace = false, state = null as unknown } = {}): void {
  history[replace ? "replaceState" : "pushState"](state, "", to);
  arrive();
  scrollTo(0, 0);
}

/** Changes the address bar and leaves the page as it is. */
export function rewriteAddress(to: string, state: unknown = null): void {
  history.replaceState(state, "", to);
  address.value = new URL(location.href);
}

function isOnThisPage(url: Location | HTMLAnchorElement): boolean {
  return url.pathname === address.peek().pathname && url.search === address.peek().search;
}

function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest?.("a");
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  if (link.origin !== location.origin || (link.hash && isOnThisPage(link))) return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
}

export function startRouter(): void {
  addEventListener("click", followLink);
  addEventListener("popstate", () => isOnThisPage(location) || arrive());
}
