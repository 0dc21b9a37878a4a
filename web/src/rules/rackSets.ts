import { SHORTEST } from "./sets";
import {
  COLOURS,
  HIGHEST,
  isJoker,
  JOKER,
  numberOf,
  type Tile,
  type TileSet,
  tileOf,
  without,
} from "./tiles";

const sum = (tiles: TileSet): number => tiles.reduce((total, tile) => total + numberOf(tile), 0);

/** Every run and group, without jokers, the most valuable first. */
const PATTERNS: readonly TileSet[] = (() => {
  const patterns: Tile[][] = [];
  for (let low = 1; low <= HIGHEST; low++) {
    const group = COLOURS.map((colour) => tileOf(colour, low));
    patterns.push(group, ...group.map((left) => without(group, [left])));
    for (let length = SHORTEST; low + length - 1 <= HIGHEST; length++) {
      patterns.push(...COLOURS.map((colour) => Array.from({ length }, (_, at) => tileOf(colour, low + at))));
    }
  }
  return patterns.sort((a, b) => sum(b) - sum(a));
})();

/** Every set that can be made from `tiles`, with jokers for what they lack, the most valuable first. */
export function setsFrom(tiles: readonly Tile[]): TileSet[] {
  const [held, jokers] = [new Set(tiles), tiles.filter(isJoker).length];
  return PATTERNS.filter((pattern) => {
    const lacking = pattern.reduce((count, tile) => count + Number(!held.has(tile)), 0);
    return lacking <= jokers && lacking < pattern.length;
  }).map((pattern) => pattern.map((tile) => (held.has(tile) ? tile : JOKER)));
}
