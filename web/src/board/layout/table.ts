import { type Blocks, type Piece, piecesOf } from "../../draft/pieces";
import { adjust, type Change, overlapped, squeeze } from "./adjust";
import type { Frame } from "./frame";
import { FRESH_LENGTH, finish, type Grid, gridsFrom, lowestRow, placeOn, type TableLayout } from "./grid";
import { COMFORTABLE, type Place, ROW_HEIGHT } from "./measures";
import { NARROW, ROOMY, Rows, type Spot, TIGHT } from "./rows";

/** An arrangement that the player knows is kept while its tiles are this large, beside those of a new one. */
const FAMILIAR = 0.85;

/** Fills rows in reading order, only as wide as it takes, and brings them to the middle of the table. */
function pack(grid: Grid, blocks: Blocks, order: Blocks, gap: number, spare: number): TableLayout | null {
  const needed = piecesOf(blocks).length + blocks.length * gap;
  const columns = Math.min(
    grid.columns,
    Math.max(NARROW, 1.4 * Math.sqrt((needed * grid.columns) / grid.rows)),
  );
  const rows = new Rows({ ...grid, columns });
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
  const spots = [...rows.spots(blocks)].map(
    ([key, { row, x }]) => [key, { row: row + down, x: x + across }] as const,
  );
  return finish(grid, new Map(spots), blocks);
}

/** Lays every set out anew, with the largest tiles and then the widest gaps that fit. */
function flow(blocks: Blocks, frame: Frame): TableLayout {
  const longestFirst = blocks.toSorted((a, b) => b.pieces.length - a.pieces.length);
  for (const grid of gridsFrom(frame.largest, frame, blocks)) {
    const isTight = grid.size <= COMFORTABLE || grid.scrolls;
    const spare = isTight ? FRESH_LENGTH : 3 * FRESH_LENGTH;
    const layout =
      pack(grid, blocks, blocks, ROOMY, spare) ??
      pack(grid, blocks, blocks, (ROOMY + TIGHT) / 2, spare) ??
      pack(grid, blocks, blocks, TIGHT, spare) ??
      (isTight ? pack(grid, blocks, longestFirst, TIGHT, spare) : null);
    if (layout) return layout;
  }
  throw new Error("The last grid has a row for every set.");
}

/** Whether a layout was made for this width and print, and its tiles are not needlessly small. */
function isInScale({ chosenFor, size, scrolls = false }: TableLayout, frame: Frame, blocks: Blocks): boolean {
  const { width, height, tiles } = chosenFor;
  const couldGrow = frame.table.height > height * 1.5 || piecesOf(blocks).length < tiles * 0.8;
  const suitsPrint = scrolls ? size === frame.smallest : size > frame.smallest;
  return width === frame.table.width && suitsPrint && !(couldGrow && size < frame.largest);
}

function rowsIn({ table }: Frame, layout: TableLayout): number {
  const { top, size, pitch, scrolls } = layout;
  const inView = Math.floor((table.height + 1 - top - size * ROW_HEIGHT) / pitch) + 1;
  return scrolls ? Math.max(inView, lowestRow(layout) + 1) : inView;
}

/** Whether a layout can be used again as it is. */
export function suits(layout: TableLayout, frame: Frame): boolean {
  return lowestRow(layout) < rowsIn(frame, layout) && isInScale(layout, frame, layout.blocks);
}

export function layOut(
  blocks: Blocks,
  frame: Frame,
  old?: TableLayout,
  change: Change = { by: "other" },
): TableLayout {
  if (!old || (change.by !== "preview" && !isInScale(old, frame, blocks))) return flow(blocks, frame);
  const kept = { ...old, rows: rowsIn(frame, old) };
  if (kept.rows < 1) return flow(blocks, frame);
  if (change.by === "preview") return adjust(kept, blocks, change) ?? overlapped(kept, blocks, change);
  const layout = squeeze(kept, blocks, frame, change);
  if (layout && (change.by !== "other" || layout.size === old.size)) return layout;
  const afresh = flow(blocks, frame);
  const least = Math.max(Math.min(COMFORTABLE, afresh.size), afresh.size * FAMILIAR);
  return layout && layout.size >= least ? layout : afresh;
}

export function tablePlaces(layout: TableLayout): [Piece, Place][] {
  return layout.blocks.flatMap(({ key, pieces }) =>
    pieces.map((piece, at): [Piece, Place] => [piece, placeOn(layout, layout.spots.get(key) as Spot, at)]),
  );
}
