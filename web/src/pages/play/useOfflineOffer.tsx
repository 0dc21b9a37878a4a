import { useEffect, useState } from "preact/hooks";
import type { Trouble } from "../../connection/connection";
import { hasKit, interruptedCode, offlineGame } from "../../connection/offline/device";
import type { RoomView } from "../../connection/protocol";
import { roomPolicy } from "../../game/roomPolicy";
import { lazy } from "../../ui/lazy";

const PlayOffline = lazy(() => import("../../game/offline/PlayOffline"));

/** The way to an offline game, while a room on the server is out of reach and the device is ready. */
export function useOfflineOffer(code: string, view: RoomView | null, trouble: Trouble) {
  const isLost = trouble === "offline" || trouble === "blocked";
  const [isReady, setReady] = useState(false);
  useEffect(() => void (isLost && hasKit().then(setReady)), [isLost]);
  useEffect(() => {
    if (!view || !(roomPolicy(view).isFrontPage || code === interruptedCode.peek())) return;
    interruptedCode.value = null;
    offlineGame.update((game) => (game?.isLatest ? { ...game, isLatest: false } : game));
  }, [view?.kind]);
  const atOnce = !view && trouble === "offline" && location.pathname === "/";
  return isLost && isReady && <PlayOffline interrupted={code} atOnce={atOnce} />;
}
