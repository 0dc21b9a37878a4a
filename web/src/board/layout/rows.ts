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

export const middleRow = (rows: number): number => Math.floor(rows / 2);

/** The rows of the table while sets are being put into them. */
export class Rows {
  private readonly rows: Item[][];
  private readonly columns: number;
  private readonly longest: number;

  constructor({ rows, columns, scrolls }: { rows: number; columns: number; scrolls?: boolean }) {
    this.rows = Array.from({ length: rows }, () => []);
    this.columns = columns;
    this.longest = scrolls ? columns : Infinity;
  }

  /** On a table that scrolls, a set that is too long for a row just fills it. */
  private taken(length: number): number {
    return Math.min(length, this.longest);
  }

  put(key: number, length: number, { row, x }: Spot): void {
    this.rows[row]?.push({ key, length: this.taken(length), x });
    this.rows[row]?.sort((a, b) => a.x - b.x);
  }

  /** Each stretch in which a set of this length may begin, in reading order. */
  private openings(length: number, gap: number): { row: number; from: number; to: number }[] {
    return this.rows.flatMap((items, row) => {
      const starts = [0, ...items.map((item) => item.x + item.length + gap)];
      return starts
        .map((from, at) => ({
          row,
          from,
          to: (items[at]?.x ?? this.columns + gap) - gap - this.taken(length),
        }))
        .filter(({ from, to }) => to >= from - EPSILON);
    });
  }

  first(length: number, gap: number): Spot | null {
    const [opening] = this.openings(length, gap);
    return opening ? { row: opening.row, x: opening.from } : null;
  }

  /** The free spot nearest to the middle, so that a table grows outwards. Narrow rows fill from the left. */
  central(length: number, gap: number, down = 0.48): Spot | null {
    const last = this.rows.length - 1;
    if (this.columns > NARROW)
      return this.nearest(length, { row: last * down, x: (this.columns - length) / 2 }, gap);
    const distance = (row: number) => Math.abs(row - middleRow(this.rows.length) - 0.25);
    const [opening] = this.openings(length, gap).sort((a, b) => distance(a.row) - distance(b.row));
    return opening ? { row: opening.row, x: opening.from } : null;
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
    const used = this.rows[row]?.reduce((total, item) => total + item.length + TIGHT, this.taken(length));
    return used !== undefined && used <= this.columns + EPSILON;
  }

  /** The middle of the widest free stretch of a row, where a set pushes its neighbours least. */
  widestGap(row: number): number {
    const gaps = this.openings(0, 0).filter((each) => each.row === row);
    const [widest] = gaps.sort((a, b) => b.to - b.from - (a.to - a.from));
    return widest ? (widest.from + widest.to) / 2 : 0;
  }

  /** The row nearest to `row` that can take a set once its own have closed up. */
  rowWithRoom(row: number, length: number): number | undefined {
    return [...this.rows.keys()]
      .filter((each) => this.hasRoom(each, length))
      .sort((a, b) => Math.abs(a - row) - Math.abs(b - row))[0];
  }

  /**
   * Takes sets out of a row until one of `length` fits at `wish`, from the end that it would push over the
   * edge. Returns their keys; none if the sets that must `stay` leave no room anyway.
   */
  vacate(length: number, wish: Spot, stay: ReadonlySet<number>): number[] {
    const items = this.rows[wish.row];
    if (!items) return [];
    const rank = ({ x }: Item) => (x > wish.x ? -x : x);
    const leaving = items.filter(({ key }) => !stay.has(key)).sort((a, b) => rank(a) - rank(b));
    for (let count = 0; count <= leaving.length; count++) {
      const gone = leaving.slice(0, count);
      this.rows[wish.row] = items.filter((item) => !gone.includes(item));
      if (this.hasRoom(wish.row, length)) return gone.map(({ key }) => key);
    }
    this.rows[wish.row] = items;
    return [];
  }

  /** Puts a set at `wish` and slides its neighbours aside; in a row without room, as far as its ends. */
  push(key: number, length: number, wish: Spot): void {
    const items = this.rows[wish.row] ?? [];
    const left = items.filter((item) => item.x + item.length / 2 <= wish.x + length / 2);
    const right = items.slice(left.length);
    const span = (side: Item[]) => side.reduce((total, item) => total + item.length + TIGHT, 0);
    const [from, to] = this.hasRoom(wish.row, length) ? [span(left), span(right)] : [0, 0];
    const x = clamp(wish.x, from, this.columns - length - to);
    left.reduceRight((edge, item) => {
      item.x = Math.max(0, Math.min(item.x, edge - TIGHT - item.length));
      return item.x;
    }, x);
    right.reduce((edge, item) => {
      item.x = Math.min(this.columns - item.length, Math.max(item.x, edge + TIGHT));
      return item.x + item.length;
    }, x + length);
    this.put(key, length, { row: wish.row, x });
  }

  spots(blocks: readonly { readonly key: number }[]): Map<number, Spot> {
    const all = this.rows.flatMap((items, row) => items.map(({ key, x }) => [key, { row, x }] as const));
    return new Map(all.filter(([key]) => blocks.some((block) => block.key === key)));
  }
}
