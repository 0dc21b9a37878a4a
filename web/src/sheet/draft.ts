/** A game while it is being entered: what has been tapped and typed so far, and what is still missing. */
import { type GameEntry, lowestRacks, penaltyOf, type RackEntry, type ScoringRules } from "../rules/scoring";
import { isJoker, isTile, type Tile } from "../rules/tiles";
import type { Check } from "../storage";

export const MOST_SUM = 999;
export const MOST_TILES = 160;
export const PARTS = ["played", "resigned", "absent"] as const;
export const OPENINGS = ["opened", "never", "held_back"] as const;

export interface RackDraft {
  /** The sum of the number tiles, as typed. Tapped number tiles take its place. */
  readonly typed: string;
  readonly tiles: readonly Tile[];
  readonly size: number | null;
  readonly opening: (typeof OPENINGS)[number];
  readonly part: (typeof PARTS)[number];
}

/** Plain JSON, so that it can be stored. */
export interface GameDraft {
  readonly winner: number | "blocked" | null;
  readonly racks: readonly RackDraft[];
  readonly leader: number | null;
}

const BLANK: RackDraft = { typed: "", tiles: [], size: null, opening: "opened", part: "played" };

/** Whoever sat out the game before is expected to sit out this one too. */
export function newDraft(players: number, before?: GameEntry): GameDraft {
  const racks = Array.from({ length: players }, (_, seat) => before?.racks[seat]);
  return {
    winner: null,
    racks: racks.map((rack) => (rack === null ? rackDraftOf(null) : BLANK)),
    leader: null,
  };
}

function rackDraftOf(rack: RackEntry | null | undefined): RackDraft {
  if (!rack) return { ...BLANK, part: "absent" };
  const { sum, tiles = [], size = null, opening = "opened", resigned } = rack;
  return { typed: sum ? String(sum) : "", tiles, size, opening, part: resigned ? "resigned" : "played" };
}

/** For correcting a game. */
export function draftOf({ went_out, racks, leader = null }: GameEntry, players: number): GameDraft {
  const all = Array.from({ length: players }, (_, seat) => rackDraftOf(racks[seat]));
  return { winner: went_out ?? "blocked", racks: all, leader };
}

export function withRack(draft: GameDraft, seat: number, change: Partial<RackDraft>): GameDraft {
  return { ...draft, racks: draft.racks.with(seat, { ...BLANK, ...draft.racks[seat], ...change }) };
}

/** The draft for other seats. `from` and `to` name the players in the order of play. */
export function reseated(
  { winner, racks, leader }: GameDraft,
  from: readonly string[],
  to: readonly string[],
): GameDraft {
  const moved = (seat: number | null) => {
    const at = to.findIndex((player) => from.indexOf(player) === seat);
    return at < 0 ? null : at;
  };
  return {
    winner: winner === "blocked" ? winner : moved(winner),
    racks: to.map((player) => racks[from.indexOf(player)] ?? BLANK),
    leader: moved(leader),
  };
}

/** Reads "23", "−23" as on paper, or "12 + 7 + 4". Null if it is none of these, or more than a rack can hold. */
export function readSum(typed: string): number | null {
  const text = typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim();
  // A space alone does not add: "1 2" may be a slip for 12.
  if (!/^([-−–+]?\s*\d+(\s*\+\s*\d+)*)?$/.test(text)) return null;
  const sum = (text.match(/\d+/g) ?? []).reduce((total, part) => total + Number(part), 0);
  return sum <= MOST_SUM ? sum : null;
}

export const isByTiles = ({ tiles }: RackDraft): boolean => !tiles.every(isJoker);

function rackEntryOf({ typed, tiles, size, opening, part }: RackDraft): RackEntry | null {
  if (part === "absent") return null;
  const sum = readSum(typed) ?? 0;
  return { sum, tiles: [...tiles], size: sum ? size : null, opening, resigned: part === "resigned" };
}

/** It can be scored once `gapIn` finds nothing missing. */
export function entryOf({ winner, racks, leader }: GameDraft): GameEntry {
  return {
    went_out: winner === "blocked" ? null : winner,
    racks: racks.map((rack, seat) => (seat === winner ? {} : rackEntryOf(rack))),
    leader: leader !== null && racks[leader]?.part !== "absent" ? leader : null,
  };
}

export type Gap =
  | { readonly kind: "winner" | "players" | "leader" }
  | { readonly kind: "unreadable" | "rack" | "size"; readonly seat: number };

/** Whether the seat's rack counts towards the scores. */
export function needsRack(draft: GameDraft, seat: number, rules: ScoringRules): boolean {
  const rack = entryOf(draft).racks[seat];
  return !!rack && seat !== draft.winner && penaltyOf(rack, draft.winner === "blocked", rules) === null;
}

function gapInRacks(draft: GameDraft, rules: ScoringRules): Gap | null {
  if (draft.winner === null) return { kind: "winner" };
  const racks = entryOf(draft).racks.filter((rack) => rack && !(rack.resigned && draft.winner === "blocked"));
  if (racks.length < 2) return { kind: "players" };
  for (const [seat, { typed, tiles, part }] of draft.racks.entries()) {
    if (!needsRack(draft, seat, rules)) continue;
    const sum = readSum(typed);
    if (sum === null) return { kind: "unreadable", seat };
    // The rack of someone who left may be back in the box.
    if (sum === 0 && tiles.length === 0 && part === "played") return { kind: "rack", seat };
  }
  return null;
}

export interface Tie {
  readonly seats: readonly number[];
  /** Those of them whose tiles must be counted. */
  readonly toCount: readonly number[];
  readonly needsLeader: boolean;
}

/** The tie for the lowest rack of a blocked game, once all racks are in. */
export function tieIn(draft: GameDraft, rules: ScoringRules): Tie | null {
  if (draft.winner !== "blocked" || gapInRacks(draft, rules)) return null;
  const entry = entryOf(draft);
  const { bySum, bySize } = lowestRacks(entry, rules);
  if (bySum.length < 2) return null;
  const toCount = bySum.filter((seat) => entry.racks[seat]?.sum);
  const isCounted = toCount.every((seat) => entry.racks[seat]?.size);
  return { seats: bySum, toCount, needsLeader: isCounted && bySize.length > 1 };
}

/** The first thing that is missing, or null if the game can be scored. */
export function gapIn(draft: GameDraft, rules: ScoringRules): Gap | null {
  const tie = tieIn(draft, rules);
  if (!tie) return gapInRacks(draft, rules);
  const seat = tie.toCount.find((each) => !draft.racks[each]?.size);
  if (seat !== undefined) return { kind: "size", seat };
  return tie.needsLeader && entryOf(draft).leader === null ? { kind: "leader" } : null;
}

export const isGameDraft: Check = (value) => {
  const { winner, racks, leader } = (value ?? {}) as GameDraft;
  const isRack = (rack?: RackDraft) =>
    typeof rack?.typed === "string" &&
    Array.isArray(rack.tiles) &&
    rack.tiles.every(isTile) &&
    OPENINGS.includes(rack.opening) &&
    PARTS.includes(rack.part);
  if (!Array.isArray(racks) || !racks.every(isRack)) return false;
  const isSeat = (seat: unknown) => seat === null || (typeof seat === "number" && seat in racks);
  return (winner === "blocked" || isSeat(winner)) && isSeat(leader);
};
