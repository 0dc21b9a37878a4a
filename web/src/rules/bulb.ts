import { unreplaced } from "./jokers";
import { judge, laidTiles, openingWorth, tableLocked } from "./judge";
import { openingSets, sparingJokers } from "./opening";
import type { Position } from "./position";
import { setsFrom } from "./rackSets";
import { appearance, arrange, belongTogether, isRun, isValid, readSet, SHORTEST } from "./sets";
import { isJoker, JOKER, type Table, type Tile, type TileSet, without } from "./tiles";

export interface SimplePlay {
  /** "reopen" is an opening that needs the tiles laid so far to be regrouped. */
  readonly kind: "open" | "reopen" | "set" | "fit" | "mend";
  /** The tiles to lay; for "reopen", also those that were laid already. */
  readonly tiles: readonly Tile[];
  /** The sets that an opening makes of them. */
  readonly sets?: Table;
  /** The index of the set that takes them. */
  readonly onto?: number;
  /** The index of the set that they come from, if not from the rack. */
  readonly from?: number;
  /** The table once the play is made. */
  readonly after: Table;
}

function opening(position: Position, table: Table, rack: readonly Tile[]): SimplePlay | null {
  const points = position.rules.opening_points;
  const more = openingSets(rack, points - openingWorth(position, table));
  if (more && !judge(position, [...table, ...more])) {
    return { kind: "open", tiles: more.flat(), sets: more, after: [...table, ...more] };
  }
  if (!more && rack.length === position.rack.length) return null;
  const afresh = openingSets(position.rack, points);
  return (
    afresh && { kind: "reopen", tiles: afresh.flat(), sets: afresh, after: [...position.table, ...afresh] }
  );
}

/** Each way to add one of `choices` to a valid set ("fit") or an unfinished one ("mend"). */
function* additions(table: Table, choices: Table, kind: "fit" | "mend"): Generator<SimplePlay> {
  const takers = [...table.entries()].filter(([, set]) => isValid(set) === (kind === "fit"));
  for (const tiles of choices) {
    for (const [onto, set] of takers) {
      const grown = arrange([...set, ...tiles]);
      if (grown && !freesJoker(set, tiles)) yield { kind, tiles, onto, after: table.with(onto, grown) };
    }
  }
}

/** Each way to finish a set with two tiles. Only tiles that belong to the set are paired, as a rack can be huge. */
function* mendingPairs(table: Table, rack: readonly Tile[]): Generator<SimplePlay> {
  for (const [onto, set] of table.entries()) {
    if (isValid(set)) continue;
    const mates = [...new Set(rack)].filter((tile) => belongTogether([...set, tile]));
    if (rack.filter(isJoker).length > 1) mates.push(JOKER);
    for (const tiles of mates.flatMap((first, at) => mates.slice(at + 1).map((second) => [first, second]))) {
      const grown = arrange([...set, ...tiles]);
      if (grown) yield { kind: "mend", tiles, onto, after: table.with(onto, grown) };
    }
  }
}

/** Taking the place of a joker inside a run is a rescue, which the player must then see through. */
function freesJoker(set: TileSet, tiles: TileSet): boolean {
  const inside = isRun(set) ? readSet(set)?.stands.slice(1, -1).flat() : [];
  return tiles.some((tile) => inside?.includes(tile));
}

/** Each set that takes a tile or two which the player has left lying, such as a freed joker. */
function* homes(table: Table): Generator<SimplePlay> {
  const loose = [...table.entries()].filter(([, set]) => set.length < SHORTEST);
  for (const kind of ["mend", "fit"] as const) {
    for (const [from, tiles] of loose.toSorted(([, a], [, b]) => a.length - b.length)) {
      for (const play of additions(table, [tiles], kind)) {
        if (play.onto !== from) yield { ...play, from, after: play.after.toSpliced(from, 1) };
      }
    }
  }
}

function* candidates(table: Table, rack: readonly Tile[]): Generator<SimplePlay> {
  for (const tiles of sparingJokers(rack)) {
    const singles = [...new Set(tiles)].map((tile) => [tile]);
    yield* additions(table, singles, "mend");
    yield* mendingPairs(table, tiles);
    if (!tiles.some(isJoker)) yield* homes(table);
    for (const set of setsFrom(tiles)) yield { kind: "set", tiles: set, after: [...table, set] };
    yield* additions(table, singles, "fit");
  }
}

/** Whether the play brings no refusal of its own. Sets that the player has yet to finish are theirs to mend. */
function acceptable(position: Position, table: Table, { after, onto, from, tiles }: SimplePlay): boolean {
  if (after.every(isValid)) {
    const refusal = judge(position, after);
    // Putting the table back together lays no tile, and is still the way on.
    return !refusal || (from !== undefined && refusal.code === "no_tile_played");
  }
  if (from !== undefined && tiles.some(isJoker)) return false;
  if (onto === undefined) return true;
  const [was, now] = [table[onto] as TileSet, after[onto] as TileSet];
  if (tableLocked(position) && position.table.map(appearance).includes(appearance(was))) return false;
  return (
    position.rules.joker_rule === "free" ||
    !isValid(was) ||
    !was.some(isJoker) ||
    !unreplaced([was], [now], tiles)
  );
}

/** The next simple play, given the `table` as the player has it now: a new set, or tiles that fit one. */
export function simplePlay(position: Position, table: Table): SimplePlay | null {
  const laid = laidTiles(position, table);
  const rack = without(position.rack, laid);
  const worth = position.opened ? Infinity : openingWorth(position, table);
  const stillOpening = worth < Math.max(1, position.rules.opening_points);
  // Before the opening a play must finish the whole table, and one play joins at most two sets.
  const isHopeless = stillOpening && table.filter((set) => !isValid(set)).length > 2;
  for (const play of isHopeless ? [] : candidates(table, rack)) {
    if (stillOpening && (play.kind !== "mend" || !play.after.every(isValid))) continue;
    if (acceptable(position, table, play)) return play;
  }
  if (!stillOpening) return null;
  const play = opening(position, table, rack);
  return play?.kind === "reopen" && laid.length === 0 ? { ...play, kind: "open" } : play;
}
