import { address, arrive, navigate } from "../ui/navigation";
import { anchorOf, keepScrollPlaces, restoreScrollPlace, saveScrollPlace } from "./scroll";

function isOnThisPage(url: Location | HTMLAnchorElement): boolean {
  return url.pathname === address.peek().pathname && url.search === address.peek().search;
}

function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest?.("a");
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  saveScrollPlace();
  if (link.origin !== location.origin || (isOnThisPage(link) && anchorOf(link))) return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
}

/** What follows `#` is a place on the page, or else part of the address, as in a seat's or a record's link. */
function followHistory(): void {
  const isPlace = (url: URL | Location) => !url.hash || anchorOf(url) !== null;
  if (isOnThisPage(location) && isPlace(location) && isPlace(address.peek())) {
    address.value = new URL(location.href);
    restoreScrollPlace();
  } else arrive();
}

export function startRouter(): void {
  keepScrollPlaces();
  addEventListener("click", followLink);
  addEventListener("popstate", followHistory);
}
