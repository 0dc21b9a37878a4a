import { useEffect, useState } from "preact/hooks";

/** Keeps the screen on while the component is shown. Returns false if the browser will not. */
export function useWakeLock(): boolean {
  // Over plain HTTP there is no wake lock.
  const [isGranted, setGranted] = useState("wakeLock" in navigator);
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets the lock go whenever the tab is hidden.
    function request(): void {
      if (document.hidden) return;
      lock = navigator.wakeLock?.request().catch(() => null);
      lock?.then((held) => setGranted(held !== null));
    }
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      lock?.then((held) => held?.release());
    };
  }, []);
  return isGranted;
}
