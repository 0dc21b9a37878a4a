import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../../connection/api";
import { connectBySocket } from "../../connection/connectBySocket";
import { isOfflineCode, offlineGame } from "../../connection/offline/device";
import { describeError } from "../../connection/refusals";
import { openRoom, readCode, withRetries } from "../../connection/rooms";
import { Waiting } from "../../game/Waiting";
import { words } from "../../game/words";
import { lazy } from "../../ui/lazy";
import { address, rewriteAddress } from "../../ui/navigation";
import { Problem } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import { describeBadAddress, wantedRoom } from "./playAddress";
import { RoomPage } from "./RoomPage";

const OfflineRoomPage = lazy(() => import("./OfflineRoomPage"));

function RoomAt({ code }: { code: string }) {
  return isOfflineCode(code) ? (
    <OfflineRoomPage code={code} />
  ) : (
    <RoomPage code={code} connect={connectBySocket} />
  );
}

/** `/` and `/play?...`: finds or deals the visitor's game. */
function Opening() {
  // A reload keeps the history entry's state, and so returns to this tab's game whatever other tabs did.
  const remembered = readCode(String(history.state?.code ?? ""));
  const { pathname, search } = address.peek();
  const offline = pathname === "/" ? offlineGame.peek() : null;
  const [code, setCode] = useState(remembered ?? (offline?.isLatest ? offline.code : null));
  const query = new URLSearchParams(pathname === "/" ? "" : search);
  const [failure, setFailure] = useState<unknown>(null);
  useEffect(() => {
    if (code) return;
    let isHere = true;
    const onDelay = (error: unknown) => {
      setFailure(error);
      return isHere;
    };
    const wanted = wantedRoom(query);
    withRetries(() => openRoom(wanted), onDelay).then((opened) => {
      if (!isHere) return;
      rewriteAddress(wanted.kind === "solo" ? "/" : `/t/${opened}`, { code: opened });
      setCode(opened);
    }, setFailure);
    return () => {
      isHere = false;
    };
  }, []);
  if (code) return <RoomAt code={code} />;
  if (failure instanceof ApiError && failure.isTemporary)
    return <Waiting notice={navigator.onLine ? describeError(failure) : words().notices.noKit} />;
  if (!failure) return <Waiting />;
  const isBadAddress = failure instanceof ApiError && [413, 422].includes(failure.status);
  return <Problem message={isBadAddress ? describeBadAddress(query, failure) : describeError(failure)} />;
}

export default function PlayPage({ id }: { id?: string }) {
  if (id === undefined) return <Opening />;
  const code = readCode(id);
  return code ? <RoomAt code={code} /> : <Problem message={uiWords().notFound} />;
}
