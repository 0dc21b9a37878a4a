import { address, arrive, navigate } from "../ui/navigation";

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
