/** Entering tiles by tapping. */

import type { Tiles } from "../../coach/solverLinks";
import type { TableRules } from "../../connection/protocol";
import { copiesOf } from "../../game/setup";
import { arrange, isValid, SHORTEST } from "../../rules/sets";
import type { Table, Tile, TileSet } from "../../rules/tiles";
import { group } from "./grouping";

/** Where the next tile goes: the rack, or a set. The set after the last one is a new one. */
export type Place = "rack" | number;

export interface Entry extends Tiles {
  readonly place: Place;
  /** For each set, whether it was only guessed to begin where it does. Later taps may revise that. */
  readonly guessed?: readonly boolean[];
}

export function tilesAt({ table, rack, place }: Entry): readonly Tile[] {
  return place === "rack" ? rack : (table[place] ?? []);
}

/** Puts `sets` in place of `count` rows. Their ends are certain, and so are those between unless `areGuessed`. */
function withSets(entry: Entry, from: number, count: number, sets: Table, areGuessed = false): Entry {
  const guessed = entry.table.map((_, at) => at !== from + count && entry.guessed?.[at] === true);
  const table = entry.table.toSpliced(from, count, ...sets);
  const isLater = entry.place !== "rack" && entry.place >= from + count - 1;
  return {
    ...entry,
    table,
    guessed: guessed.toSpliced(from, count, ...sets.map((_, at) => areGuessed && at > 0)),
    place: isLater ? Number(entry.place) + sets.length - count : entry.place,
  };
}

function withTiles(entry: Entry, tiles: TileSet): Entry {
  if (entry.place === "rack") return { ...entry, rack: tiles };
  const next = withSets(entry, entry.place, 1, tiles.length > 0 ? [tiles] : []);
  return tiles.length > 0 ? next : { ...next, place: next.table.length };
}

/** The first of the rows that were tapped without a break up to `row`. */
function firstTapped(entry: Entry, row: number): number {
  return entry.guessed?.[row] ? firstTapped(entry, row - 1) : row;
}

/** Changes the tiles that were tapped last, and groups them anew. */
function regrouped(entry: Entry, change: (tiles: Tile[]) => Tile[]): Entry {
  const from = firstTapped(entry, Number(entry.place));
  const { stretches, rest } = group(change(entry.table.slice(from).flat()));
  const sets = [...stretches.flatMap(({ ways }) => ways[0] ?? []), rest].filter((set) => set.length > 0);
  const next = withSets(entry, from, entry.table.length - from, sets, true);
  return { ...next, place: next.table.length - Math.min(1, sets.length) };
}

const isAtEnd = ({ table, place }: Entry): boolean => place !== "rack" && place >= table.length - 1;

/** A tile that cannot join a finished set starts the next one. */
export function addTile(entry: Entry, tile: Tile): Entry {
  if (isAtEnd(entry)) return regrouped(entry, (tiles) => [...tiles, tile]);
  const tiles = tilesAt(entry);
  const isNext = entry.place !== "rack" && arrange(tiles) !== null && arrange([...tiles, tile]) === null;
  return isNext ? addTile({ ...entry, place: entry.table.length }, tile) : withTiles(entry, [...tiles, tile]);
}

export function removeTile(entry: Entry, index: number): Entry {
  return withTiles(entry, tilesAt(entry).toSpliced(index, 1));
}

/** Works back through the sets, as a backspace key would. */
export function eraseLast(entry: Entry): Entry {
  if (!isAtEnd(entry)) return removeTile(entry, -1);
  return regrouped({ ...entry, place: Math.max(0, entry.table.length - 1) }, (tiles) => tiles.slice(0, -1));
}

export function splitSet(entry: Entry, row: number, at: number): Entry {
  const tiles = entry.table[row] ?? [];
  return withSets(entry, row, 1, [tiles.slice(0, at), tiles.slice(at)]);
}

/** Rows whose tiles can be grouped in several `ways`. The first is the one on the table. */
export interface Doubt {
  readonly from: number;
  readonly count: number;
  readonly ways: readonly Table[];
}

export function doubtsIn(entry: Entry): Doubt[] {
  return [...entry.table.keys()].flatMap((last) => {
    if (!entry.guessed?.[last] || entry.guessed[last + 1]) return [];
    let row = firstTapped(entry, last);
    return group(entry.table.slice(row, last + 1).flat()).stretches.flatMap(({ ways }) => {
      const [from, count] = [row, ways[0]?.length ?? 0];
      row += count;
      return ways.length > 1 ? [{ from, count, ways }] : [];
    });
  });
}

export const settle = (entry: Entry, { from, count }: Doubt, way: Table): Entry =>
  withSets(entry, from, count, way);

/** A set as the solver will read it: in a valid order, if there is one. */
export const asRead = (set: TileSet): TileSet => (isValid(set) ? set : (arrange(set) ?? set));

export const countOf = (tile: Tile, { table, rack }: Tiles): number =>
  [...table.flat(), ...rack].filter((other) => other === tile).length;

export interface Mistakes {
  /** The sets that are not valid. */
  readonly sets: readonly number[];
  /** The tiles that were entered more often than the game has them. */
  readonly tiles: readonly Tile[];
}

/** The set at `unfinished` is excused while it is too short. */
export function mistakesIn(tiles: Tiles, rules: TableRules, unfinished?: Place): Mistakes {
  const isWrong = (set: TileSet, at: number) =>
    !arrange(set) && (at !== unfinished || set.length >= SHORTEST);
  const kinds = [...new Set([...tiles.table.flat(), ...tiles.rack])];
  return {
    sets: tiles.table.flatMap((set, at) => (isWrong(set, at) ? [at] : [])),
    tiles: kinds.filter((tile) => countOf(tile, tiles) > copiesOf(tile, rules)),
  };
}
