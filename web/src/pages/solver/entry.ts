/** Entering tiles by tapping. */

import type { Tiles } from "../../coach/solverLinks";
import type { TableRules } from "../../connection/protocol";
import { arrange, isValid, SHORTEST } from "../../rules/sets";
import { isJoker, type Tile, type TileSet } from "../../rules/tiles";

/** Where the next tile goes: the rack, or a set. The set after the last one is a new one. */
export type Place = "rack" | number;

export interface Entry extends Tiles {
  readonly place: Place;
}

export function tilesAt({ table, rack, place }: Entry): readonly Tile[] {
  return place === "rack" ? rack : (table[place] ?? []);
}

function withTiles(entry: Entry, tiles: TileSet): Entry {
  const { table, place } = entry;
  if (place === "rack") return { ...entry, rack: tiles };
  if (tiles.length > 0) return { ...entry, table: table.toSpliced(place, 1, tiles) };
  const others = table.toSpliced(place, 1);
  return { ...entry, table: others, place: others.length };
}

/** A tile that cannot join a finished set starts the next one. */
export function addTile(entry: Entry, tile: Tile): Entry {
  const tiles = tilesAt(entry);
  const isNext = entry.place !== "rack" && arrange(tiles) !== null && arrange([...tiles, tile]) === null;
  return isNext
    ? withTiles({ ...entry, place: entry.table.length }, [tile])
    : withTiles(entry, [...tiles, tile]);
}

export function removeTile(entry: Entry, index: number): Entry {
  return withTiles(entry, tilesAt(entry).toSpliced(index, 1));
}

/** Works back through the sets, as a backspace key would. */
export function eraseLast(entry: Entry): Entry {
  const isAtNewSet = entry.place === entry.table.length && entry.place > 0;
  return removeTile(isAtNewSet ? { ...entry, place: entry.table.length - 1 } : entry, -1);
}

/** A set as the solver will read it: in a valid order, if there is one. */
export const asRead = (set: TileSet): TileSet => (isValid(set) ? set : (arrange(set) ?? set));

export const copiesOf = (tile: Tile, { large_set }: TableRules): number =>
  large_set ? (isJoker(tile) ? 4 : 3) : 2;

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
