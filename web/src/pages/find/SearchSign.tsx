/** Shown on every page during a search. It keeps the player in the queue, and takes them to their game. */
import "./sign.css";
import { useEffect, useRef } from "preact/hooks";
import { subscribe } from "../../connection/channel";
import type { QueueEntry } from "../../connection/protocol";
import { isUntouchedFor } from "../../connection/upgrade";
import { describeCountdown } from "../../game/durations";
import { play, unlockSoundsOnInput } from "../../game/sounds";
import { Icon, IconButton } from "../../ui/Icon";
import { address, navigate } from "../../ui/navigation";
import { words as uiWords } from "../../ui/words";
import { savedSearch, type Wish } from "./savedSearch";
import { cancelSearch, leaveQueue, ownEntry, refreshQueue, runOutSearch } from "./search";
import { useWait } from "./useWait";
import { words } from "./words";

/** Long enough for a dropped tile to land and be saved. */
const UNTOUCHED_MS = 700;
const LOOK_EVERY_MS = 200;

const isOnFindPage = () => /^\/find\/?$/.test(address.value.pathname);

function Found({ entry }: { entry: QueueEntry }) {
  const table = `/t/${entry.room}`;
  const isThere = address.value.pathname === table;
  const hasArrived = useRef(false);
  hasArrived.current ||= isThere;
  useEffect(() => {
    if (!isThere) play("found");
    let isLeaving = false;
    function look() {
      if (!hasArrived.current) {
        // A game of days can wait until the player chooses to go.
        const mayGo = isOnFindPage() || (entry.pace !== "days" && isUntouchedFor(UNTOUCHED_MS));
        if (!mayGo) return;
        hasArrived.current = true;
        navigate(table, { replace: isOnFindPage() });
      }
      // A hidden tab leaves the entry, so that the tab in use hears of the game too.
      if (document.hidden || isLeaving) return;
      isLeaving = true;
      // If this fails, the next page load tries again.
      leaveQueue(entry).catch(() => {});
    }
    look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  if (hasArrived.current) return null;
  return (
    <aside class="search-sign found" aria-label={words().found}>
      <a href={table}>
        <Icon name="play" />
        <span role="alert">{words().found}</span>
      </a>
    </aside>
  );
}

function Searching({ entry }: { entry: QueueEntry }) {
  const { waited } = useWait(entry);
  const say = words();
  return (
    <aside class="search-sign" aria-label={say.searching}>
      <a href="/find">
        <Icon name="friends" />
        <span>{say.searching}</span>
        {entry.pace !== "days" && <time>{describeCountdown(waited)}</time>}
      </a>
      <IconButton icon="close" label={say.stop} onClick={() => cancelSearch(entry)} />
    </aside>
  );
}

function RunOut({ seats, pace }: Wish) {
  const say = words();
  return (
    <aside class="search-sign" aria-label={say.ranOut}>
      <a href={`/find?seats=${seats}&pace=${pace}`}>
        <span role="alert">{say.ranOut}</span>
        <u>{say.searchAgain}</u>
      </a>
      <IconButton icon="close" label={uiWords().close} onClick={() => savedSearch.update(() => null)} />
    </aside>
  );
}

export default function SearchSign() {
  useEffect(() => {
    refreshQueue();
    return subscribe("queue", refreshQueue);
  }, []);
  useEffect(unlockSoundsOnInput, []);
  const entry = ownEntry.value;
  useEffect(() => {
    if (!entry) return;
    // The server does not announce that a search has run out.
    const timer = setTimeout(refreshQueue, entry.ends_in_ms + LOOK_EVERY_MS);
    return () => clearTimeout(timer);
  }, [entry]);
  if (runOutSearch.value) return <RunOut {...runOutSearch.value} />;
  if (entry?.room) return <Found key={entry.id} entry={entry} />;
  return entry && !isOnFindPage() ? <Searching entry={entry} /> : null;
}
