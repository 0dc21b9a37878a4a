import { readings } from "./sets";
import { byColour, isJoker, type Table, type Tile, type TileSet, without } from "./tiles";

function product(choices: readonly (readonly Tile[][])[]): Tile[][] {
  return choices.reduce<Tile[][]>(
    (sofar, options) => sofar.flatMap((names) => options.map((more) => [...names, ...more])),
    [[]],
  );
}

function setNamings(tiles: TileSet): Tile[][] {
  return readings(tiles).flatMap(({ stands }) => {
    const choices = stands
      .filter((_, at) => isJoker(tiles[at] as Tile))
      .map((may) => may.map((tile) => [tile]));
    return product(choices).filter((names) => new Set(names).size === names.length);
  });
}

const namings = (table: Table): Tile[][] => product(table.filter((set) => set.some(isJoker)).map(setNamings));

/**
 * The exact-tile rule, between two valid tables: a tile that a joker stood for, is named by no joker now
 * and was not laid. Null if the jokers can be named so that there is none.
 */
export function unreplaced(before: Table, after: Table, laid: readonly Tile[]): Tile | null {
  const now = namings(after);
  const owed = namings(before).flatMap((was) => now.map((names) => without(was, [...names, ...laid])));
  const fewest = Math.min(...owed.map((tiles) => tiles.length));
  return owed.flatMap((tiles) => (tiles.length === fewest ? tiles : [])).sort(byColour)[0] ?? null;
}
