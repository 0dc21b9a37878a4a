import { type Blocks, piecesOf } from "../../draft/pieces";
import type { Frame } from "./frame";
import { clamp, type Place, ROW_HEIGHT } from "./measures";
import { middleRow, NARROW, ROOMY, Rows, type Spot, TIGHT } from "./rows";

export interface Grid {
  /** A tile's width, the distance between rows, and the first tile's corner, in pixels. */
  readonly size: number;
  readonly pitch: number;
  readonly left: number;
  readonly top: number;
  readonly rows: number;
  readonly columns: number;
  /** Whether its tiles can shrink no more. Then rows may lie below the table, and long sets stick out of it. */
  readonly scrolls?: boolean;
  /** What the grid was chosen for. */
  readonly chosenFor: { readonly width: number; readonly height: number; readonly tiles: number };
}

export interface TableLayout extends Grid {
  readonly blocks: Blocks;
  readonly spots: ReadonlyMap<number, Spot>;
  /** The free spot that starts a new set. */
  readonly fresh: Spot;
}

export const FRESH_LENGTH = 3;

/** On a phone, sets keep to tidy rows that begin at the left edge. */
export const isNarrow = (grid: Grid): boolean => grid.columns <= NARROW;

export function placeOn(grid: Grid, { row, x }: Spot, index = 0): Place {
  return {
    x: Math.round(grid.left + x * grid.size) + index * grid.size,
    y: grid.top + row * grid.pitch,
    size: grid.size,
  };
}

export const lowestRow = ({ fresh, spots }: TableLayout): number =>
  Math.max(fresh.row, ...[...spots.values()].map(({ row }) => row));

function gridFor({ table, smallest }: Frame, size: number, tiles: number): Grid {
  const margin = Math.round(size * 0.2);
  const inset = table.width > 600 ? margin * 2 : 2;
  const rows = Math.max(1, Math.floor((table.height - margin) / (size * ROW_HEIGHT)));
  const pitch = Math.floor(clamp((table.height - margin) / rows, size * ROW_HEIGHT, size * 1.95));
  const columns = Math.max(FRESH_LENGTH, (table.width - 2 * inset) / size);
  const chosenFor = { width: table.width, height: table.height, tiles };
  const scrolls = size <= smallest;
  return { size, pitch, left: table.x + inset, top: table.y + margin, rows, columns, scrolls, chosenFor };
}

/** Adds the free spot, which keeps clear of where an unfinished set is about to grow. */
export function finish(grid: Grid, spots: TableLayout["spots"], blocks: Blocks): TableLayout | null {
  const free = (least: number, gap: number) => {
    const rows = new Rows(grid);
    for (const { key, pieces } of blocks)
      rows.put(key, Math.max(least, pieces.length), spots.get(key) as Spot);
    // Below the middle, it is a shorter way from the rack.
    return rows.central(FRESH_LENGTH, gap, 0.75);
  };
  const row = grid.scrolls && grid.rows < 3 ? 0 : middleRow(grid.rows);
  const middle = { row, x: (grid.columns - FRESH_LENGTH) / 2 };
  const fresh = blocks.length === 0 ? middle : (free(FRESH_LENGTH, ROOMY) ?? free(1, TIGHT));
  return fresh && { ...grid, blocks, spots, fresh };
}

/** Grids to try: with ever smaller tiles from `largest` down, and then with ever more rows. */
export function* gridsFrom(largest: number, frame: Frame, blocks: Blocks): Generator<Grid> {
  const tiles = piecesOf(blocks).length;
  for (let size = largest; size > frame.smallest; size -= size > 32 ? Math.ceil(size / 20) : 1)
    yield gridFor(frame, size, tiles);
  const last = gridFor(frame, frame.smallest, tiles);
  for (let more = 0; more <= blocks.length + 1; more++) yield { ...last, rows: last.rows + more };
}

/** A tile, and as much of its handle as shows. */
const TIGHTEST_ROW = 1.56;
const LEAST_SCALE = 0.7;

/** The same arrangement, drawn so that it ends above `bottom`: with closer rows, and then with smaller tiles. */
export function raisedAbove(layout: TableLayout, bottom: number, smallest = 0): TableLayout {
  const lowest = lowestRow(layout);
  const height = bottom - layout.top;
  if (layout.scrolls || lowest * layout.pitch + TIGHTEST_ROW * layout.size <= height) return layout;
  const size = Math.floor(
    clamp(height / (lowest + 1) / TIGHTEST_ROW, Math.max(smallest, layout.size * LEAST_SCALE), layout.size),
  );
  const pitch = Math.floor(
    Math.max(size * TIGHTEST_ROW, (height - size * TIGHTEST_ROW) / Math.max(1, lowest)),
  );
  return { ...layout, size, pitch, left: layout.left + (layout.columns * (layout.size - size)) / 2 };
}
