import { type Block, type Blocks, type Piece, piecesOf } from "../../draft/pieces";
import type { Frame } from "./frame";
import { type Place, ROW_HEIGHT } from "./measures";
import { NARROW, ROOMY, Rows, type Spot, TIGHT } from "./rows";

interface Grid {
  /** A tile's width, the distance between rows, and the first tile's corner, in pixels. */
  readonly size: number;
  readonly pitch: number;
  readonly left: number;
  readonly top: number;
  readonly rows: number;
  readonly columns: number;
  /** What the grid was chosen for. */
  readonly chosenFor: { readonly width: number; readonly height: number; readonly tiles: number };
}

export interface TableLayout extends Grid {
  readonly blocks: Blocks;
  readonly spots: ReadonlyMap<number, Spot>;
  /** The free spot that starts a new set. */
  readonly fresh: Spot;
}

/** Who changes the table. A player's own drop slides neighbours aside; a preview may slide them off the edge. */
export interface Change {
  readonly by: "other" | "player" | "preview";
  /** Where the last block was put down, if it is new. */
  readonly at?: Spot;
}

export const FRESH_LENGTH = 3;
const SMALLEST = 8;
/** Tiles shrink below this only when they must; above it, also to leave room for the next set. */
const COMFORTABLE = 28;

/** On a phone, sets keep to tidy rows from the top. A wider table grows from its middle, as a real one does. */
const isNarrow = (grid: Grid): boolean => grid.columns <= NARROW;

export function placeOn(grid: Grid, { row, x }: Spot, index = 0): Place {
  return {
    x: Math.round(grid.left + x * grid.size) + index * grid.size,
    y: grid.top + row * grid.pitch,
    size: grid.size,
  };
}

function gridFor({ table }: Frame, size: number, tiles: number): Grid {
  const margin = Math.round(size * 0.2);
  const inset = table.width > 600 ? margin * 2 : 2;
  const rows = Math.max(1, Math.floor((table.height - margin) / (size * ROW_HEIGHT)));
  const pitch = Math.floor(Math.min(size * 1.95, (table.height - margin) / rows));
  const columns = (table.width - 2 * inset) / size;
  const chosenFor = { width: table.width, height: table.height, tiles };
  return { size, pitch, left: table.x + inset, top: table.y + margin, rows, columns, chosenFor };
}

/** Adds the free spot, which keeps clear of where an unfinished set is about to grow. */
function finish(grid: Grid, spots: TableLayout["spots"], blocks: Blocks): TableLayout | null {
  const free = (least: number, gap: number) => {
    const rows = new Rows(grid.rows, grid.columns);
    for (const { key, pieces } of blocks)
      rows.put(key, Math.max(least, pieces.length), spots.get(key) as Spot);
    // Below the middle, it is a shorter way from the rack.
    return rows.central(FRESH_LENGTH, gap, 0.75);
  };
  const middle = { row: Math.floor(grid.rows / 2), x: (grid.columns - FRESH_LENGTH) / 2 };
  const fresh = blocks.length === 0 ? middle : (free(FRESH_LENGTH, ROOMY) ?? free(1, TIGHT));
  return fresh && { ...grid, blocks, spots, fresh };
}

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
  const down = isNarrow(grid) ? 0 : Math.floor((grid.rows - 1 - lowest) / 2);
  const spots = [...rows.spots()].map(
    ([key, { row, x }]) => [key, { row: row + down, x: x + across }] as const,
  );
  return finish(grid, new Map(spots), blocks);
}

/** Lays every set out anew, with the largest tiles and then the widest gaps that fit. */
function flow(blocks: Blocks, frame: Frame): TableLayout {
  const tiles = piecesOf(blocks).length;
  const longestFirst = blocks.toSorted((a, b) => b.pieces.length - a.pieces.length);
  for (let size = frame.largest; size >= SMALLEST; size -= size > 32 ? Math.ceil(size / 20) : 1) {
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

/** Where a block would lie if the tiles that it had from one old set did not move. */
function anchor(block: Block, old: TableLayout): Spot | undefined {
  const shared = (other: Block) => block.pieces.filter((piece) => other.pieces.includes(piece));
  const source =
    old.blocks.find(({ key }) => key === block.key) ??
    old.blocks.find((other) => shared(other).length * 2 > block.pieces.length);
  const spot = source && old.spots.get(source.key);
  if (!spot) return undefined;
  const [piece] = shared(source);
  const reordered = source.pieces.length === block.pieces.length;
  return piece && !reordered
    ? { ...spot, x: spot.x + source.pieces.indexOf(piece) - block.pieces.indexOf(piece) }
    : spot;
}

/** Finds room for a block, as near to `wish` as can be. Returns whether there was any. */
function settle(rows: Rows, block: Block, wish: Spot | undefined, by: Change["by"], tidy: boolean): boolean {
  const { length } = block.pieces;
  const free = wish
    ? rows.nearest(length, wish)
    : (rows.central(length, ROOMY) ?? rows.central(length, TIGHT));
  const near = wish && free?.row === wish.row && Math.abs(free.x - wish.x) <= 1;
  const mayPush =
    wish && (by === "preview" || ((by === "player" || !free) && rows.hasRoom(wish.row, length)));
  if (mayPush && !near) rows.push(block.key, length, wish);
  else if (free) rows.put(block.key, length, tidy ? rows.flush(free) : free);
  return Boolean(mayPush || free);
}

/** Keeps every set that did not change where it is, and finds room for the others. */
function adjust(old: TableLayout, blocks: Blocks, { by, at }: Change): TableLayout | null {
  const rows = new Rows(old.rows, old.columns);
  const tidy = by === "other" && isNarrow(old);
  const landing = !isNarrow(old) ? at : old.blocks.length > 0 ? old.fresh : { row: 0, x: 0 };
  const lengths = new Map(old.blocks.map(({ key, pieces }) => [key, pieces.length]));
  const growth = ({ key, pieces }: Block) =>
    lengths.has(key) ? Math.abs(pieces.length - (lengths.get(key) ?? 0)) : 99;
  for (const block of blocks.toSorted((a, b) => growth(a) - growth(b))) {
    const dropped = at && block === blocks.at(-1);
    if (growth(block) === 0) rows.put(block.key, block.pieces.length, old.spots.get(block.key) as Spot);
    else if (!settle(rows, block, dropped ? landing : anchor(block, old), by, tidy)) return null;
  }
  return by === "preview" ? { ...old, blocks, spots: rows.spots() } : finish(old, rows.spots(), blocks);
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
  return adjust({ ...old, rows }, blocks, change) ?? flow(blocks, frame);
}

export function tablePlaces(layout: TableLayout): [Piece, Place][] {
  return layout.blocks.flatMap(({ key, pieces }) =>
    pieces.map((piece, at): [Piece, Place] => [piece, placeOn(layout, layout.spots.get(key) as Spot, at)]),
  );
}
