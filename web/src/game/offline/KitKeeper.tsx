import { useEffect, useState } from "preact/hooks";
import { hasKit } from "../../connection/offline/device";
import { words } from "../../connection/offline/words";
import { address } from "../../ui/navigation";
import { toast } from "../../ui/toast";
import { Download } from "./Download";
import { describeObstacle, isDeclined, keepUp, makeReady, readiness } from "./upkeep";

/** On every page of a device that has the kit. An installed app that lacks it fetches it, and shows how far it is. */
export default function KitKeeper({ isInstalled }: { isInstalled: boolean }) {
  const [isFetching, setFetching] = useState(false);
  async function start(): Promise<void> {
    if (await hasKit()) return keepUp();
    if (!isInstalled || isDeclined.peek()) return;
    setFetching(true);
    await makeReady();
    setFetching(false);
    const outcome = readiness.peek();
    if (outcome === "ready") toast(words().ready);
    else if (outcome && outcome !== "working" && outcome !== "unreachable") toast(describeObstacle(outcome));
  }
  useEffect(() => void start(), [isInstalled]);
  if (!isFetching || address.value.pathname === "/offline") return null;
  return (
    <aside class="notice">
      <Download />
    </aside>
  );
}
