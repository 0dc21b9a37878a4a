import type { Target } from "../../draft/draft";
import type { Piece } from "../../draft/pieces";
import type { Frame } from "./frame";
import { FRESH_LENGTH, placeOn, type TableLayout } from "./grid";
import { clamp, type Place, type Point, TILE_HEIGHT, within } from "./measures";
import { type RackLayout, rackGapAt } from "./rack";
import type { Spot } from "./rows";
import { moved, UNSCROLLED } from "./scrolling";
import { tablePlaces } from "./table";

/** Where everything is. */
export interface BoardLayout {
  readonly frame: Frame;
  readonly table: TableLayout;
  readonly rack: RackLayout;
  readonly places: ReadonlyMap<Piece, Place>;
}

/** A target, and for a new set where on the table it goes. */
export type Aim = Target & { readonly spot?: Spot };

/** A drop this many tile widths beside a set still joins it. */
const REACH = 0.75;

export function boardLayoutOf(frame: Frame, table: TableLayout, rack: RackLayout): BoardLayout {
  const onRack = rack.pieces.map((piece, at): [Piece, Place] => [piece, rack.places[at] as Place]);
  return { frame, table, rack, places: new Map([...tablePlaces(table), ...onRack]) };
}

export function sameLayout(a: BoardLayout | null, b: BoardLayout | null): boolean {
  if (!a || !b) return a === b;
  const stays = ([piece, { x, y }]: [Piece, Place]) =>
    b.places.get(piece)?.x === x && b.places.get(piece)?.y === y;
  return a.table.blocks.length === b.table.blocks.length && [...a.places].every(stays);
}

export const aimFresh = ({ table }: BoardLayout): Aim => ({ to: "new", spot: table.fresh });

function aimOnTable(layout: BoardLayout, point: Point, hand: readonly Piece[], grabbed: number): Aim {
  const { table } = layout;
  const { size } = table;
  const fresh = { ...placeOn(table, table.fresh), width: FRESH_LENGTH * size, height: TILE_HEIGHT * size };
  if (within(point, fresh)) return aimFresh(layout);
  const row = clamp(Math.floor((point.y - table.top + size * 0.1) / table.pitch), 0, table.rows - 1);
  const x = (point.x - table.left) / size;
  const near = table.blocks.flatMap(({ key, pieces }) => {
    const spot = table.spots.get(key) as Spot;
    if (spot.row !== row) return [];
    const at = x - spot.x;
    const distance = Math.max(-at, at - pieces.length);
    const lifted = pieces.every((piece) => hand.includes(piece));
    return distance <= REACH && !lifted ? [{ key, at, distance }] : [];
  });
  const [set] = near.sort((a, b) => a.distance - b.distance);
  // Quarter tiles tell every outcome apart, and spare a drag most of its previews.
  if (set) return { to: "set", key: set.key, at: Math.round(set.at * 4) / 4 };
  return { to: "new", spot: { row, x: Math.round((x - grabbed - 0.5) * 2) / 2 } };
}

/**
 * What a drop at `point` means; null outside table and rack. It is judged by where tiles are, never by where
 * a preview shows them, so a target cannot slide away from the pointer. `grabbed` indexes the hand.
 */
export function aimAt(
  layout: BoardLayout,
  point: Point,
  hand: readonly Piece[],
  grabbed = 0,
  scrolled = UNSCROLLED,
): Aim | null {
  const { frame } = layout;
  if (frame.rack.height > 0 && within(point, frame.rack, 10)) {
    return { to: "rack", index: rackGapAt(layout.rack, frame, moved(point, scrolled.rack)) };
  }
  const felt = { ...frame.table, height: Math.max(frame.table.height, frame.rack.y) };
  return within(point, felt, frame.table.x)
    ? aimOnTable(layout, moved(point, scrolled.table), hand, grabbed)
    : null;
}
