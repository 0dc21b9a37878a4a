import "./game.css";
import "./bar/bar.css";
import "./bar/seats.css";
import "./panels/panels.css";
import "./result/result.css";
import "./settings/setup.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Problem } from "../app/Page";
import { address, gameAddress, navigate, rewriteAddress } from "../app/router";
import { words as appWords } from "../app/words";
import { describeRefusal } from "../connection/refusals";
import { Room } from "../connection/room";
import { friends, loadFriends } from "./friends";
import { Game } from "./Game";
import { useUnreadScores } from "./result/useUnreadScores";
import { words } from "./words";

/** The bare table, until there is a game to put on it. */
export function Waiting({ notice }: { notice?: string | null }) {
  return (
    <main class="game">
      <h1 class="unseen">Rummikub</h1>
      <div class="bar waiting-bar" />
      <p class={notice ? "notice" : "unseen"} role="status">
        {notice ?? appWords().loading}
      </p>
    </main>
  );
}

export function RoomPage({ code }: { code: string }) {
  const room = useMemo(() => new Room(code), [code]);
  useEffect(() => () => room.close(), [room]);
  const view = room.view.value;
  const ended = room.socket.ended.value;
  const trouble = room.socket.trouble.value;
  const notice = trouble && words().notices[trouble];
  const [isIncomplete, setIncomplete] = useState(false);
  const scores = useUnreadScores(view);
  const Lobby = friends.value?.Lobby;

  useEffect(() => {
    if (!view) return;
    if (view.kind === "friends") loadFriends().then((parts) => setIncomplete(!parts));
    if (view.kind !== "solo") rewriteAddress(`/t/${code}`);
    gameAddress.value = view.kind === "solo" ? "/" : `/t/${code}`;
  }, [view?.kind]);

  useEffect(() => {
    if (!ended) return;
    gameAddress.value = "/";
    // The game that this tab remembered is gone, so the front page deals another.
    const isGone = ended.code === "not_found" || ended.code === "unreadable";
    if (isGone && address.peek().pathname === "/") navigate("/", { replace: true });
  }, [ended]);

  if (ended) return <Problem message={describeRefusal(ended)} canRetry={ended.code === "no_cookie"} />;
  if (isIncomplete) return <Problem message={appWords().unreachable} canRetry />;
  if (!view || !(view.game || Lobby)) return <Waiting notice={notice} />;
  return (
    <>
      {view.game ? (
        <Game key={view.game.number} room={room} view={view} game={view.game} scores={scores} />
      ) : (
        Lobby && <Lobby room={room} view={view} />
      )}
      <div role="status">{notice && <p class="notice">{notice}</p>}</div>
    </>
  );
}
