/** Scoring a game with real tiles, from what a score sheet says of it. */
import { numberOf, type Tile } from "./tiles";

export const NEVER_OPENED = { never: 100, held_back: 200 };
const LEAST_FOR_RESIGNING = 30;

/** The rules that bear on scores. The server's rule set has these fields and more. */
export interface ScoringRules {
  readonly name: "standard" | "classic" | "tournament";
  readonly joker_cost: number;
}

/** What one player was left with. It is worth `sum` and `tiles` together. */
export interface RackEntry {
  sum?: number;
  tiles?: Tile[];
  /** The number of tiles, if `tiles` does not hold them all. */
  size?: number | null;
  opening?: "opened" | keyof typeof NEVER_OPENED;
  resigned?: boolean;
}

export interface GameEntry {
  /** Null for a blocked game. */
  went_out: number | null;
  /** Null for a player who sat the game out. */
  racks: (RackEntry | null)[];
  leader?: number | null;
}

export interface ScoredGame {
  readonly winner: number;
  readonly scores: readonly (number | null)[];
}

export interface Standing {
  readonly total: number;
  readonly wins: number;
  /** From 1. Equal players share a rank. */
  readonly rank: number;
}

export const penalisesNeverOpening = ({ name }: ScoringRules): boolean => name === "tournament";
export const ranksByWins = ({ name }: ScoringRules): boolean => name === "tournament";

/** The number of games in a match, or null if it is open-ended. */
export const matchLength = ({ name }: ScoringRules, players: number): number | null =>
  name === "tournament" ? players : null;

export const rackSum = ({ sum = 0, tiles = [] }: RackEntry, rules: ScoringRules): number =>
  tiles.reduce((total, tile) => total + (numberOf(tile) || rules.joker_cost), sum);

/** What the player pays in place of their rack, if they do. */
export function penaltyOf(rack: RackEntry, isBlocked: boolean, rules: ScoringRules): number | null {
  const { opening = "opened", resigned } = rack;
  const applies = penalisesNeverOpening(rules) && (resigned || !isBlocked);
  return applies && opening !== "opened" ? NEVER_OPENED[opening] : null;
}

/** The seats that lead a blocked game after each test in turn: by sum, then size, then place after the leader. */
export function lowestRacks({ racks, leader }: GameEntry, rules: ScoringRules) {
  const least = (seats: number[], measure: (rack: RackEntry, seat: number) => number) => {
    const measures = seats.map((seat) => measure(racks[seat] ?? {}, seat));
    return seats.filter((_, at) => measures[at] === Math.min(...measures));
  };
  const staying = racks.flatMap((rack, seat) => (rack && !rack.resigned ? [seat] : []));
  const bySum = least(staying, (rack) => rackSum(rack, rules));
  const bySize = least(bySum, (rack) => rack.size ?? rack.tiles?.length ?? 0);
  const [winner = 0] = least(bySize, (_, seat) => -((seat - (leader ?? 0) + racks.length) % racks.length));
  return { bySum, bySize, winner };
}

export function scoreEntry(entry: GameEntry, rules: ScoringRules): ScoredGame {
  const isBlocked = entry.went_out === null;
  const winner = entry.went_out ?? lowestRacks(entry, rules).winner;
  const lowest = isBlocked ? rackSum(entry.racks[winner] ?? {}, rules) : 0;
  const payments = entry.racks.map((rack, seat) => {
    if (!rack || seat === winner) return 0;
    const full = penaltyOf(rack, isBlocked, rules) ?? rackSum(rack, rules);
    return rack.resigned ? Math.max(LEAST_FOR_RESIGNING, full) : full - lowest;
  });
  const won = payments.reduce((sum, each) => sum + each, 0);
  const scores = payments.map((paid, seat) =>
    entry.racks[seat] ? (seat === winner ? won : 0) - paid : null,
  );
  return { winner, scores };
}

/** Each seat's standing after these games. */
export function standingsOf(games: readonly ScoredGame[], players: number, byWins: boolean): Standing[] {
  const seats = Array.from({ length: players }, (_, seat) => ({
    total: games.reduce((sum, { scores }) => sum + (scores[seat] ?? 0), 0),
    wins: games.filter(({ winner }) => winner === seat).length,
  }));
  return seats.map((seat) => ({
    ...seat,
    rank:
      1 +
      seats.filter((other) => ((byWins && other.wins - seat.wins) || other.total - seat.total) > 0).length,
  }));
}
