import { DEALT } from "../../rules/tiles";
import { COMFORTABLE, clamp, ROW_HEIGHT } from "./measures";

export interface Shelves {
  readonly size: number;
  readonly rows: number;
  readonly columns: number;
}

export const RACK_RIM = 7;
/** What is left of the rim at the sides, where tiles cannot shrink. */
export const THIN_RIM = 4;
/** Columns kept free on each shelf for the gaps around ready sets. */
const SLACK = 1.2;
/** Another shelf must be worth its height. */
const NEARLY = 0.8;
/** Tiles that cannot shrink may take this much more height, before they scroll. */
const EXTRA_HEIGHT = 1.22;

/** Tiles of the least size, which scroll sideways if even the gaps between them are not enough to give up. */
function shelveSmallest(count: number, width: number, height: number, size: number): Shelves {
  const inView = Math.max(1, (width - 2 * THIN_RIM) / size);
  const most = Math.floor((height * EXTRA_HEIGHT) / (size * ROW_HEIGHT));
  const rows = clamp(Math.ceil(count / Math.floor(inView)), 1, most);
  const needed = Math.ceil(count / rows);
  return { size, rows, columns: needed <= inView ? inView : needed + SLACK };
}

/** The fewest shelves on which tiles are nearly as large as they can be, on a rack of at most this size. */
export function shelve(
  count: number,
  width: number,
  height: number,
  [smallest, largest]: readonly [number, number],
): Shelves {
  const inner = width - 2 * RACK_RIM;
  const options = [1, 2, 3, 4, 5, 6].map((rows) => {
    const columns = Math.ceil(Math.max(count, DEALT) / rows) + SLACK;
    const size = Math.floor(Math.min(largest, inner / columns, height / rows / ROW_HEIGHT));
    return { size, rows, columns: Math.max(columns, Math.min(inner / size, columns + 2)) };
  });
  const best = Math.max(...options.map(({ size }) => size));
  const enough = Math.max(smallest, best * NEARLY, Math.min(best, COMFORTABLE));
  return options.find(({ size }) => size >= enough) ?? shelveSmallest(count, width, height, smallest);
}
