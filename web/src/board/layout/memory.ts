/** Where the sets last lay, so that a reload, another page or a turn of the phone moves none. */

import { followTable } from "../../draft/follow";
import { type Blocks, tilesOf } from "../../draft/pieces";
import { signature } from "../../rules/sets";
import { isTile, type TileSet } from "../../rules/tiles";
import { load, save } from "../../storage";
import type { Grid, TableLayout } from "./grid";
import type { Spot } from "./rows";

const FORMAT = 1;
const MOST_REMEMBERED = 8;

interface Remembered extends Grid {
  readonly name: string;
  readonly fresh: Spot;
  readonly sets: readonly (Spot & { readonly tiles: TileSet })[];
}

function isRemembered({ size, pitch, left, top, columns, chosenFor, fresh, sets }: Remembered): boolean {
  const isSpot = ({ row, x }: Spot) => Number.isInteger(row) && row >= 0 && x > -1 && x < columns;
  return (
    [size, pitch, left, top, columns, chosenFor.width].every((number) => number > 0) &&
    isSpot(fresh) &&
    sets.every((set) => isSpot(set) && set.tiles.every(isTile))
  );
}

const loadAll = () =>
  load<Remembered[]>("layouts", FORMAT, (all) => (all as Remembered[]).every(isRemembered)) ?? [];

const isFor = (name: string, width: number) => (each: Remembered) =>
  each.name === name && each.chosenFor.width === width;

export function remember(name: string, { blocks, spots, ...grid }: TableLayout): void {
  const sets = blocks.map(({ key, pieces }) => ({ ...spots.get(key), tiles: tilesOf(pieces) }));
  const others = loadAll().filter((each) => !isFor(name, grid.chosenFor.width)(each));
  save("layouts", FORMAT, [{ ...grid, name, sets }, ...others].slice(0, MOST_REMEMBERED));
}

/** The table of this name as it last lay at this width, with the keys of the sets that it has become `now`. */
export function recall(name: string, width: number, now: Blocks): TableLayout | undefined {
  const remembered = loadAll().find(isFor(name, width));
  if (!remembered) return undefined;
  const { sets, ...grid } = remembered;
  const earlier = sets.map(({ tiles }) => tiles);
  const [blocks, signatures] = [followTable(now, earlier), earlier.map(signature)];
  const spots = blocks.map(({ key, pieces }): [number, Spot] => {
    const at = signatures.indexOf(signature(tilesOf(pieces)));
    signatures[at] = "";
    const { row, x } = sets[at] ?? grid.fresh;
    return [key, { row, x }];
  });
  return { ...grid, blocks, spots: new Map(spots) };
}
