/** The best opening in loose tiles. The search is that of Python's `_rules/opening.py`, which says why it is small. */
import { SHORTEST } from "./sets";
import {
  COLOURS,
  colourOf,
  HIGHEST,
  isJoker,
  JOKER,
  numberOf,
  type Table,
  type Tile,
  type TileSet,
  tileOf,
} from "./tiles";

export interface Opening {
  readonly sets: Table;
  readonly worth: number;
}

/** For each colour, the copies of each number. */
type Rows = readonly number[][];

interface Choice {
  readonly set: TileSet;
  readonly worth: number;
}

/** A joker never takes the place of a tile that is at hand, nor the low end while the high end is free. */
function* runsUpTo(row: readonly number[], colour: number, top: number, jokers: number): Generator<Choice> {
  let body: Tile[] = [];
  let gaps = 0;
  for (let low = top; low >= 1 && gaps <= jokers; low--) {
    body = [row[low] ? tileAt(colour, low) : JOKER, ...body];
    if (!row[low]) gaps++;
    for (
      let high = Math.max(top, low + SHORTEST - 1);
      high <= Math.min(HIGHEST, top + jokers - gaps);
      high++
    ) {
      if (!row[low] && high < HIGHEST) continue;
      yield {
        set: [...body, ...Array(high - top).fill(JOKER)],
        worth: ((low + high) * (high - low + 1)) / 2,
      };
    }
  }
}

function* groupsWith(rows: Rows, colour: number, number: number, jokers: number): Generator<Choice> {
  let mixes = [[tileAt(colour, number)]];
  for (const [other, row] of rows.entries()) {
    if (other > colour && row[number]) mixes = mixes.flatMap((mix) => [[...mix, tileAt(other, number)], mix]);
  }
  for (const mix of mixes) {
    for (
      let size = Math.max(SHORTEST, mix.length);
      size <= Math.min(COLOURS.length, mix.length + jokers);
      size++
    ) {
      yield { set: [...mix, ...Array(size - mix.length).fill(JOKER)], worth: size * number };
    }
  }
}

const tileAt = (colour: number, number: number): Tile => tileOf(COLOURS[colour] ?? "k", number);

/** Jokers are worth most in a line above the highest tile. */
const mostFromJokers = (top: number, jokers: number): number =>
  jokers && Math.min(HIGHEST, top + jokers) + mostFromJokers(top, jokers - 1);

/** Sets from `tiles` that reach `points` together or, failing that, are worth the most. */
export function bestOpening(tiles: readonly Tile[], points: number): Opening {
  const rows: Rows = COLOURS.map(() => Array(HIGHEST + 1).fill(0));
  const reached = new Map<string, number>();
  let [jokers, total] = [0, 0];
  let best: Opening = { sets: [], worth: 0 };

  function change(some: readonly Tile[], by: 1 | -1): void {
    for (const tile of some) {
      const [row, number] = [rows[COLOURS.indexOf(colourOf(tile))], numberOf(tile)];
      if (isJoker(tile)) jokers += by;
      else if (row) row[number] = (row[number] ?? 0) + by;
      total += number * by;
    }
  }

  /** The highest tile that is left joins a set or stays out. */
  function extend(sofar: Opening): void {
    if (sofar.worth > best.worth) best = sofar;
    if (total === 0) return;
    const top = Math.max(...rows.map((row) => row.findLastIndex(Boolean)));
    const enough = Math.min(points, sofar.worth + total + mostFromJokers(top, jokers));
    if (best.worth >= enough) return;
    const left = `${jokers} ${rows.map((row) => row.reduceRight((key, copies) => key * 4 + copies)).sort((a, b) => a - b)}`;
    if ((reached.get(left) ?? -1) >= sofar.worth) return;
    reached.set(left, sofar.worth);
    const colour = rows.findIndex((row) => row[top]);
    const row = rows[colour] ?? [];
    const choices = [...runsUpTo(row, colour, top, jokers), ...groupsWith(rows, colour, top, jokers)];
    const stayOut = { set: Array(row[top]).fill(tileAt(colour, top)), worth: 0 };
    for (const { set, worth } of [...choices.sort((a, b) => b.worth - a.worth), stayOut]) {
      if (best.worth >= enough) return;
      change(set, -1);
      extend(worth ? { sets: [...sofar.sets, set], worth: sofar.worth + worth } : sofar);
      change(set, 1);
    }
  }

  change(tiles, 1);
  extend(best);
  return best;
}

/** The tiles with no joker, then with one, and so on: a search through these spends the fewest. */
export function sparingJokers(tiles: readonly Tile[]): Tile[][] {
  const plain = tiles.filter((tile) => !isJoker(tile));
  return Array.from({ length: tiles.length - plain.length + 1 }, (_, used) => [
    ...plain,
    ...Array(used).fill(JOKER),
  ]);
}

/** Sets from `tiles` that are worth `points`, with as few jokers as possible. Null if there are none. */
export function openingSets(tiles: readonly Tile[], points: number): Table | null {
  const needed = Math.max(1, points);
  let found: Table | null = null;
  // From the most jokers down, so that at most one search fails: only those are long.
  for (const some of sparingJokers(tiles).reverse()) {
    const { sets, worth } = bestOpening(some, needed);
    if (worth < needed) break;
    found = sets;
  }
  return found;
}
