import { arrange, isValid, numberTiles, oneColour, oneNumber, SHORTEST } from "./sets";
import { colourOf, HIGHEST, JOKER, numberOf, type Tile, type TileSet, tileOf } from "./tiles";

export type Fault =
  | {
      readonly why: "short" | "onlyJokers" | "groupTooLong" | "mixed" | "wraps" | "runTooLong" | "jokerPlace";
    }
  | { readonly why: "groupTwice" | "runTwice" | "gap" | "notInRun" | "notInGroup"; readonly tile: Tile };

/** Why a set is neither run nor group; null if it is valid. */
export function faultOf(tiles: TileSet): Fault | null {
  if (isValid(tiles)) return null;
  if (tiles.length < SHORTEST) return { why: "short" };
  const shown = numberTiles(tiles);
  if (shown.length === 0) return { why: "onlyJokers" };
  if (arrange(tiles)) return { why: "jokerPlace" };
  const twice = shown.find((tile, at) => shown.indexOf(tile) < at);
  if (oneNumber(shown) && shown.length > 1) {
    return twice ? { why: "groupTwice", tile: twice } : { why: "groupTooLong" };
  }
  if (!oneColour(shown)) return strayIn(tiles) ?? { why: "mixed" };
  if (twice) return { why: "runTwice", tile: twice };
  return tiles.length > HIGHEST ? { why: "runTooLong" } : gapIn(shown);
}

/** The one tile without which the others are a set, or lack only one tile. */
function strayIn(tiles: TileSet): Fault | null {
  const strays = tiles.flatMap((tile, at): Fault[] => {
    const rest = tiles.toSpliced(at, 1);
    if (numberTiles(rest).length < 2 || !(arrange(rest) ?? arrange([...rest, JOKER]))) return [];
    return [{ why: oneColour(rest) ? "notInRun" : "notInGroup", tile }];
  });
  return strays.length === 1 ? (strays[0] as Fault) : null;
}

function gapIn(shown: TileSet): Fault {
  const numbers = new Set(shown.map(numberOf));
  const stretches = [...numbers].filter((number) => !numbers.has(number - 1)).length;
  if (stretches === 2 && numbers.has(1) && numbers.has(HIGHEST) && numbers.size < HIGHEST / 2) {
    return { why: "wraps" };
  }
  let missing = Math.min(...numbers);
  while (numbers.has(missing)) missing++;
  return { why: "gap", tile: tileOf(colourOf(shown[0] as Tile), missing) };
}
