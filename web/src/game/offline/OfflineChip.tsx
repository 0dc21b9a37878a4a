import { useEffect } from "preact/hooks";
import { interruptedCode, isOfflineCode, offlineGame } from "../../connection/offline/device";
import { words } from "../../connection/offline/words";
import { Icon } from "../../ui/Icon";
import { catchUp, isReachable } from "./upkeep";

function leaveForServer(): void {
  offlineGame.update((game) => game && { ...game, isLatest: false });
}

/** In an offline game, says so, or leads back to the server. In a server game, leads to the offline one. */
export default function OfflineChip({ code }: { code: string }) {
  const say = words();
  const isOffline = isOfflineCode(code);
  useEffect(() => void (isOffline && catchUp()), []);
  if (isOffline && isReachable.value) {
    const interrupted = interruptedCode.value;
    return (
      <a class="button chip" href={interrupted ? `/t/${interrupted}` : "/"} onClick={leaveForServer}>
        <Icon name="back" />
        {interrupted ? say.backOnline : say.playOnline}
      </a>
    );
  }
  return (
    <a class="button chip" href={isOffline ? "/offline" : `/t/${offlineGame.value?.code}`}>
      <Icon name="download" />
      {isOffline ? say.offline : say.yourGame}
    </a>
  );
}
