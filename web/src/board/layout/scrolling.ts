/** Where tiles cannot shrink, table and rack scroll. A layout's places are those before any scrolling. */
import type { Frame } from "./frame";
import { FRESH_LENGTH, lowestRow, placeOn, type TableLayout } from "./grid";
import { type Point, ROW_HEIGHT } from "./measures";
import type { Spot } from "./rows";
import { THIN_RIM } from "./shelves";

export interface Scrolled {
  readonly table: Point;
  readonly rack: Point;
}

export const UNSCROLLED: Scrolled = { table: { x: 0, y: 0 }, rack: { x: 0, y: 0 } };

export const moved = <T extends Point>(point: T, { x, y }: Point, times = 1): T => ({
  ...point,
  x: point.x + times * x,
  y: point.y + times * y,
});

/** How far what lies on the table reaches from its corner. */
export function tableReach(layout: TableLayout, { table }: Frame): Point {
  const ends = layout.blocks.map(({ key, pieces }) =>
    placeOn(layout, layout.spots.get(key) as Spot, pieces.length),
  );
  return {
    x: Math.max(...[placeOn(layout, layout.fresh, FRESH_LENGTH), ...ends].map(({ x }) => x)) - table.x,
    y: Math.floor(layout.top + lowestRow(layout) * layout.pitch + layout.size * ROW_HEIGHT) - table.y,
  };
}

export const rackReach = ({ shelves }: Frame): Point => ({
  x: Math.floor(shelves.columns * shelves.size) + 2 * THIN_RIM,
  y: 0,
});
