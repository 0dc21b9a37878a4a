/** Lengths are in tile widths unless they say otherwise. */
export const TILE_HEIGHT = 1.36;
/** A tile and the handle beneath it. */
export const ROW_HEIGHT = 1.72;
/** In pixels. Tiles shrink below this only when they must; above it, also to leave room for the next set. */
export const COMFORTABLE = 28;

/** In pixels from the board's top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Where a tile is drawn, and how wide. */
export interface Place extends Point {
  readonly size: number;
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

export const within = ({ x, y }: Point, box: Box, margin = 0): boolean =>
  x >= box.x - margin &&
  x <= box.x + box.width + margin &&
  y >= box.y - margin &&
  y <= box.y + box.height + margin;
