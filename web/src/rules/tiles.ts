/** A tile in the game's notation: "r7", "k13" or "j". */
export type Tile = string;
export type TileSet = readonly Tile[];
export type Table = readonly TileSet[];

export const COLOURS = ["k", "r", "b", "o"] as const;
export type Colour = (typeof COLOURS)[number];
export const JOKER = "j";
export const HIGHEST = 13;
export const DEALT = 14;

export const isTile = (text: string): boolean => /^(j|[krbo]([1-9]|1[0-3]))$/.test(text);
export const isJoker = (tile: Tile): boolean => tile === JOKER;
export const colourOf = (tile: Tile): Colour => tile[0] as Colour;
/** A tile's number; 0 for a joker. */
export const numberOf = (tile: Tile): number => Number(tile.slice(1));
export const tileOf = (colour: Colour, number: number): Tile => `${colour}${number}`;

const colourRank = (tile: Tile): number => COLOURS.indexOf(colourOf(tile));
const jokersLast = (a: Tile, b: Tile): number => Number(isJoker(a)) - Number(isJoker(b));

/** The order of the 777 button. */
export const byNumber = (a: Tile, b: Tile): number =>
  jokersLast(a, b) || numberOf(a) - numberOf(b) || colourRank(a) - colourRank(b);

/** The order of the 789 button. */
export const byColour = (a: Tile, b: Tile): number =>
  jokersLast(a, b) || colourRank(a) - colourRank(b) || numberOf(a) - numberOf(b);

/** `items` less one copy for each of `taken`, in their order. */
export function without(items: readonly string[], taken: readonly string[]): string[] {
  const left = [...items];
  for (const item of taken) {
    const at = left.indexOf(item);
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}
