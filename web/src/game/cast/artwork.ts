/** The computers' faces, on a square of 32. Each has its own ground, and so looks the same in both themes. */

/** An outlined shape. A third entry gives a line its own colour and width. */
export type Shape = [fill: string, path: string, line?: [colour: string, width: number]];

export const INK = "#2b2833";
const WHITE = "#fffdf5";
const STEEL = "#d5dde3";
const WOOD = "#d9954f";
const RED = "#ee5d50";
const GOLD = "#ffcf4d";
const BLUE = "#4a97e8";
const GLOW = "#b6ff9e";

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;

const box = (x: number, y: number, w: number, h: number, r: number) =>
  `M${x} ${y + r}q0 ${-r} ${r} ${-r}H${x + w - r}q${r} 0 ${r} ${r}V${y + h - r}q0 ${r} ${-r} ${r}H${x + r}q${-r} 0 ${-r} ${-r}z`;

const line = (path: string, colour = INK, width = 1.3): Shape => ["none", path, [colour, width]];
const eyes = (x: number, y: number, apart: number, colour = INK) =>
  line(`M${x - apart / 2} ${y}v.7m${apart} 0v-.7`, colour, 2.5);
const smile = (x: number, y: number, colour = INK) => line(`M${x - 2.3} ${y}q2.3 2.3 4.6 0`, colour);
const laugh = (x: number, y: number): Shape => [RED, `M${x - 2.4} ${y}a2.4 2.6 0 0 0 4.8 0z`];

export const ARTWORK = {
  beginner: [
    "#ffe3a3",
    [WOOD, "M10 13V8.5C7 7 9 3.5 12 3.5h7c3 0 5 3.5 2 5V13z"],
    line("M26 17h3M9 26v2.5M22 26v2.5", INK, 2.2),
    [STEEL, box(4, 11.5, 23, 15, 5)],
    line("M8.5 21h.5m13 0h.5", "#f7a5a0", 2.6),
    eyes(15.5, 17, 9),
    laugh(15.5, 20.5),
  ],
  metronome: [
    "#cfe9c4",
    [WOOD, "M12 3.5h8l7 25H5z"],
    [WHITE, "M14 6.5h4l2.7 10.5h-9.4z"],
    line("M16 17l10-12"),
    [GOLD, disc(23, 8.6, 2.3)],
    line("M10.3 21q1.7 1.8 3.4 0m4.6 0q1.7 1.8 3.4 0"),
    smile(16, 24.6),
  ],
  catapult: [
    "#e4efb0",
    line("M8 15l14-5", INK, 2.6),
    [RED, "M19 9.5c2 6 12 3 10-3.5z"],
    [WHITE, "M12 3.5l4.5-1.5 2 5.5L14 9z"],
    [WOOD, box(4, 14, 23, 12, 3)],
    [GOLD, disc(7.5, 26, 3.2) + disc(23.5, 26, 3.2)],
    line("M10 16.3l3 1m8-1l-3 1"),
    eyes(15.5, 19, 8),
    smile(15.5, 22),
  ],
  magnet: [
    "#e3d5fa",
    [RED, "M4.5 10h7v3a4.5 4 0 0 0 9 0v-3h7v7c0 16-23 16-23 0z"],
    [STEEL, "M4.5 4.5h7V10h-7zm16 0h7V10h-7z"],
    [GOLD, "M17 3l-3.3 6h2.5L15 13.5l3.3-6h-2.5z", ["#a86a00", 0.7]],
    eyes(16, 20.5, 10),
    smile(16, 23.5),
  ],
  casual: [
    "#ffd2bd",
    line("M9 11l12-6.5"),
    [RED, disc(22.5, 4.5, 1.8)],
    ["#4fc3b0", box(3.5, 10.5, 25, 17.5, 4.5)],
    [WHITE, disc(11, 17, 3.5) + disc(21, 17, 3.5)],
    eyes(16, 16.8, 9),
    [GOLD, "M11 22.5c2 4.5 8 4.5 10 0z"],
  ],
  periscope: [
    "#d3f1f2",
    [GOLD, "M11.5 15h9v13h-9z"],
    [GOLD, box(7, 3, 18, 15, 6)],
    [WHITE, disc(16, 10.5, 4.8)],
    line("M17.5 10.5h0", INK, 4.2),
    smile(16, 20.5),
    [BLUE, "M.3 25q4-3 8 0t8 0 8 0 7.4 0Q31 32 24 32H8q-7 0-7.7-7z", [BLUE, 0]],
  ],
  abacus: [
    "#fbd0df",
    [WOOD, box(3.5, 4.5, 25, 23, 3)],
    [WHITE, box(6.5, 7.5, 19, 17, 1)],
    line("M6.5 13h19m-19 6q9.5 5 19 0", INK, 0.9),
    [GOLD, disc(11.8, 13, 3.2) + disc(20.2, 13, 3.2)],
    eyes(16, 12.7, 8.4),
    line("M10 20.5h0m8 1h0", RED, 4),
    line("M14 21.5h0m8-1h0", BLUE, 4),
  ],
  compass: [
    "#b9dfd0",
    line(disc(16, 4.6, 2.3)),
    [GOLD, disc(16, 18, 11.7)],
    [WHITE, disc(16, 18, 9)],
    [RED, "M18 10l-.3 8-3.6-1z", [INK, 0.8]],
    [BLUE, "M14.8 21.5l2.9-3.5-3.6-1z", [INK, 0.8]],
    eyes(16, 16.5, 10),
    line("M12.5 22.5q3.5 3 7 0"),
  ],
  strong: [
    "#a9d4e8",
    line("M21 4h2m3 1.5h1", WHITE, 4),
    [INK, "M12.5 3.5h7L18 9h-4z"],
    ["#2f8f6b", box(4.5, 9.5, 23, 15, 2)],
    [GOLD, disc(16, 16.5, 8.3)],
    [RED, "M7 24.5h18l3 4.5H4zm5 0L11 29m5-4.5V29m4-4.5l1 4.5"],
    eyes(16, 14.3, 7),
    laugh(16, 18.3),
  ],
  expert: [
    "#d9dff0",
    [STEEL, "M12 24h8l3 5H9z"],
    [STEEL, disc(16, 14.8, 11.8)],
    ["#17604a", disc(16, 14.8, 9.4)],
    ["#3fae77", "M16 14.8V6a8.8 8.8 0 0 1 8.3 6z", [GLOW, 0]],
    line("M16 14.8l8.3-2.8M9.5 10.5l4 .8", GLOW, 1),
    eyes(16, 14, 8, GLOW),
    line("M13 19.5q4 1.8 6.5-1", GLOW),
  ],
  satellite: [
    "#4a4f9c",
    line("M5 5h0m22 1h0M7 27h0m19 1h0", WHITE, 1.6),
    line("M16 11V6m-4-2.5q4 5 8 0", WHITE),
    ["#7cc4ff", "M1.5 12.5h29v10h-29zm0 5h29M5 12.5v10m22-10v10", [INK, 0.9]],
    [GOLD, box(8.5, 9.5, 15, 17, 3.5)],
    [INK, "M10 14.5h12c0 4.5-5 4.5-5.3.5h-1.4c-.3 4-5.3 4-5.3-.5z"],
    smile(16, 21.5),
  ],
  master: [
    "#7a2e43",
    ["#aeb6c4", box(4.5, 3, 23, 26, 2.5)],
    [INK, box(7, 6, 18, 11.5, 1)],
    [WHITE, disc(11.6, 12, 4) + disc(20.4, 12, 4)],
    line("M11.6 12.7h0m8.8 0h0", "#d92b2b", 3.4),
    [INK, "M7 7h18v2l-9 2.3L7 9z"],
    [INK, box(8.5, 21, 15, 4.5, 1)],
    line("M11.5 23.2h0m3 0h0m3 0h0m3 0h0", GOLD, 2),
  ],
  guest: [
    "#e6e1d6",
    line("M12 10V5.5h8V10", INK, 2),
    [WOOD, box(3.5, 9.5, 25, 18, 3)],
    line("M8 10v17m16-17v17", WHITE, 1.6),
    eyes(16, 16, 7),
    smile(16, 20.5),
  ],
} satisfies Record<string, [ground: string, ...shapes: Shape[]]>;
