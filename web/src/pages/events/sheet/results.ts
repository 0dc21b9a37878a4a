/** Between a table's results, which name their own players, and the score sheet's columns. */
import type { ShownResult } from "../../../connection/protocol";
import type { GameEntry, ScoredGame } from "../../../rules/scoring";

export function inColumns(result: ShownResult, seats: readonly number[]): ScoredGame {
  return {
    winner: seats.indexOf(result.seats[result.winner] ?? -1),
    scores: seats.map((player) => result.scores[result.seats.indexOf(player)] ?? null),
  };
}

/** A game on screens has no entry, so what each player paid stands for their rack. */
export function entryIn(result: ShownResult, seats: readonly number[]): GameEntry {
  const paid = result.scores.map((score) => ({ sum: Math.max(0, -score) }));
  const {
    went_out,
    racks,
    leader = null,
  }: GameEntry = result.entry ?? { went_out: result.winner, racks: paid };
  const column = (place: number | null) => (place === null ? null : seats.indexOf(result.seats[place] ?? -1));
  return {
    went_out: column(went_out),
    racks: seats.map((player) => racks[result.seats.indexOf(player)] ?? null),
    leader: column(leader),
  };
}
