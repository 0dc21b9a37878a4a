import { useMemo, useState } from "preact/hooks";
import type { ReviewedTurn } from "../../connection/protocol";
import { address } from "../../ui/navigation";
import { useAddress } from "../../ui/useAddress";
import { useStepKeys } from "../../ui/useStepKeys";
import { type Place, placesOf } from "./places";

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
export function usePlace(turns: readonly ReviewedTurn[], first: number, hasKeys: boolean): Walk {
  const places = useMemo(() => placesOf(turns), [turns]);
  const last = places.length - 1;
  const stopOf = (number: number) => places.findIndex((place) => place.number === number);
  const [{ stop, jumped, isChosen }, setStop] = useState(() => ({
    stop: stopOf(inAddress(turns.length) ?? first),
    jumped: true,
    isChosen: inAddress(turns.length) !== undefined,
  }));
  const place = places[stop] as Place;
  const move = (stride: number) =>
    setStop((from) => ({
      stop: Math.min(last, Math.max(0, from.stop + stride)),
      jumped: Math.abs(stride) > 1,
      isChosen: true,
    }));

  useStepKeys((stride) => hasKeys && move(stride));
  useAddress(`${location.pathname}${isChosen ? `?turn=${place.number}` : ""}${location.hash}`);

  return {
    ...place,
    jumped,
    goTo: (number) => setStop({ stop: stopOf(number), jumped: true, isChosen: true }),
    back: stop > 0 ? () => move(-1) : undefined,
    forward: stop < last ? () => move(1) : undefined,
  };
}
