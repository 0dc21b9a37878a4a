import { setsBeyond, tableLocked } from "../rules/judge";
import type { Position } from "../rules/position";
import { byColour, DEALT, type Tile } from "../rules/tiles";
import { dropOnTable, type Effect, lift, type TableTarget } from "./drop";
import { followRack, followTable } from "./follow";
import { type Blocks, type Piece, piecesOf, sameBlocks, tableOf } from "./pieces";

/** A turn in progress. Every operation returns a new draft, or the same one if nothing changed. */
export interface Draft {
  readonly position: Position;
  /** The table at the start of the turn. */
  readonly start: Blocks;
  readonly blocks: Blocks;
  /** The whole rack of this turn in the player's order. A laid tile keeps its place, to come back to. */
  readonly own: readonly Piece[];
  readonly past: readonly Blocks[];
  readonly future: readonly Blocks[];
}

/** `index` is a gap in the rack as it is shown, from 0 to its length. */
export type Target = TableTarget | { readonly to: "rack"; readonly index: number };
export type Obstacle = "locked" | "tableTile";
export type Move =
  { readonly draft: Draft; readonly effect: Effect | "rack" } | { readonly obstacle: Obstacle };

export function rackOf({ own, blocks }: Draft): Piece[] {
  const laid = new Set(piecesOf(blocks));
  return own.filter((piece) => !laid.has(piece));
}

/** Starts a turn. What `previous` showed keeps its identity and its order. */
export function begin(position: Position, previous?: Draft): Draft {
  const [blocks, held] = previous ? [previous.blocks, rackOf(previous)] : [[], []];
  const kept = followRack(held, position.rack);
  const start = followTable(
    blocks,
    position.table,
    held.filter((piece) => !kept.includes(piece)),
  );
  const onTable = new Set(piecesOf(start));
  const returned = piecesOf(blocks).filter((piece) => !onTable.has(piece));
  const own = followRack(previous?.own.filter((piece) => !onTable.has(piece)) ?? [], position.rack, returned);
  return { position, start, blocks: start, own, past: [], future: [] };
}

export const isTouched = ({ start, blocks }: Draft): boolean =>
  start.length !== blocks.length || setsBeyond(tableOf(blocks), tableOf(start)).length > 0;

/** Whether a piece lies in a set that the player may not change, as they have yet to open. */
export const isLocked = (draft: Draft, piece: Piece): boolean =>
  tableLocked(draft.position) && !draft.own.includes(piece);

function step(draft: Draft, blocks: Blocks): Draft {
  if (sameBlocks(blocks, draft.blocks)) return draft;
  return { ...draft, blocks, past: [...draft.past, draft.blocks], future: [] };
}

/** Twins are alike, so a table tile may go to the rack if its twin from the rack stays in its stead. */
function tradeTwins(draft: Draft, hand: readonly Piece[]): { blocks: Blocks; hand: Piece[] } | null {
  const twins = piecesOf(draft.blocks).filter((piece) => draft.own.includes(piece) && !hand.includes(piece));
  const trades = new Map<Piece, Piece>();
  for (const piece of hand.filter((held) => !draft.own.includes(held))) {
    const twin = twins.find((other) => other.tile === piece.tile && !trades.has(other));
    if (!twin) return null;
    trades.set(piece, twin).set(twin, piece);
  }
  const traded = (pieces: readonly Piece[]) => pieces.map((piece) => trades.get(piece) ?? piece);
  return {
    blocks: draft.blocks.map((block) => ({ ...block, pieces: traded(block.pieces) })),
    hand: traded(hand),
  };
}

function toRack(draft: Draft, held: readonly Piece[], index: number): Move {
  const traded = tradeTwins(draft, held);
  if (!traded) return { obstacle: "tableTile" };
  const { blocks, hand } = traded;
  const next = rackOf(draft)
    .slice(index)
    .find((piece) => !hand.includes(piece));
  const others = draft.own.filter((piece) => !hand.includes(piece));
  const own = others.toSpliced(next ? others.indexOf(next) : others.length, 0, ...hand);
  return { draft: { ...step(draft, lift(blocks, hand)), own }, effect: "rack" };
}

/** Moves the pieces in `hand`, from wherever they are, to `target`. */
export function move(draft: Draft, hand: readonly Piece[], target: Target): Move {
  const aimed = target.to === "set" ? draft.blocks.find((block) => block.key === target.key) : undefined;
  if ([...hand, ...(aimed?.pieces ?? [])].some((piece) => isLocked(draft, piece)))
    return { obstacle: "locked" };
  if (target.to === "rack") return toRack(draft, hand, target.index);
  const { blocks, effect } = dropOnTable(draft.blocks, hand, target, draft.start);
  const next = step(draft, blocks);
  // A set that only moved across the table takes a new key, but that is no step to undo.
  return { draft: next === draft && effect === "new" ? { ...draft, blocks } : next, effect };
}

export function undo(draft: Draft): Draft {
  const blocks = draft.past.at(-1);
  return blocks
    ? { ...draft, blocks, past: draft.past.slice(0, -1), future: [draft.blocks, ...draft.future] }
    : draft;
}

export function redo(draft: Draft): Draft {
  const [blocks, ...future] = draft.future;
  return blocks ? { ...draft, blocks, past: [...draft.past, draft.blocks], future } : draft;
}

/** Back to the start of the turn, as a step that can itself be undone. */
export const reset = (draft: Draft): Draft => step(draft, draft.start);

/** Back to the start of the turn, for good. */
export const abandon = (draft: Draft): Draft => ({ ...draft, blocks: draft.start, past: [], future: [] });

/** Starts a turn with no earlier one to go by. The rack comes sorted, unless the position was set up by hand. */
export function deal(position: Position, underway = false): Draft {
  const draft = begin(position);
  const justDealt = !position.opened && position.rack.length >= DEALT;
  return justDealt || underway ? sortRack(draft, byColour) : draft;
}

export const sortRack = (draft: Draft, order: (a: Tile, b: Tile) => number): Draft => ({
  ...draft,
  own: draft.own.toSorted((a, b) => order(a.tile, b.tile)),
});
