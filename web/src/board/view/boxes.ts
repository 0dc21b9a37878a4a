import { type Box, type Place, type Point, TILE_HEIGHT } from "../layout/measures";

const CORNER: Point = { x: 0, y: 0 };

/** The style that puts an element at `box`, inside one whose corner is at `corner`. */
export const boxStyle = ({ x, y, width, height }: Box, corner = CORNER) => ({
  left: `${x - corner.x}px`,
  top: `${y - corner.y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

/** The box of `length` tiles in a row. */
export const tilesBox = ({ x, y, size }: Place, length: number): Box => ({
  x,
  y,
  width: length * size,
  height: Math.round(size * TILE_HEIGHT),
});

export const sizeStyle = (size: number) => ({ "--size": `${size}px` });
