import { useEffect, useState } from "preact/hooks";
import { address, rewriteAddress } from "../../app/router";

// Browsers refuse to change the address as fast as a held key repeats.
const ADDRESS_DELAY_MS = 300;

export interface Place {
  /** The turn on show, or 0 for the deal. */
  readonly number: number;
  /** Whether it was reached by more than one step, which is no move to animate. */
  readonly jumped: boolean;
}

function inAddress(last: number): number | undefined {
  const turn = address.peek().searchParams.get("turn") ?? "";
  return /^\d+$/.test(turn) ? Math.min(last, Number(turn)) : undefined;
}

/** The place in the game. It follows the arrows, Home and End, and the address keeps it for a way back. */
export function useTurnNumber(first: number, last: number): [Place, (number: number) => void] {
  const [place, setPlace] = useState<Place>(() => ({ number: inAddress(last) ?? first, jumped: true }));
  const move = (step: (from: number) => number) =>
    setPlace(({ number: from }) => {
      const number = Math.min(last, Math.max(0, step(from)));
      return { number, jumped: Math.abs(number - from) > 1 };
    });

  useEffect(() => {
    const strides: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -last, End: last };
    function onKey(event: KeyboardEvent): void {
      const stride = strides[event.key];
      const isTaken = event.defaultPrevented || (event.target as Element).closest("input, select, dialog");
      if (!stride || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      move((from) => from + stride);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [last]);

  useEffect(() => {
    const { pathname, hash } = location;
    const keep = () =>
      location.pathname === pathname && rewriteAddress(`${pathname}?turn=${place.number}${hash}`);
    const timer = setTimeout(keep, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [place.number]);

  return [place, (number) => move(() => number)];
}
