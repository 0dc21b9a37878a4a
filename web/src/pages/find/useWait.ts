import { useEffect, useState } from "preact/hooks";
import type { QueueEntry } from "../../connection/protocol";
import { queue } from "./search";

/** In seconds: how long the player has waited, and how much longer they are held back. */
export function useWait({ waited_ms, held_back_ms }: QueueEntry): { waited: number; heldBack: number } {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const passed = performance.now() - (queue.value?.receivedAt ?? 0);
  return {
    waited: Math.floor((waited_ms + passed) / 1000),
    heldBack: Math.max(0, Math.ceil((held_back_ms - passed) / 1000)),
  };
}
