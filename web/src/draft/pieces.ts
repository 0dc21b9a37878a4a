import type { Table, Tile } from "../rules/tiles";

/** One physical tile. Its id tells it from its twin, and lasts while it is on screen. */
export interface Piece {
  readonly id: number;
  readonly tile: Tile;
}

/** Tiles that lie together on the table, valid or not. Its key lasts while it grows and shrinks. */
export interface Block {
  readonly key: number;
  readonly pieces: readonly Piece[];
}

export type Blocks = readonly Block[];

let serial = 0;
export const newPiece = (tile: Tile): Piece => ({ id: ++serial, tile });
export const newBlock = (pieces: readonly Piece[]): Block => ({ key: ++serial, pieces });

export const tilesOf = (pieces: readonly Piece[]): Tile[] => pieces.map((piece) => piece.tile);
export const idsOf = (pieces: readonly Piece[]): number[] => pieces.map((piece) => piece.id);
export const piecesOf = (blocks: Blocks): Piece[] => blocks.flatMap((block) => block.pieces);
export const tableOf = (blocks: Blocks): Table => blocks.map((block) => tilesOf(block.pieces));
export const blockOf = (blocks: Blocks, piece: Piece): Block | undefined =>
  blocks.find((block) => block.pieces.includes(piece));

/** Removes from `supply` the first piece that shows `tile`, and returns it. */
export function take(supply: Piece[], tile: Tile): Piece | undefined {
  const at = supply.findIndex((piece) => piece.tile === tile);
  return at < 0 ? undefined : supply.splice(at, 1)[0];
}

/** Those of `pieces` that show `tiles`, in that order. */
export function pick(pieces: readonly Piece[], tiles: readonly Tile[]): Piece[] {
  const supply = [...pieces];
  return tiles.flatMap((tile) => take(supply, tile) ?? []);
}

export function sameBlocks(a: Blocks, b: Blocks): boolean {
  const spell = (blocks: Blocks) => blocks.map((block) => idsOf(block.pieces).join()).join(";");
  return spell(a) === spell(b);
}
