import { useEffect } from "preact/hooks";
import { canChange, refreshWaitingGames, waitingCodes, waitingGames } from "../connection/waitingGames";
import { Icon } from "../ui/Icon";
import { address } from "../ui/navigation";
import { words } from "./words";

const shownCode = () => /^\/t\/(\w+)/.exec(address.value.pathname)?.[1]?.toUpperCase();

/** Follows the player's channel from page to page, once they have games with others. */
export function WaitingGamesFollower() {
  const isListening = waitingGames.value !== null && canChange(waitingGames.value, shownCode());
  useEffect(() => {
    if (isListening) {
      const stop = import("../connection/channel").then(
        ({ subscribe }) => subscribe("games", refreshWaitingGames),
        () => null,
      );
      return () => void stop.then((unsubscribe) => unsubscribe?.());
    }
    // A game may have begun on another device or in another tab.
    const onReturn = () => void (document.hidden || refreshWaitingGames());
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, [isListening]);
  return null;
}

/** It asks only once its bar is on screen, and so never before the first deal. */
export function WaitingBadge() {
  useEffect(() => void refreshWaitingGames(), []);
  const codes = waitingGames.value ? waitingCodes(waitingGames.value, shownCode()) : [];
  if (codes.length === 0) return null;
  const label = words().waitingGames(codes.length);
  return (
    <a
      class="button waiting-badge"
      href={codes.length > 1 ? "/games" : `/t/${codes[0]}`}
      aria-label={label}
      title={label}
    >
      <Icon name="bell" />
      {codes.length}
    </a>
  );
}
