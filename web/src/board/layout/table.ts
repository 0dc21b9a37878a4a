import { type Blocks, type Piece, piecesOf } from "../../draft/pieces";
import { adjust, type Change, squeeze } from "./adjust";
import type { Frame } from "./frame";
import {
  COMFORTABLE,
  FRESH_LENGTH,
  finish,
  type Grid,
  gridFor,
  placeOn,
  SMALLEST,
  sizesFrom,
  type TableLayout,
} from "./grid";
import { type Place, ROW_HEIGHT } from "./measures";
import { NARROW, ROOMY, Rows, type Spot, TIGHT } from "./rows";

/** Fills rows in reading order, only as wide as it takes, and brings them to the middle of the table. */
function pack(grid: Grid, blocks: Blocks, order: Blocks, gap: number, spare: number): TableLayout | null {
  const needed = piecesOf(blocks).length + blocks.length * gap;
  const columns = Math.min(
    grid.columns,
    Math.max(NARROW, 1.4 * Math.sqrt((needed * grid.columns) / grid.rows)),
  );
  const rows = new Rows(grid.rows, columns);
  let [right, lowest] = [0, 0];
  for (const { key, pieces } of order) {
    const spot = rows.first(pieces.length, gap);
    if (!spot) return null;
    rows.put(key, pieces.length, spot);
    [right, lowest] = [Math.max(right, spot.x + pieces.length), Math.max(lowest, spot.row)];
  }
  if (!rows.first(Math.min(spare, columns), gap)) return null;
  const across = columns < grid.columns ? (grid.columns - right) / 2 : 0;
  const down = Math.floor((grid.rows - 1 - lowest) / 2);
  const spots = [...rows.spots()].map(
    ([key, { row, x }]) => [key, { row: row + down, x: x + across }] as const,
  );
  return finish(grid, new Map(spots), blocks);
}

/** Lays every set out anew, with the largest tiles and then the widest gaps that fit. */
function flow(blocks: Blocks, frame: Frame): TableLayout {
  const tiles = piecesOf(blocks).length;
  const longestFirst = blocks.toSorted((a, b) => b.pieces.length - a.pieces.length);
  for (const size of sizesFrom(frame.largest)) {
    const grid = gridFor(frame, size, tiles);
    const spare = size > COMFORTABLE ? 3 * FRESH_LENGTH : FRESH_LENGTH;
    const layout =
      pack(grid, blocks, blocks, ROOMY, spare) ??
      pack(grid, blocks, blocks, (ROOMY + TIGHT) / 2, spare) ??
      pack(grid, blocks, blocks, TIGHT, spare) ??
      (size <= COMFORTABLE ? pack(grid, blocks, longestFirst, TIGHT, spare) : null);
    if (layout) return layout;
  }
  // The window is too small for any table, so let it run over the edge.
  const spots = new Map(blocks.map(({ key }, row) => [key, { row: row + 1, x: 0 }]));
  return { ...gridFor(frame, SMALLEST, tiles), blocks, spots, fresh: { row: 0, x: 0 } };
}

/** Whether a layout still suits the space, and its tiles are not needlessly small. */
export function suits(layout: TableLayout, frame: Frame, blocks = layout.blocks): boolean {
  const { width, height, tiles } = layout.chosenFor;
  const lowest = Math.max(layout.fresh.row, ...[...layout.spots.values()].map(({ row }) => row));
  const fits = layout.top + lowest * layout.pitch + layout.size * ROW_HEIGHT <= frame.table.height + 1;
  const couldGrow = frame.table.height > height * 1.25 || piecesOf(blocks).length < tiles * 0.8;
  return width === frame.table.width && fits && !(couldGrow && layout.size < frame.largest);
}

export function layOut(
  blocks: Blocks,
  frame: Frame,
  old?: TableLayout,
  change: Change = { by: "other" },
): TableLayout {
  if (!old || (change.by !== "preview" && !suits(old, frame, blocks))) return flow(blocks, frame);
  const rows = Math.floor((frame.table.height + 1 - old.top - old.size * ROW_HEIGHT) / old.pitch) + 1;
  const kept = { ...old, rows };
  const layout = change.by === "player" ? squeeze(kept, blocks, frame, change) : adjust(kept, blocks, change);
  return layout ?? flow(blocks, frame);
}

export function tablePlaces(layout: TableLayout): [Piece, Place][] {
  return layout.blocks.flatMap(({ key, pieces }) =>
    pieces.map((piece, at): [Piece, Place] => [piece, placeOn(layout, layout.spots.get(key) as Spot, at)]),
  );
}
