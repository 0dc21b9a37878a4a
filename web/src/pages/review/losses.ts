import type { ReviewedTurn, TurnEstimate } from "../../connection/protocol";

const MOST_LOSSES = 3;

/** Turns are numbered from 1, as the player sees them. */
export type Estimates = ReadonlyMap<number, TurnEstimate>;

/** The weightiest of `inARow` turns of one seat that each had a clear loss. */
export interface Loss {
  readonly estimate: TurnEstimate;
  readonly inARow: number;
}

/** The seat's clear losses that are most worth a look, the weightiest first. */
export function clearLosses(
  turns: readonly Pick<ReviewedTurn, "seat">[],
  estimates: Estimates,
  seat: number,
): Loss[] {
  const losses: Loss[] = [];
  let isStreak = false;
  for (const [index, turn] of turns.entries()) {
    if (turn.seat !== seat) continue;
    const own = estimates.get(index + 1);
    if (own?.is_clear) {
      const streak = isStreak ? losses.pop() : undefined;
      const estimate = streak && streak.estimate.interest >= own.interest ? streak.estimate : own;
      losses.push({ estimate, inARow: (streak?.inARow ?? 0) + 1 });
    }
    isStreak = own?.is_clear === true;
  }
  return losses.sort((a, b) => b.estimate.interest - a.estimate.interest).slice(0, MOST_LOSSES);
}
