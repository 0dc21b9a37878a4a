import {
  byNumber,
  COLOURS,
  colourOf,
  HIGHEST,
  isJoker,
  numberOf,
  type Tile,
  type TileSet,
  tileOf,
} from "./tiles";

export interface Reading {
  readonly kind: "run" | "group";
  readonly worth: number;
  /** For each place in the set, the tiles it may be: one, or several for a joker in a group. */
  readonly stands: readonly (readonly Tile[])[];
}

export const SHORTEST = 3;
export const numberTiles = (tiles: TileSet): Tile[] => tiles.filter((tile) => !isJoker(tile));
export const oneColour = (tiles: TileSet): boolean => new Set(numberTiles(tiles).map(colourOf)).size === 1;
export const oneNumber = (tiles: TileSet): boolean => new Set(numberTiles(tiles).map(numberOf)).size === 1;

function asRun(tiles: TileSet): Reading | null {
  const ordered = tiles.some(isJoker) ? tiles : tiles.toSorted(byNumber);
  const at = ordered.findIndex((tile) => !isJoker(tile));
  const anchor = ordered[at];
  if (!anchor) return null;
  const low = numberOf(anchor) - at;
  const high = low + tiles.length - 1;
  if (low < 1 || high > HIGHEST) return null;
  const expected = (place: number) => tileOf(colourOf(anchor), low + place);
  if (!ordered.every((tile, place) => isJoker(tile) || tile === expected(place))) return null;
  return {
    kind: "run",
    worth: ((low + high) * tiles.length) / 2,
    stands: tiles.map((tile, place) => [isJoker(tile) ? expected(place) : tile]),
  };
}

function asGroup(tiles: TileSet): Reading | null {
  const shown = numberTiles(tiles);
  if (tiles.length > COLOURS.length || !oneNumber(shown) || new Set(shown).size < shown.length) return null;
  const number = numberOf(shown[0] as Tile);
  const missing = COLOURS.map((colour) => tileOf(colour, number)).filter((tile) => !shown.includes(tile));
  return {
    kind: "group",
    worth: number * tiles.length,
    stands: tiles.map((tile) => (isJoker(tile) ? missing : [tile])),
  };
}

/** Every way to read a set, the one worth most first. A joker's place is taken strictly. */
export function readings(tiles: TileSet): Reading[] {
  if (tiles.length < SHORTEST) return [];
  return [asRun(tiles), asGroup(tiles)]
    .filter((reading) => reading !== null)
    .sort((a, b) => b.worth - a.worth);
}

export const readSet = (tiles: TileSet): Reading | null => readings(tiles)[0] ?? null;
export const isValid = (tiles: TileSet): boolean => readSet(tiles) !== null;
export const isRun = (tiles: TileSet): boolean => readSet(tiles)?.kind === "run";
export const worthOf = (tiles: TileSet): number => readSet(tiles)?.worth ?? 0;
export const leadingJokers = (tiles: TileSet): number =>
  Math.max(
    0,
    tiles.findIndex((tile) => !isJoker(tile)),
  );

/** The tiles as a run: jokers fill the gaps, and of the spare ones `low` go to the low end if they can. */
function orderRun(tiles: TileSet, low: number): Tile[] | null {
  const shown = numberTiles(tiles).sort(byNumber);
  if (!oneColour(shown) || new Set(shown).size < shown.length || tiles.length > HIGHEST) return null;
  const first = numberOf(shown[0] as Tile);
  const spare = tiles.length - (numberOf(shown.at(-1) as Tile) - first + 1);
  if (spare < 0) return null;
  const start = Math.min(first - Math.min(low, spare, first - 1), HIGHEST - tiles.length + 1);
  return tiles.map((_, place) => shown.find((tile) => numberOf(tile) === start + place) ?? "j");
}

/**
 * The order in which to show these tiles as a valid set, or null if there is none.
 * `low` is how many jokers should lead a run; by default, as many as do now.
 */
export function arrange(tiles: TileSet, low = leadingJokers(tiles)): Tile[] | null {
  if (tiles.length < SHORTEST) return null;
  // With one number tile, the order given decides between run and group.
  if (numberTiles(tiles).length === 1 && isValid(tiles)) return [...tiles];
  return asGroup(tiles) ? tiles.toSorted(byNumber) : orderRun(tiles, low);
}

/** A valid set in its shown order; anything else as it is. */
export const shown = (tiles: TileSet): TileSet => (isValid(tiles) && arrange(tiles)) || tiles;

/** Equal for two sets that hold the same tiles with the same meaning. */
export function signature(tiles: TileSet): string {
  const ways = readings(tiles);
  return ways.length ? `${tiles.toSorted()} ${ways.map(({ kind, worth }) => kind + worth)}` : tiles.join();
}

/** Equal for two sets that are shown as the same run, or as the same group. */
export function appearance(tiles: TileSet): string {
  const reading = readSet(tiles);
  return reading ? `${tiles.toSorted()} ${reading.kind} ${reading.worth}` : tiles.join();
}

/** Whether more tiles could make these into one valid set. */
export function belongTogether(tiles: TileSet): boolean {
  const shownTiles = numberTiles(tiles);
  if (new Set(shownTiles).size < shownTiles.length) return false;
  return shownTiles.length === 0 || oneColour(tiles) || (oneNumber(tiles) && tiles.length <= COLOURS.length);
}
