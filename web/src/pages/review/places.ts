import type { ReviewedTurn } from "../../connection/protocol";

/** A turn is seen first as the player faced it. One that laid tiles is then seen as it was played. */
export interface Place {
  /** The turn on show, or 0 for the deal. */
  readonly number: number;
  readonly isPlayed: boolean;
}

/** Every stop of a walk through the game, in order. */
export function placesOf(turns: readonly Pick<ReviewedTurn, "table">[]): Place[] {
  const stops = turns.flatMap(({ table }, index) =>
    (table ? [false, true] : [false]).map((isPlayed) => ({ number: index + 1, isPlayed })),
  );
  return [{ number: 0, isPlayed: false }, ...stops];
}
