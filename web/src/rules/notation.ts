import type { Table, Tile } from "./tiles";

/** Tiles and tables in the game's own notation, as links and examples hold them: "r4 r5 r6, k7 b7 j". */
export const tilesIn = (text: string): Tile[] => text.split(" ").filter(Boolean);
export const setsIn = (text: string): Table => (text ? text.split(",").map(tilesIn) : []);
export const tableText = (table: Table): string => table.map((tiles) => tiles.join(" ")).join(",");
