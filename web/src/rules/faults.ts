import { arrange, isValid, numberTiles, oneColour, oneNumber, SHORTEST } from "./sets";
import {
  byColour,
  colourOf,
  HIGHEST,
  isJoker,
  JOKER,
  numberOf,
  type Tile,
  type TileSet,
  tileOf,
} from "./tiles";

/** The reasons are those of Python's `_rules/faults.py`. */
export type Fault =
  | {
      readonly reason:
        | "too_short"
        | "only_jokers"
        | "group_too_large"
        | "mixed"
        | "wraps"
        | "past_13"
        | "below_1"
        | "joker_misplaced";
    }
  | { readonly reason: "colour_twice" | "number_twice" | "gap"; readonly tile: Tile };

/** The first thing to mend in a set that is neither run nor group; null if it is valid. */
export function faultOf(tiles: TileSet): Fault | null {
  if (isValid(tiles)) return null;
  if (tiles.length < SHORTEST) return { reason: "too_short" };
  const plain = numberTiles(tiles).sort(byColour);
  if (plain.length === 0) return { reason: "only_jokers" };
  const twice = plain.find((tile, at) => tile === plain[at + 1]);
  if (oneNumber(plain) && plain.length > 1) {
    return twice ? { reason: "colour_twice", tile: twice } : { reason: "group_too_large" };
  }
  if (!oneColour(plain)) return { reason: "mixed" };
  if (twice) return { reason: "number_twice", tile: twice };
  if (tiles.length > HIGHEST) return { reason: "past_13" };
  return arrange(tiles) ? jokerFault(tiles) : gapFault(plain, tiles.length);
}

function jokerFault(tiles: TileSet): Fault {
  const starts = tiles.flatMap((tile, place) => (isJoker(tile) ? [] : [numberOf(tile) - place]));
  if (new Set(starts).size > 1) return { reason: "joker_misplaced" };
  return { reason: Math.min(...starts) < 1 ? "below_1" : "past_13" };
}

function gapFault(sorted: TileSet, length: number): Fault {
  const numbers = sorted.map(numberOf);
  for (let start = HIGHEST + 2 - length; start <= HIGHEST; start++) {
    if (numbers.every((number) => (number - start + HIGHEST) % HIGHEST < length)) return { reason: "wraps" };
  }
  const above = Array.from({ length: HIGHEST }, (_, step) => Math.min(...numbers) + step);
  // The jokers fill the lowest gaps.
  const missing = above.filter((number) => !numbers.includes(number))[length - sorted.length] ?? 0;
  return { reason: "gap", tile: tileOf(colourOf(sorted[0] as Tile), missing) };
}

/** In a `mixed` set, the one tile without which the others are a set, or lack only one tile. */
export function strayIn(tiles: TileSet): { tile: Tile; from: "run" | "group" } | null {
  if (tiles.length > HIGHEST + 1) return null;
  const [stray, another] = tiles.flatMap((tile, at) => {
    const rest = tiles.toSpliced(at, 1);
    if (numberTiles(rest).length < 2 || !(arrange(rest) ?? arrange([...rest, JOKER]))) return [];
    return [{ tile, from: oneColour(rest) ? ("run" as const) : ("group" as const) }];
  });
  return stray && !another ? stray : null;
}
