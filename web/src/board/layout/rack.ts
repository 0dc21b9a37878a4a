import type { Piece } from "../../draft/pieces";
import { readySets } from "../../draft/ready";
import type { Frame } from "./frame";
import { clamp, type Place, type Point, ROW_HEIGHT, TILE_HEIGHT, within } from "./measures";
import { moved } from "./scrolling";
import { RACK_RIM, THIN_RIM } from "./shelves";

export interface RackLayout {
  readonly pieces: readonly Piece[];
  readonly places: readonly Place[];
  readonly ready: readonly (readonly Piece[])[];
}

/** Ways to fill the shelves, the clearest first: the gap around ready sets, and whether they stay on one shelf. */
const STYLES = [
  [0.4, true],
  [0.22, true],
  [0.08, true],
  [0.3, false],
  [0.12, false],
  [0, false],
] as const;

export const shelfTop = ({ rack, shelves }: Frame, row: number): number =>
  Math.round(rack.y + RACK_RIM + row * shelves.size * ROW_HEIGHT);

function fill(
  pieces: readonly Piece[],
  ready: RackLayout["ready"],
  columns: number,
  gap: number,
  whole: boolean,
) {
  let [row, x] = [0, 0];
  return pieces.map((piece, at) => {
    const begins = ready.find((set) => set[0] === piece);
    if (x > 0 && (begins || ready.some((set) => set.at(-1) === pieces[at - 1]))) x += gap;
    if (x > 0 && x + (whole && begins ? begins.length : 1) > columns + 1e-6) [row, x] = [row + 1, 0];
    return { row, x: x++ };
  });
}

export function layOutRack(pieces: readonly Piece[], frame: Frame): RackLayout {
  const { size, rows, columns } = frame.shelves;
  const ready = readySets(pieces);
  const fillings = STYLES.map(([gap, whole]) => fill(pieces, ready, columns, gap, whole));
  const spots = fillings.find((filling) => filling.every(({ row }) => row < rows)) ?? fillings.at(-1) ?? [];
  const left = frame.rack.x + Math.max(THIN_RIM, (frame.rack.width - columns * size) / 2);
  const places = spots.map(({ row, x }) => ({
    x: Math.round(left + x * size),
    y: shelfTop(frame, row),
    size,
  }));
  return { pieces, places, ready };
}

/** The gap in the rack that is nearest to a point. */
export function rackGapAt({ places }: RackLayout, frame: Frame, point: Point): number {
  const { size, rows } = frame.shelves;
  const row = clamp(Math.floor((point.y - frame.rack.y - RACK_RIM) / (size * ROW_HEIGHT)), 0, rows - 1);
  const top = shelfTop(frame, row);
  return places.filter(({ x, y }) => y < top || (y === top && x + size / 2 <= point.x + 1)).length;
}

/** A ledge alone is too thin for a finger, so the blank foot of each tile counts as part of it. */
const TILE_FOOT = 0.24;

/** Whether a point is on the rack's wood, between or beside its tiles. */
export function isOnWood({ places }: RackLayout, frame: Frame, point: Point, scrolled: Point): boolean {
  const isOnTile = ({ x, y, size }: Place) =>
    within(moved(point, scrolled), { x, y, width: size, height: size * (TILE_HEIGHT - TILE_FOOT) });
  return within(point, frame.rack) && !places.some(isOnTile);
}
