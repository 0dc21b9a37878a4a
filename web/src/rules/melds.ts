import { SHORTEST, worthOf } from "./sets";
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

/** The pattern made from `tiles`, with jokers for what they lack. */
function fill(pattern: TileSet, tiles: readonly Tile[]): TileSet | null {
  const set = pattern.map((tile) => (tiles.includes(tile) ? tile : JOKER));
  const needed = set.filter(isJoker).length;
  return needed < set.length && needed <= tiles.filter(isJoker).length ? set : null;
}

/** Every set that can be made from `tiles`, the most valuable first. */
export const setsFrom = (tiles: readonly Tile[]): TileSet[] =>
  PATTERNS.map((pattern) => fill(pattern, tiles)).filter((set) => set !== null);

export interface Meld {
  readonly sets: readonly TileSet[];
  readonly worth: number;
}

/** Sets from `tiles` that reach `points` together or, failing that, are worth the most. */
export function meld(tiles: readonly Tile[], points: number, patterns = PATTERNS): Meld {
  const possible = patterns.filter((pattern) => fill(pattern, tiles));
  let best: Meld = { sets: [], worth: 0 };
  for (const [at, pattern] of possible.entries()) {
    if (best.worth >= points) break;
    const set = fill(pattern, tiles) as TileSet;
    const rest = meld(without(tiles, set), points - worthOf(set), possible.slice(at));
    const worth = worthOf(set) + rest.worth;
    if (worth > best.worth) best = { sets: [set, ...rest.sets], worth };
  }
  return best;
}

/** The tiles with no joker, then with one, and so on: a search through these spends the fewest. */
export function sparingJokers(tiles: readonly Tile[]): Tile[][] {
  const jokers = tiles.filter(isJoker);
  return Array.from({ length: jokers.length + 1 }, (_, kept) => without(tiles, jokers.slice(kept)));
}
