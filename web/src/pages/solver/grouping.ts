/** Where the sets end in tiles that were tapped one after another. */
import { arrange, belongTogether, isValid, SHORTEST } from "../../rules/sets";
import { HIGHEST, isJoker, numberOf, type Table, type Tile, type TileSet } from "../../rules/tiles";

const MOST_WAYS = 24;

/** Whether the tiles are a set as they were tapped, from left to right or from right to left. */
function isInOrder(tiles: TileSet): boolean {
  const isAsShown = (way: TileSet) =>
    isValid(way) &&
    (way.some(isJoker) || way.every((tile, at) => at === 0 || !isLower(tile, way[at - 1] ?? tile)));
  return isAsShown(tiles) || isAsShown(tiles.toReversed());
}

const isLower = (tile: Tile, other: Tile): boolean => numberOf(tile) < numberOf(other);

/** The places at which the tiles can be cut into two sets. */
export function cutsIn(tiles: TileSet): number[] {
  return [...tiles.keys()].filter((at) => arrange(tiles.slice(0, at)) && arrange(tiles.slice(at)));
}

/** Tiles out of order are one set only if they are not two. */
const isOneSet = (tiles: TileSet): boolean =>
  isInOrder(tiles) || (arrange(tiles) !== null && cutsIn(tiles).length === 0);

/** For each place, where the sets that begin there end, the longest first. */
function endsFrom(tiles: readonly Tile[]): number[][] {
  return tiles.map((_, from) => {
    const ends: number[] = [];
    for (let end = from + SHORTEST; end <= Math.min(tiles.length, from + HIGHEST); end++) {
      const set = tiles.slice(from, end);
      if (!belongTogether(set)) break;
      if (isOneSet(set)) ends.unshift(end);
    }
    return ends;
  });
}

/** Tiles that can be grouped apart from their neighbours. */
export interface Stretch {
  /** The likeliest first. A way that only cuts another's set in two is left out. */
  readonly ways: readonly Table[];
}

export interface Grouping {
  readonly stretches: readonly Stretch[];
  /** The last tiles, which are no set yet. */
  readonly rest: TileSet;
}

export function group(tiles: readonly Tile[]): Grouping {
  const ends = endsFrom(tiles);
  const reached = new Set([0]);
  for (const [from, each] of ends.entries()) if (reached.has(from)) for (const end of each) reached.add(end);
  const last = Math.max(...reached);
  // Only the sets that lead on to the last place are kept.
  const leadsOn = new Set([last]);
  for (let from = last - 1; from >= 0; from--) {
    ends[from] = reached.has(from) ? (ends[from] ?? []).filter((end) => leadsOn.has(end)) : [];
    if (ends[from]?.length) leadsOn.add(from);
  }

  function* waysBetween(from: number, to: number, before: TileSet | null): Generator<Table> {
    if (from === to) yield [];
    for (const end of from < to ? (ends[from] ?? []) : []) {
      const set = tiles.slice(from, end);
      if (before && isInOrder([...before, ...set])) continue;
      for (const more of waysBetween(end, to, set)) yield [set, ...more];
    }
  }

  const stretches: Stretch[] = [];
  for (let [start, at, furthest] = [0, 0, 0]; at < last; ) {
    furthest = Math.max(furthest, ...(ends[at] ?? []));
    if (++at < furthest) continue;
    const ways: Table[] = [];
    for (const way of waysBetween(start, at, null)) if (ways.push(way) === MOST_WAYS) break;
    stretches.push({ ways: likely(ways).sort((a, b) => disorder(a) - disorder(b)) });
    start = at;
  }
  return { stretches, rest: tiles.slice(last) };
}

/** Whether its numbers go both up and down, as in no set that is read off a table. */
function isJumbled(set: TileSet): boolean {
  const numbers = set.map(numberOf).filter(Boolean);
  const rising = numbers.toSorted((a, b) => a - b);
  return ![rising, rising.toReversed()].some((order) => order.join() === numbers.join());
}

/** Each question costs a tap, so none is asked for a jumbled way, or for the same sets in another order. */
function likely(ways: Table[]): Table[] {
  const plain = ways.filter((way) => !way.some(isJumbled));
  const setsOf = (way: Table) =>
    String(way.map((set) => (set.some(isJoker) ? set : set.toSorted()).join(" ")).sort());
  return (plain.length > 0 ? plain : ways).filter(
    (way, at, all) => at === all.findIndex((other) => setsOf(other) === setsOf(way)),
  );
}

const disorder = (way: Table): number => way.filter((set) => !isInOrder(set)).length;
