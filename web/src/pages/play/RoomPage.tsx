import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Connect } from "../../connection/connection";
import { describeRefusal } from "../../connection/refusals";
import { Room } from "../../connection/room";
import { replacedHere } from "../../connection/rooms";
import { Friends } from "../../game/friends";
import { Game } from "../../game/Game";
import { useUnreadScores } from "../../game/result/useUnreadScores";
import { roomPolicy } from "../../game/roomPolicy";
import { unlockSoundsOnInput } from "../../game/sounds";
import { Waiting } from "../../game/Waiting";
import { words } from "../../game/words";
import { isolated } from "../../language";
import { address, gameAddress, navigate, rewriteAddress } from "../../ui/navigation";
import { Problem } from "../../ui/Page";
import { toast } from "../../ui/toast";
import { words as uiWords } from "../../ui/words";
import { friends, loadFriends } from "./loadFriends";
import { useOfflineOffer } from "./useOfflineOffer";

const NO_FRIENDS = {};

/** A game that this tab is giving up stays on show as it was, until the next one takes its place. */
function useRoom(room: Room) {
  const now = { view: room.view.value, ended: room.connection.ended.value };
  const shown = useRef(now);
  if (replacedHere.value !== room.code || !shown.current.view) shown.current = now;
  return shown.current;
}

interface Props {
  code: string;
  connect: Connect;
  /** For a room that is not on the server. */
  ownWords?: { unstored: string; refusals: Record<string, string> };
}

export function RoomPage({ code, connect, ownWords }: Props) {
  const room = useMemo(() => new Room(code, connect), [code]);
  useEffect(() => () => room.connection.close(), [room]);
  useEffect(unlockSoundsOnInput, []);
  const { view, ended } = useRoom(room);
  const isGivenUp = ended?.code === "not_found" && view !== null && roomPolicy(view).isReplaceable;
  const trouble = room.connection.trouble.value;
  const hasClock = view?.game?.hand && view.game.clock_ms !== null && !view.slow;
  const notice =
    trouble === "unstored"
      ? ownWords?.unstored
      : trouble && words().notices[trouble === "offline" && hasClock ? "offlineWithClock" : trouble];
  const offer = useOfflineOffer(code, view, trouble);
  const [isIncomplete, setIncomplete] = useState(false);
  const scores = useUnreadScores(view);
  const parts = view && friends.value?.partsFor(view);
  const Lobby = parts?.Lobby;

  useEffect(() => {
    if (!view) return;
    const { hasFriends, isFrontPage } = roomPolicy(view);
    if (hasFriends) loadFriends().then((loaded) => setIncomplete(!loaded));
    if (!isFrontPage) rewriteAddress(`/t/${code}`);
    gameAddress.value = isFrontPage ? "/" : `/t/${code}`;
  }, [view?.kind]);

  useEffect(() => {
    if (view?.called_off_by && !roomPolicy(view).isPaired)
      toast(words().calledOff(isolated(view.called_off_by)));
  }, [view?.called_off_by, view?.game?.number]);

  useEffect(() => {
    if (!ended) return;
    gameAddress.value = "/";
    // The game that this tab remembered is gone, so the front page deals another.
    const isGone = ended.code === "not_found" || ended.code === "unreadable";
    if (!isGone || address.peek().pathname !== "/") return;
    if (isGivenUp) toast(words().givenUpElsewhere);
    navigate("/", { replace: true });
  }, [ended]);

  if (isGivenUp) return <Problem message={words().givenUpElsewhere} />;
  if (ended)
    return (
      <Problem
        message={ownWords?.refusals[ended.code] ?? describeRefusal(ended)}
        canRetry={["no_cookie", "unavailable"].includes(ended.code)}
      />
    );
  if (isIncomplete) return <Problem message={uiWords().unreachable} canRetry />;
  if (!view || !(view.game || Lobby)) return <Waiting notice={notice}>{offer}</Waiting>;
  const invite = async () => (await loadFriends())?.openTable(view.rules);
  return (
    <Friends.Provider value={(roomPolicy(view).hasFriends && parts) || NO_FRIENDS}>
      {view.game ? (
        <Game
          key={view.game.number}
          room={room}
          view={view}
          game={view.game}
          scores={scores}
          onInvite={invite}
        />
      ) : (
        Lobby && <Lobby room={room} view={view} />
      )}
      <div role="status">
        {notice && (
          <p class="notice">
            {notice}
            {offer}
          </p>
        )}
      </div>
    </Friends.Provider>
  );
}
