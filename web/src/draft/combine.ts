import {
  arrange,
  isRun,
  isValid,
  leadingJokers,
  numberTiles,
  oneColour,
  readSet,
  SHORTEST,
} from "../rules/sets";
import { byNumber, isJoker, numberOf, type Tile } from "../rules/tiles";
import { type Piece, pick, tilesOf } from "./pieces";

type Pieces = readonly Piece[];

/** What becomes of a set when tiles land on it. */
export interface Combined {
  readonly effect: "add" | "split" | "swap";
  /** The set itself first, then what comes off it: the second run, or the freed jokers. */
  readonly parts: readonly Pieces[];
}

export function arranged(pieces: Pieces, low?: number): Piece[] | null {
  const order = arrange(tilesOf(pieces), low);
  return order && pick(pieces, order);
}

/** A valid order if there is one. Otherwise a run in the making ascends, and anything else is left alone. */
export function tidy(pieces: Pieces): Pieces {
  const tiles = tilesOf(pieces);
  const ascends = oneColour(tiles) && !tiles.some(isJoker);
  return arranged(pieces) ?? (ascends ? pieces.toSorted((a, b) => byNumber(a.tile, b.tile)) : pieces);
}

/** The gap nearest to `at`, which counts tile widths from the set's left edge. Dead centre leans right. */
const gapAt = (at: number): number => Math.max(0, Math.floor(at + 0.55));

export const inserted = (set: Pieces, hand: Pieces, at: number): Piece[] =>
  set.toSpliced(gapAt(at), 0, ...hand);

/** Jokers already in the set keep their end. Those that land go to the end nearer to `at`. */
export function extended(set: Pieces, hand: Pieces, at: number): Piece[] | null {
  const all = inserted(set, hand, at);
  if (numberTiles(tilesOf(set)).length === 0) return arranged(all);
  const landing = tilesOf(hand);
  const [first] = numberTiles(tilesOf(all)).sort(byNumber);
  const lowest = first && landing.includes(first) ? leadingJokers(landing) : 0;
  const nearLowEnd = landing.every(isJoker) && at < set.length / 2 - 0.05;
  return arranged(all, leadingJokers(tilesOf(set)) + (nearLowEnd ? hand.length : lowest));
}

/** Each tile in hand takes the place of a joker that stands for it, the nearest to `at` first. */
function swapped(set: Pieces, hand: Pieces, at: number): Combined | null {
  const stands = readSet(tilesOf(set))?.stands;
  if (!stands) return null;
  const places = [...set.keys()].sort((a, b) => Math.abs(a + 0.5 - at) - Math.abs(b + 0.5 - at));
  const result = [...set];
  const freed: Piece[] = [];
  for (const piece of hand) {
    const place = places.find((p) => isJoker((result[p] as Piece).tile) && stands[p]?.includes(piece.tile));
    if (place !== undefined) freed.push(...result.splice(place, 1, piece));
    else result.push(piece);
  }
  const whole = freed.length > 0 && arranged(result);
  return whole ? { effect: "swap", parts: [whole, ...freed.map((joker) => [joker])] } : null;
}

/** Two runs that overlap where the tiles are doubled. One of them may still lack a tile. */
function split(set: Pieces, hand: Pieces): Combined | null {
  const tiles = tilesOf(set);
  const named = isRun(tiles) ? (readSet(tiles)?.stands.flat() as Tile[]) : tiles;
  const numbers = [...named, ...tilesOf(hand)].map(numberOf);
  const twice = numbers.filter((number, at) => numbers.indexOf(number) < at);
  if (numbers.includes(0) || twice.length === 0) return null;
  const all = [...set, ...hand].map((piece, at) => ({ piece, at, number: numbers[at] as number }));
  all.sort((a, b) => a.number - b.number);
  const isLow = ({ at, number }: (typeof all)[number]) =>
    twice.includes(number) ? numbers.indexOf(number) < at : number < Math.max(...twice);
  const parts = [all.filter(isLow), all.filter((entry) => !isLow(entry))].map((part) =>
    part.map(({ piece }) => piece),
  );
  const unfinished = parts.map(tilesOf).filter((part) => !isValid(part));
  const oneShort = unfinished.length === 1 && unfinished[0]?.length === SHORTEST - 1;
  const twinInRun = hand.length === 1 && isRun(tiles) && oneColour([...tiles, ...tilesOf(hand)]);
  return unfinished.length === 0 || (oneShort && twinInRun) ? { effect: "split", parts } : null;
}

/**
 * Lands `hand` on `set` in the way that makes valid sets, if there is one. A `plain` landing never
 * splits or swaps, so that any grouping can be made.
 */
export function combine(set: Pieces, hand: Pieces, at: number, plain: boolean): Combined {
  const whole = extended(set, hand, at);
  const added: Combined = { effect: "add", parts: [whole ?? tidy(inserted(set, hand, at))] };
  if (plain) return added;
  const swap = swapped(set, hand, at);
  const onJoker = isJoker(set[Math.floor(at)]?.tile ?? "");
  // A joker at the end of a run can slide along, but one inside it has nowhere to go.
  const inside = set.slice(1, -1).some((piece) => swap?.parts[1]?.includes(piece)) && isRun(tilesOf(set));
  if (swap && (onJoker || inside)) return swap;
  return whole ? added : (split(set, hand) ?? swap ?? added);
}
