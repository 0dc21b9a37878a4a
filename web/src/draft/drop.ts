import { isRun, isValid, oneColour } from "../rules/sets";
import { HIGHEST, isJoker, numberOf } from "../rules/tiles";
import { arranged, combine, tidy } from "./combine";
import { type Block, type Blocks, blockOf, newBlock, type Piece, tilesOf } from "./pieces";

type Pieces = readonly Piece[];

/** A place on a set. `at` counts tile widths from its left edge, and may lie a little outside it. */
export interface SetTarget {
  readonly to: "set";
  readonly key: number;
  readonly at: number;
  /** Never split, swap or bridge. */
  readonly plain?: boolean;
}

export type TableTarget = SetTarget | { readonly to: "new" };
export type Effect = "add" | "split" | "swap" | "bridge" | "new";

export interface Dropped {
  readonly blocks: Blocks;
  readonly effect: Effect;
}

/** Whether the pieces count up by one, so that a tile taken from the middle leaves a gap. */
function ascending(pieces: Pieces): boolean {
  const tiles = tilesOf(pieces);
  const low = numberOf(tiles[0] ?? "");
  return isRun(tiles) || (oneColour(tiles) && tiles.every((tile, at) => numberOf(tile) === low + at));
}

/** What is left of a block. A run falls apart where tiles are taken out. */
function remains(block: Block, hand: Pieces): Block[] {
  const left = block.pieces.filter((piece) => !hand.includes(piece));
  if (left.length === block.pieces.length) return [block];
  if (left.length === 0) return [];
  const isGroupOfJokers = left.filter((piece) => !isJoker(piece.tile)).length < 2 && isValid(tilesOf(left));
  if (!ascending(block.pieces) || isGroupOfJokers) return [{ ...block, pieces: tidy(left) }];
  const parts: Piece[][] = [[]];
  for (const piece of block.pieces) {
    if (hand.includes(piece)) parts.push([]);
    else parts.at(-1)?.push(piece);
  }
  return parts
    .filter((part) => part.length > 0)
    .map((pieces, at) => (at ? newBlock(pieces) : { ...block, pieces }));
}

/** The table with `hand` lifted off it. */
export const lift = (blocks: Blocks, hand: Pieces): Blocks => blocks.flatMap((block) => remains(block, hand));

/** Whether two blocks hold tiles that began the turn in one set. */
const related = (a: Block, b: Block, start: Blocks): boolean =>
  start.some(({ pieces }) => [a, b].every((block) => block.pieces.some((piece) => pieces.includes(piece))));

/** Joins `set`, the hand and the run that carries on from there, if the player aimed at that end. */
function bridge(blocks: Blocks, set: Block, hand: Pieces, at: number, start: Blocks): Blocks | null {
  const ends = [at >= set.pieces.length - 1 && "high", at <= 1 && "low"].filter(Boolean);
  const tiles = tilesOf([...set.pieces, ...hand]);
  if (ends.length === 0 || tiles.length >= HIGHEST) return null;
  for (const other of blocks) {
    if (other === set || !oneColour([...tiles, ...tilesOf(other.pieces)])) continue;
    const bothRuns = isRun(tilesOf(set.pieces)) && isRun(tilesOf(other.pieces));
    if (!(bothRuns || related(set, other, start))) continue;
    for (const end of ends) {
      const [low, high] = end === "high" ? [set, other] : [other, set];
      const pieces = [...low.pieces, ...tidy(hand), ...high.pieces];
      // A run without jokers is valid in any order, so see that this order is the shown one.
      const joined = isRun(tilesOf(pieces)) ? arranged(pieces) : null;
      if (!joined?.every((piece, place) => piece === pieces[place])) continue;
      return blocks.flatMap((block) => (block === other ? [] : block === set ? { ...set, pieces } : block));
    }
  }
  return null;
}

function dropOnSet(blocks: Blocks, hand: Pieces, target: SetTarget, start: Blocks): Dropped {
  const aimed = blocks.find((block) => block.key === target.key);
  const staying = aimed?.pieces.filter((piece) => !hand.includes(piece)) ?? [];
  if (!aimed || staying.length === 0) return { blocks, effect: "add" };
  const set = { ...aimed, pieces: staying };
  const rest = blocks.flatMap((block) => (block === aimed ? [set] : remains(block, hand)));
  const liftedBefore = aimed.pieces.filter((piece, place) => hand.includes(piece) && place + 0.5 < target.at);
  const at = target.at - liftedBefore.length;
  const fromWithin = staying.length < aimed.pieces.length;
  const source = blockOf(blocks, hand[0] as Piece);
  const wholeSet = hand.length > 2 && source?.pieces.length === hand.length;
  const plain = Boolean(target.plain) || fromWithin || wholeSet;
  const { effect, parts } = combine(staying, hand, at, plain);
  const bridged = !plain && effect === "add" && bridge(rest, set, hand, at, start);
  if (bridged) return { blocks: bridged, effect: "bridge" };
  const made = parts.map((pieces, part) => (part ? newBlock(pieces) : { ...set, pieces }));
  return { blocks: rest.flatMap((block) => (block === set ? made : block)), effect };
}

/** The table after `hand` lands on `target`. `start` is the table at the start of the turn. */
export function dropOnTable(blocks: Blocks, hand: Pieces, target: TableTarget, start: Blocks): Dropped {
  if (target.to === "set") return dropOnSet(blocks, hand, target, start);
  return { blocks: [...lift(blocks, hand), newBlock(tidy(hand))], effect: "new" };
}
