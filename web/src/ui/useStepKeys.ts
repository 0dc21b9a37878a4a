import { useLayoutEffect } from "preact/hooks";

const STRIDES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** Steps through a list by the arrows, Home and End, except where those keys have a job already. */
export function useStepKeys(onStride: (stride: number) => void, { mirrored = false } = {}): void {
  // Not useEffect: that waits for the next frame, and a key before then would step from the last place.
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const stride = STRIDES[event.key];
      const isTaken = event.defaultPrevented || (event.target as Element).closest("input, select, dialog");
      if (!stride || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      onStride(mirrored && Number.isFinite(stride) ? -stride : stride);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
