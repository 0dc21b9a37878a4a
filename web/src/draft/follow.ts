import { shown, signature } from "../rules/sets";
import { byColour, byNumber, type Table, type Tile, type TileSet, without } from "../rules/tiles";
import { type Block, type Blocks, newBlock, newPiece, type Piece, piecesOf, take, tilesOf } from "./pieces";

/** For each set, the old block that it continues: the same set first, then the one sharing most tiles. */
function heirs(old: Blocks, sets: Table): Map<number, Block> {
  const spelled = old.map((block) => signature(tilesOf(block.pieces)));
  const pairs = sets.flatMap((set, index) => {
    const spelling = signature(set);
    return old.flatMap((block, at) => {
      const lost = without(tilesOf(block.pieces), set).length;
      const shared = block.pieces.length - lost;
      const rank = spelled[at] === spelling ? 1000 : (lost === 0 ? 100 : 0) + shared - lost / 100;
      return shared > 0 ? [{ index, block, rank }] : [];
    });
  });
  const found = new Map<number, Block>();
  const taken = new Set<Block>();
  for (const { index, block } of pairs.sort((a, b) => b.rank - a.rank)) {
    if (found.has(index) || taken.has(block)) continue;
    found.set(index, block);
    taken.add(block);
  }
  return found;
}

/**
 * `table` as a continuation of `old`: sets keep their keys and their order, and tiles their identity, so
 * that as little as possible seems to move. Tiles new to the table come from `spare` if they are there.
 */
export function followTable(old: Blocks, table: Table, spare: readonly Piece[] = []): Blocks {
  const sets = table.map(shown);
  const continued = heirs(old, sets);
  const stayed = sets.map((set, index) => {
    const own = [...(continued.get(index)?.pieces ?? [])];
    return set.map((tile) => take(own, tile));
  });
  const placed = new Set(stayed.flat());
  const loose = [...piecesOf(old).filter((piece) => !placed.has(piece)), ...spare];
  const fill = (set: TileSet, index: number) =>
    set.map((tile, at) => stayed[index]?.[at] ?? take(loose, tile) ?? newPiece(tile));
  const blocks = sets.map((set, index) => {
    const pieces = fill(set, index);
    const heir = continued.get(index);
    return {
      block: heir ? { ...heir, pieces } : newBlock(pieces),
      order: heir ? old.indexOf(heir) : old.length,
    };
  });
  return blocks.sort((a, b) => a.order - b.order).map(({ block }) => block);
}

/** `tiles` in the order that the player gave to `old`. New ones go last, or in their place if it is sorted. */
export function followRack(
  old: readonly Piece[],
  tiles: readonly Tile[],
  spare: readonly Piece[] = [],
): Piece[] {
  const supply = [...old, ...spare];
  const pieces = tiles.map((tile) => take(supply, tile) ?? newPiece(tile));
  const kept = old.filter((piece) => pieces.includes(piece));
  const all = [...kept, ...pieces.filter((piece) => !old.includes(piece))];
  const held = tilesOf(kept);
  const order = [byColour, byNumber].find((each) => held.toSorted(each).join() === held.join());
  return order && kept.length > 1 ? all.sort((a, b) => order(a.tile, b.tile)) : all;
}

export interface Changes {
  readonly laid: ReadonlySet<number>;
  readonly moved: ReadonlySet<number>;
}

/** The ids of the tiles in `now` that have come to the table, or to another set, since it was `earlier`. */
export function changesSince(earlier: Table, now: Blocks): Changes {
  const was = new Map(
    followTable(now, earlier).flatMap(({ key, pieces }) => pieces.map(({ id }) => [id, key])),
  );
  const laid = new Set<number>();
  const moved = new Set<number>();
  for (const { key, pieces } of now) {
    for (const { id } of pieces) {
      if (was.get(id) !== key) (was.has(id) ? moved : laid).add(id);
    }
  }
  return { laid, moved };
}
