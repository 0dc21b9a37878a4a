import { useEffect, useMemo, useState } from "preact/hooks";
import { address, rewriteAddress } from "../../app/router";
import type { ReviewedTurn } from "../../connection/protocol";
import { type Place, placesOf } from "./places";

// Browsers refuse to change the address as fast as a held key repeats.
const ADDRESS_DELAY_MS = 300;

export interface Walk extends Place {
  /** Whether the place was reached other than by one step, which is no move to animate. */
  readonly jumped: boolean;
  /** Goes to the position that a turn was decided in. */
  readonly goTo: (number: number) => void;
  readonly back?: () => void;
  readonly forward?: () => void;
}

function inAddress(last: number): number | undefined {
  const turn = address.peek().searchParams.get("turn") ?? "";
  return /^\d+$/.test(turn) ? Math.min(last, Number(turn)) : undefined;
}

/** The place in the game. It follows the arrows, Home and End, and the address keeps it for a way back. */
export function usePlace(turns: readonly ReviewedTurn[], first: number): Walk {
  const places = useMemo(() => placesOf(turns), [turns]);
  const last = places.length - 1;
  const stopOf = (number: number) => places.findIndex((place) => place.number === number);
  const [{ stop, jumped }, setStop] = useState(() => ({
    stop: stopOf(inAddress(turns.length) ?? first),
    jumped: true,
  }));
  const place = places[stop] as Place;
  const move = (stride: number) =>
    setStop((from) => ({
      stop: Math.min(last, Math.max(0, from.stop + stride)),
      jumped: Math.abs(stride) > 1,
    }));

  useEffect(() => {
    const strides: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -last, End: last };
    function onKey(event: KeyboardEvent): void {
      const stride = strides[event.key];
      const isTaken = event.defaultPrevented || (event.target as Element).closest("input, select, dialog");
      if (!stride || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      move(stride);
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

  return {
    ...place,
    jumped,
    goTo: (number) => setStop({ stop: stopOf(number), jumped: true }),
    back: stop > 0 ? () => move(-1) : undefined,
    forward: stop < last ? () => move(1) : undefined,
  };
}
