import { clamp } from "./measures";

/** Where a set lies: its row, and tile widths from the left. */
export interface Spot {
  readonly row: number;
  readonly x: number;
}

interface Item {
  readonly key: number;
  readonly length: number;
  x: number;
}

/** The least space between sets, and one that lets either grow by a tile without moving the other. */
export const TIGHT = 0.36;
export const ROOMY = 1.4;
/** Moving a set to another row is as bad as moving it this far along its own. */
const ROW_COST = 4;
/** A row of up to this many tiles has no room to spare at its ends. */
export const NARROW = 16;
const EPSILON = 1e-6;

/** The rows of the table while sets are being put into them. */
export class Rows {
  private readonly rows: Item[][];

  constructor(
    count: number,
    private readonly columns: number,
  ) {
    this.rows = Array.from({ length: count }, () => []);
  }

  put(key: number, length: number, { row, x }: Spot): void {
    this.rows[row]?.push({ key, length, x });
    this.rows[row]?.sort((a, b) => a.x - b.x);
  }

  /** Each stretch in which a set of this length may begin, in reading order. */
  private openings(length: number, gap: number): { row: number; from: number; to: number }[] {
    return this.rows.flatMap((items, row) => {
      const starts = [0, ...items.map((item) => item.x + item.length + gap)];
      return starts
        .map((from, at) => ({ row, from, to: (items[at]?.x ?? this.columns + gap) - gap - length }))
        .filter(({ from, to }) => to >= from - EPSILON);
    });
  }

  first(length: number, gap: number): Spot | null {
    const [opening] = this.openings(length, gap);
    return opening ? { row: opening.row, x: opening.from } : null;
  }

  /** The free spot nearest to the middle, so that a table grows outwards. A narrow one fills like a page. */
  central(length: number, gap: number, down = 0.48): Spot | null {
    if (this.columns <= NARROW) return this.first(length, gap);
    return this.nearest(length, { row: (this.rows.length - 1) * down, x: (this.columns - length) / 2 }, gap);
  }

  nearest(length: number, wish: Spot, gap = TIGHT): Spot | null {
    const cost = ({ row, x }: Spot) => Math.abs(x - wish.x) + ROW_COST * Math.abs(row - wish.row);
    const spots = this.openings(length, gap).map(({ row, from, to }) => ({
      row,
      x: clamp(wish.x, from, to),
    }));
    return spots.sort((a, b) => cost(a) - cost(b))[0] ?? null;
  }

  /** A free spot, moved left as far as leaves its neighbour room to grow. */
  flush({ row, x }: Spot): Spot {
    const left = this.rows[row]?.findLast((item) => item.x < x);
    return { row, x: left ? Math.min(x, left.x + left.length + ROOMY) : 0 };
  }

  hasRoom(row: number, length: number): boolean {
    const used = this.rows[row]?.reduce((total, item) => total + item.length + TIGHT, length);
    return used !== undefined && used <= this.columns + EPSILON;
  }

  /** Puts a set at `wish` and slides its neighbours aside; in a row without room, over the table's edge. */
  push(key: number, length: number, wish: Spot): void {
    const items = this.rows[wish.row] ?? [];
    const left = items.filter((item) => item.x + item.length / 2 <= wish.x + length / 2);
    const right = items.slice(left.length);
    const span = (side: Item[]) => side.reduce((total, item) => total + item.length + TIGHT, 0);
    const [from, to] = this.hasRoom(wish.row, length) ? [span(left), span(right)] : [0, 0];
    const x = clamp(wish.x, from, this.columns - length - to);
    left.reduceRight((edge, item) => {
      item.x = Math.min(item.x, edge - TIGHT - item.length);
      return item.x;
    }, x);
    right.reduce((edge, item) => {
      item.x = Math.max(item.x, edge + TIGHT);
      return item.x + item.length;
    }, x + length);
    this.put(key, length, { row: wish.row, x });
  }

  spots(): Map<number, Spot> {
    return new Map(this.rows.flatMap((items, row) => items.map(({ key, x }) => [key, { row, x }] as const)));
  }
}
