/** Changes to a table that is laid out already, moving as little as can be. */
import type { Block, Blocks } from "../../draft/pieces";
import type { Frame } from "./frame";
import { FRESH_LENGTH, finish, type Grid, gridsFrom, isNarrow, type TableLayout } from "./grid";
import { COMFORTABLE, clamp } from "./measures";
import { ROOMY, Rows, type Spot, TIGHT } from "./rows";

/**
 * Who changes the table. The sets that the player touches stay in their row, and their neighbours slide aside
 * or leave it. A preview shows the same, as long as that takes no smaller tiles.
 */
export interface Change {
  readonly by: "other" | "player" | "preview";
  /** Where the last block was put down, if it is new. */
  readonly at?: Spot;
}

const NO_BLOCK = 0;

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
function findRoom(
  rows: Rows,
  block: Block,
  wish: Spot | undefined,
  by: Change["by"],
  tidy: boolean,
): boolean {
  const { length } = block.pieces;
  const free = wish
    ? rows.nearest(length, wish)
    : (rows.central(length, ROOMY) ?? rows.central(length, TIGHT));
  const near = wish && free?.row === wish.row && Math.abs(free.x - wish.x) <= 1;
  const mayPush = wish && (by !== "other" || !free) && rows.hasRoom(wish.row, length);
  if (mayPush && !near) rows.push(block.key, length, wish);
  else if (free) rows.put(block.key, length, tidy ? rows.flush(free) : free);
  return Boolean(mayPush || free);
}

/** Finds a place for a set that had to leave its row, if need be by closing up another. */
function relocate(rows: Rows, key: number, length: number, was: Spot): boolean {
  const free = rows.nearest(length, was);
  const row = free?.row ?? rows.rowWithRoom(was.row, length);
  if (row === undefined) return false;
  if (free) rows.put(key, length, rows.flush(free));
  else rows.push(key, length, { row, x: rows.widestGap(row) - length / 2 });
  return true;
}

/** Adds the free spot, for which a row may have to close up too. */
function withFreeSpot(old: TableLayout, rows: Rows, blocks: Blocks): TableLayout | null {
  const finished = () => finish(old, rows.spots(blocks), blocks);
  return finished() ?? (relocate(rows, NO_BLOCK, FRESH_LENGTH, old.fresh) ? finished() : null);
}

const isDropped = (block: Block, blocks: Blocks, { at }: Change): boolean =>
  Boolean(at) && block === blocks.at(-1);

/** Keeps every set that did not change where it is, and finds room for the others. */
export function adjust(old: TableLayout, blocks: Blocks, change: Change): TableLayout | null {
  const { by, at } = change;
  const rows = new Rows(old);
  const lengths = new Map(old.blocks.map(({ key, pieces }) => [key, pieces.length]));
  const growth = ({ key, pieces }: Block) =>
    lengths.has(key) ? Math.abs(pieces.length - (lengths.get(key) ?? 0)) : 99;
  const touched = new Set(blocks.filter((block) => !old.blocks.includes(block)).map(({ key }) => key));
  const onFresh = at?.row === old.fresh.row && at.x === old.fresh.x;
  const landing = (spot: Spot) => (isNarrow(old) && !onFresh ? rows.flush(spot) : spot);
  const displaced: number[] = [];
  for (const block of blocks.toSorted((a, b) => growth(a) - growth(b))) {
    const { length } = block.pieces;
    if (growth(block) === 0) {
      const spot = old.spots.get(block.key) as Spot;
      // A rack that needs another shelf takes the lowest row.
      if (spot.row < old.rows) rows.put(block.key, length, spot);
      else displaced.push(block.key);
      continue;
    }
    const wish = at && isDropped(block, blocks, change) ? landing(at) : anchor(block, old);
    if (wish && by !== "other") displaced.push(...rows.vacate(length, wish, touched));
    if (findRoom(rows, block, wish, by, by === "other" && isNarrow(old))) continue;
    if (by !== "other" || !relocate(rows, block.key, length, wish ?? old.fresh)) return null;
  }
  const unplaced = blocks.filter(({ key }) => displaced.includes(key));
  if (!unplaced.every(({ key, pieces }) => relocate(rows, key, pieces.length, old.spots.get(key) as Spot)))
    return null;
  return by === "preview" ? { ...old, blocks, spots: rows.spots(blocks) } : withFreeSpot(old, rows, blocks);
}

/** Previews a drop that will need smaller tiles. Until then its row closes up, and sets may overlap. */
export function overlapped(old: TableLayout, blocks: Blocks, change: Change): TableLayout {
  const rows = new Rows(old);
  const changed = blocks.filter((block) => !old.blocks.includes(block));
  for (const { key, pieces } of blocks.filter((block) => !changed.includes(block)))
    rows.put(key, pieces.length, old.spots.get(key) as Spot);
  for (const block of changed) {
    const wish = isDropped(block, blocks, change) ? change.at : anchor(block, old);
    rows.push(block.key, block.pieces.length, wish ?? old.fresh);
  }
  return { ...old, blocks, spots: rows.spots(blocks) };
}

/** Packs the sets that the player left alone tightly around those that they touched. */
function repack(old: TableLayout, blocks: Blocks, change: Change): TableLayout | null {
  const rows = new Rows(old);
  const others = blocks.filter((block) => old.blocks.includes(block));
  for (const block of blocks.filter((each) => !others.includes(each))) {
    const wish = isDropped(block, blocks, change) ? change.at : anchor(block, old);
    if (!findRoom(rows, block, wish, "player", false)) return null;
  }
  for (const { key, pieces } of others.sort((a, b) => b.pieces.length - a.pieces.length)) {
    const row = rows.rowWithRoom(0, pieces.length);
    if (row === undefined) return null;
    rows.push(key, pieces.length, { row, x: 0 });
  }
  return finish(old, rows.spots(blocks), blocks);
}

/** The same arrangement on a grid of smaller tiles, with `focus` where it was on the screen. */
function rescaled(old: TableLayout, grid: Grid, focus: Spot): (spot: Spot) => Spot {
  const row = Math.round((old.top + focus.row * old.pitch - grid.top) / grid.pitch);
  const x = (old.left + focus.x * old.size - grid.left) / grid.size;
  const down = clamp(row - focus.row, 0, grid.rows - old.rows);
  const across = isNarrow(grid) ? 0 : clamp(x - focus.x, 0, grid.columns - old.columns);
  return (spot) => ({ row: spot.row + down, x: spot.x + across });
}

/** A full table gets smaller tiles, or more rows, in the same arrangement. The player's drop repacks it as a last resort. */
export function squeeze(old: TableLayout, blocks: Blocks, frame: Frame, change: Change): TableLayout | null {
  const grown = (block: Block) =>
    block.pieces.length > (old.blocks.find(({ key }) => key === block.key)?.pieces.length ?? Infinity);
  const focus = change.at ?? old.spots.get(blocks.find(grown)?.key ?? 0) ?? old.fresh;
  for (const next of gridsFrom(old.size, frame, blocks)) {
    const { size } = next;
    const grid = size === old.size ? { ...old, rows: old.scrolls ? next.rows : old.rows } : next;
    if (grid.rows < old.rows) continue;
    const moved = rescaled(old, grid, focus);
    const spots = new Map([...old.spots].map(([key, spot]) => [key, moved(spot)]));
    const smaller = { ...old, ...grid, spots, fresh: moved(old.fresh) };
    const same = { ...change, at: change.at && moved(change.at) };
    const mayRepack = change.by === "player" && size <= COMFORTABLE;
    const layout = adjust(smaller, blocks, same) ?? (mayRepack ? repack(smaller, blocks, same) : null);
    if (layout) return layout;
  }
  return null;
}
