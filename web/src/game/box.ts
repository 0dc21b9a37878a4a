import { COLOURS, HIGHEST, JOKER, type Tile, tileOf } from "../rules/tiles";

/** One of each number tile, a row for each colour. */
export const TILE_ROWS: Tile[][] = COLOURS.map((colour) =>
  Array.from({ length: HIGHEST }, (_, at) => tileOf(colour, at + 1)),
);

/** Every tile in the box. */
export function fullSet({ large_set }: { large_set: boolean }): Tile[] {
  const copies = (tile: Tile, count: number) => Array<Tile>(count).fill(tile);
  return [
    ...TILE_ROWS.flat().flatMap((tile) => copies(tile, large_set ? 3 : 2)),
    ...copies(JOKER, large_set ? 4 : 2),
  ];
}
