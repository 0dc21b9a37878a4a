import { useLayoutEffect } from "preact/hooks";
import { rewriteAddress } from "./navigation";

// Safari refuses a page that rewrites its address as fast as a held key repeats.
const PAUSE_MS = 300;

/** Puts the page's state in the address bar, once it has stopped changing. */
export function useAddress(address: string): void {
  // A layout effect ends with its page, so the timer cannot rewrite the address of the next one.
  useLayoutEffect(() => {
    const timer = setTimeout(() => rewriteAddress(address), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [address]);
}
