import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../../connection/api";
import { connectBySocket } from "../../connection/connectBySocket";
import type { OpenRoom } from "../../connection/protocol";
import { describeError } from "../../connection/refusals";
import { openRoom, readCode, withRetries } from "../../connection/rooms";
import { describeBadPractice, practiceFrom } from "../../game/practice";
import { savedSetup } from "../../game/setup";
import { Waiting } from "../../game/Waiting";
import { address, rewriteAddress } from "../../ui/navigation";
import { Problem } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import { RoomPage } from "./RoomPage";

function wantedRoom({ pathname, searchParams }: URL): OpenRoom {
  if (pathname.startsWith("/play") && searchParams.size > 0) return practiceFrom(searchParams);
  return { kind: "solo", ...savedSetup(), resume: true } as OpenRoom;
}

/** `/` and `/play?...`: finds or deals the visitor's game. */
function Opening() {
  // A reload keeps the history entry's state, and so returns to this tab's game whatever other tabs did.
  const [code, setCode] = useState<string | null>(readCode(String(history.state?.code ?? "")));
  const [failure, setFailure] = useState<unknown>(null);
  useEffect(() => {
    if (code) return;
    let isHere = true;
    const onDelay = (error: unknown) => {
      setFailure(error);
      return isHere;
    };
    const wanted = wantedRoom(address.peek());
    withRetries(() => openRoom(wanted), onDelay).then((opened) => {
      if (!isHere) return;
      rewriteAddress(wanted.kind === "solo" ? "/" : `/t/${opened}`, { code: opened });
      setCode(opened);
    }, setFailure);
    return () => {
      isHere = false;
    };
  }, []);
  if (code) return <RoomPage code={code} connect={connectBySocket} />;
  if (failure instanceof ApiError && failure.isTemporary) return <Waiting notice={describeError(failure)} />;
  if (!failure) return <Waiting />;
  const isBadPosition = failure instanceof ApiError && failure.status === 422;
  return <Problem message={isBadPosition ? describeBadPractice(failure) : describeError(failure)} />;
}

export default function PlayPage({ id }: { id?: string }) {
  if (id === undefined) return <Opening />;
  const code = readCode(id);
  return code ? <RoomPage code={code} connect={connectBySocket} /> : <Problem message={uiWords().notFound} />;
}
