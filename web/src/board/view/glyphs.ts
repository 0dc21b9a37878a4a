/**
 * Our own numerals and shapes, so that tiles look the same on every device. They are placed by arithmetic,
 * as each SVG transform on a full table would add to the cost of every frame of a drag.
 */
import type { Colour } from "../../rules/tiles";

/** Strokes through absolute x,y points in a box of 10 by 16. */
const DIGITS = [
  "M5,0 C1.6,0 0,3.4 0,8 S1.6,16 5,16 S10,12.6 10,8 S8.4,0 5,0",
  "M1.5,3 L6,0 6,16",
  "M.5,3 C1.3,1.1 2.9,0 5,0 7.7,0 9.5,1.7 9.5,4.2 9.5,8 4,11.5 .5,16 L10,16",
  "M.7,1.9 C1.7,.7 3.2,0 5,0 7.6,0 9.3,1.5 9.3,3.8 S7.4,7.6 4.3,7.6 C7.7,7.6 9.8,9.1 9.8,11.8 S7.8,16 4.9,16 C3,16 1.3,15.2 .2,13.9",
  "M7.6,16 L7.6,0 0,11.7 10.4,11.7",
  "M9,0 L1.8,0 1,7.2 C2,6.5 3.4,6 4.9,6 7.9,6 9.9,8 9.9,11 S7.8,16 4.8,16 C3,16 1.4,15.3 .3,14.1",
  "M8.6,.9 C7.7,.3 6.6,0 5.5,0 2,0 0,3.5 0,9 0,13.5 2,16 5.1,16 8,16 10,13.9 10,11.1 S8,6.3 5.2,6.3 C2.8,6.3 .7,7.8 .1,10.2",
  "M0,0 L10,0 3.5,16",
  "M5,7.4 C2.6,7.4 .7,5.8 .7,3.7 S2.6,0 5,0 9.3,1.6 9.3,3.7 7.4,7.4 5,7.4 0,9.2 0,11.7 2.2,16 5,16 10,14.2 10,11.7 7.8,7.4 5,7.4",
  "M1.4,15.1 C2.3,15.7 3.4,16 4.5,16 8,16 10,12.5 10,7 10,2.5 8,0 4.9,0 2,0 0,2.1 0,4.9 S2,9.7 4.8,9.7 C7.2,9.7 9.3,8.2 9.9,5.8",
];

/** Each colour has a shape, for those who cannot tell the colours apart. They are drawn from their centres. */
const SHAPES: Record<Colour, string> = {
  k: "m0-3.2a3.2 3.2 0 100 6.4 3.2 3.2 0 000-6.4z",
  r: "m0 3.4c-6-4.2-2.6-8.4 0-5.3 2.6-3.1 6 1.1 0 5.3z",
  b: "m-2.9-2.9h5.8v5.8h-5.8z",
  o: "m0-3.5l3.8 6.5h-7.6z",
};

function digitAt(digit: number, left: number, stretch: number): string {
  const moved = (_: string, x: string, y: string) => `${left + Number(x) * stretch},${7 + Number(y)}`;
  return (DIGITS[digit] as string).replace(/([\d.]+),([\d.]+)/g, moved);
}

/** A number on a tile of 30 by 40. */
export function numeralPath(number: number): string {
  if (number < 10) return digitAt(number, 9.6, 1.08);
  return number === 11
    ? digitAt(1, 6, 0.7) + digitAt(1, 15.6, 0.7)
    : digitAt(1, 4.4, 0.7) + digitAt(number - 10, 14.8, 0.9);
}

export const shapePath = (colour: Colour, x: number, y: number): string => `M${x} ${y}${SHAPES[colour]}`;
