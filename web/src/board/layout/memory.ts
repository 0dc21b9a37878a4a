/** Where the sets lay when the player last saw them, so that a reload or a visit to another page moves none. */
import { load, save } from "../../app/storage";
import { followTable } from "../../draft/follow";
import { type Blocks, tilesOf } from "../../draft/pieces";
import { signature } from "../../rules/sets";
import { isTile, type TileSet, without } from "../../rules/tiles";
import type { Grid, TableLayout } from "./grid";
import type { Spot } from "./rows";

const FORMAT = 1;

interface Remembered extends Grid {
  readonly fresh: Spot;
  readonly sets: readonly (Spot & { readonly tiles: TileSet })[];
}

function isRemembered(value: unknown): boolean {
  const { size, pitch, left, top, columns, chosenFor, fresh, sets } = value as Remembered;
  const isSpot = ({ row, x }: Spot) => Number.isInteger(row) && row >= 0 && x >= 0 && x < columns;
  return (
    [size, pitch, left, top, columns, chosenFor.width].every((number) => number > 0) &&
    isSpot(fresh) &&
    sets.every((set) => isSpot(set) && set.tiles.every(isTile))
  );
}

export function remember({ blocks, spots, ...grid }: TableLayout): void {
  const sets = blocks.map(({ key, pieces }) => ({ ...spots.get(key), tiles: tilesOf(pieces) }));
  save("layout", FORMAT, { ...grid, sets });
}

/** The remembered layout, if it was of this table or one a few turns before it. */
export function recall(now: Blocks): TableLayout | undefined {
  const remembered = load<Remembered>("layout", FORMAT, isRemembered);
  if (!remembered) return undefined;
  const { sets, ...grid } = remembered;
  const signatures = sets.map(({ tiles }) => signature(tiles));
  const gone = without(
    signatures,
    now.map(({ pieces }) => signature(tilesOf(pieces))),
  );
  if (2 * (sets.length - gone.length) <= Math.max(sets.length, now.length)) return undefined;
  const blocks = followTable(
    now,
    sets.map(({ tiles }) => tiles),
  );
  const spots = blocks.map(({ key, pieces }): [number, Spot] => {
    const at = signatures.indexOf(signature(tilesOf(pieces)));
    signatures[at] = "";
    const { row, x } = sets[at] ?? grid.fresh;
    return [key, { row, x }];
  });
  return { ...grid, blocks, spots: new Map(spots) };
}
