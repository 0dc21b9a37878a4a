import type { ComponentChild } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { reloadIfUpgraded } from "../connection/upgrade";
import { withWords } from "../language";
import { savedSearch } from "../pages/find/savedSearch";
import { Confirmation } from "../ui/confirm";
import { lazy } from "../ui/lazy";
import { BesideMenu, OpenMenu } from "../ui/Menu";
import { address, visit } from "../ui/navigation";
import { BelowBar, Problem } from "../ui/Page";
import { Toast } from "../ui/toast";
import { words } from "../ui/words";
import { Offline, OfflineSign } from "./Offline";
import { ROUTES } from "./routes";
import { SiteMenu } from "./SiteMenu";
import { restoreScrollPlace } from "./scroll";
import { WaitingBadge, WaitingGamesFollower } from "./WaitingBadge";

const SearchSign = lazy(() => import("../pages/find/SearchSign"));

async function pageAt(path: string): Promise<ComponentChild> {
  for (const [pattern, load] of ROUTES) {
    const match = pattern.exec(path.replace(/(.)\/$/, "$1"));
    if (!match) continue;
    const { default: Found } = await withWords(load());
    return <Found id={match[1]} />;
  }
  return <Problem message={words().notFound} />;
}

function CurrentPage() {
  const [page, setPage] = useState<ComponentChild>(null);
  const [fault] = useErrorBoundary((error) => console.error(error));
  useLayoutEffect(restoreScrollPlace, []);
  useEffect(() => {
    pageAt(address.peek().pathname).then(setPage, async () => {
      if (!(await reloadIfUpgraded())) setPage(<Problem message={words().unreachable} canRetry />);
    });
  }, []);
  return fault ? <Problem message={words().failed} canRetry /> : page;
}

export function App() {
  return (
    <OpenMenu.Provider value={SiteMenu}>
      <BesideMenu.Provider value={<WaitingBadge />}>
        <BelowBar.Provider value={<OfflineSign />}>
          <CurrentPage key={visit.value} />
        </BelowBar.Provider>
      </BesideMenu.Provider>
      <WaitingGamesFollower />
      {savedSearch.value?.isQueued && <SearchSign />}
      <Offline />
      <Confirmation />
      <Toast />
    </OpenMenu.Provider>
  );
}
