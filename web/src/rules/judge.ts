import { unreplaced } from "./jokers";
import { bestOpening } from "./opening";
import type { Position } from "./position";
import { appearance, isValid, worthOf } from "./sets";
import { type Table, type Tile, type TileSet, without } from "./tiles";

export type Refusal =
  | { readonly code: "tile_not_yours" | "table_tile_missing" | "joker_not_replaced"; readonly tile: Tile }
  | { readonly code: "invalid_set"; readonly set: TileSet; readonly index: number }
  | { readonly code: "no_tile_played" | "opening_touches_table" }
  | { readonly code: "opening_too_low"; readonly worth: number; readonly needed: number };

/** Whether the sets on the table must stay as they are this turn. */
export const tableLocked = ({ opened, rules }: Position): boolean => !opened && !rules.play_on;

export const laidTiles = (position: Position, after: Table): Tile[] =>
  without(after.flat(), position.table.flat());

/** The sets of `table` that `other` does not have. */
export function setsBeyond(table: Table, other: Table): Table {
  const looks = table.map(appearance);
  return without(looks, other.map(appearance)).map((left) => table[looks.indexOf(left)] as TileSet);
}

/** What the turn so far counts towards the opening. */
export function openingWorth(position: Position, after: Table): number {
  const laid = laidTiles(position, after);
  const added = setsBeyond(after, position.table);
  const worth = added.reduce((total, set) => total + worthOf(set), 0);
  if (!position.rules.play_on) return worth;
  const onlyOwnSets = added.flat().length === laid.length;
  return Math.max(onlyOwnSets ? worth : 0, bestOpening(laid, position.rules.opening_points).worth);
}

function judgeOpening(position: Position, after: Table): Refusal | null {
  if (tableLocked(position) && setsBeyond(position.table, after).length > 0) {
    return { code: "opening_touches_table" };
  }
  const worth = openingWorth(position, after);
  const needed = position.rules.opening_points;
  return worth < needed ? { code: "opening_too_low", worth, needed } : null;
}

function judgeJokers(position: Position, after: Table): Refusal | null {
  if (position.rules.joker_rule === "free") return null;
  const tile = unreplaced(position.table, after, laidTiles(position, after));
  return tile ? { code: "joker_not_replaced", tile } : null;
}

/** The first reason why `after` is not a legal end of the turn, or null. The server judges alike. */
export function judge(position: Position, after: Table): Refusal | null {
  const laid = laidTiles(position, after);
  const [foreign] = without(laid, position.rack);
  if (foreign) return { code: "tile_not_yours", tile: foreign };
  const [missing] = without(position.table.flat(), after.flat());
  if (missing) return { code: "table_tile_missing", tile: missing };
  const index = after.findIndex((set) => !isValid(set));
  if (index >= 0) return { code: "invalid_set", set: after[index] as TileSet, index };
  if (laid.length === 0) return { code: "no_tile_played" };
  return (position.opened ? null : judgeOpening(position, after)) ?? judgeJokers(position, after);
}
