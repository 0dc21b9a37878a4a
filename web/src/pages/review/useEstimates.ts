import { useEffect, useState } from "preact/hooks";
import { request } from "../../connection/api";
import type { GameReview, SomeEstimates } from "../../connection/protocol";
import { withRetries } from "../../connection/rooms";
import { isBoolean, stored } from "../../storage";
import type { Estimates } from "./losses";

/** Estimates assume strong play, so only those who ask get them. */
export const isAdvanced = stored("review.advanced", 1, false, isBoolean);

export interface Estimating {
  readonly estimates: Estimates;
  /** By seat, how many of the game's turns have been gone through. */
  readonly reached: Readonly<Record<number, number>>;
  readonly failure?: unknown;
}

const NONE: Estimating = { estimates: new Map(), reached: {} };

/** Asks for one seat's estimates, a few turns at a time. Those of other seats are kept. */
export function useEstimates(review: GameReview, seat: number): Estimating {
  const [state, setState] = useState(NONE);
  const start = state.reached[seat] ?? 0;
  useEffect(() => {
    if (!isAdvanced.value || start >= review.turns.length) return;
    let isWanted = true;
    const path = `/api/reviews/estimates?seat=${seat}&start=${start}`;
    const ask = () => request<SomeEstimates>(path, JSON.parse(review.record));
    const add = ({ estimates, next }: SomeEstimates) =>
      setState((old) => ({
        estimates: new Map([...old.estimates, ...estimates.map((each) => [each.turn + 1, each] as const)]),
        reached: { ...old.reached, [seat]: next ?? review.turns.length },
      }));
    withRetries(ask, () => isWanted).then(
      (some) => isWanted && add(some),
      (failure) => isWanted && setState((old) => ({ ...old, failure })),
    );
    return () => {
      isWanted = false;
    };
  }, [review, seat, start, isAdvanced.value]);
  return isAdvanced.value ? state : NONE;
}
