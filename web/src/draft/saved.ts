import { setsBeyond, tableLocked } from "../rules/judge";
import type { Position } from "../rules/position";
import { signature } from "../rules/sets";
import { isTile, type Table, without } from "../rules/tiles";
import { begin, type Draft, deal } from "./draft";
import { followTable } from "./follow";
import { type Blocks, newBlock, newPiece, type Piece, piecesOf, tableOf, tilesOf } from "./pieces";

const VERSION = 1;
/** The server stores 8 KB; the oldest undo steps are dropped to stay well within that. */
const ROOM = 7000;
const RADIX = 36;

/** A step is a table. Each tile is two base-36 digits that index the start table's tiles, then the rack's. */
interface Saved {
  readonly v: number;
  readonly rack: string;
  readonly start: string;
  readonly steps: readonly string[];
  /** The index of the step that is on the table. */
  readonly now: number;
}

const spell = (table: Table): string => table.map((set) => set.join(" ")).join(",");
const words = (text: string, between: string): string[] => text.split(between).filter(Boolean);
const allPieces = (draft: Draft): Piece[] => [...piecesOf(draft.start), ...draft.own];

export function save(draft: Draft): string {
  const codes = new Map(allPieces(draft).map((piece, at) => [piece, at.toString(RADIX).padStart(2, "0")]));
  const encode = (blocks: Blocks) =>
    blocks.map(({ pieces }) => pieces.map((p) => codes.get(p)).join("")).join(",");
  const head = { v: VERSION, rack: tilesOf(draft.own).join(" "), start: spell(tableOf(draft.start)) };
  const steps = [encode(draft.blocks)];
  let room = ROOM - JSON.stringify({ ...head, steps }).length;
  const fitting = (tables: readonly Blocks[]): string[] => {
    const kept: string[] = [];
    for (const blocks of tables) {
      const step = encode(blocks);
      room -= step.length + 3;
      if (room < 0) break;
      kept.push(step);
    }
    return kept;
  };
  const past = fitting(draft.past.toReversed()).reverse();
  const saved: Saved = { ...head, steps: [...past, ...steps, ...fitting(draft.future)], now: past.length };
  return JSON.stringify(saved);
}

function parse(text: string): Saved | null {
  try {
    const saved = JSON.parse(text) as Saved;
    const texts = [saved.rack, saved.start, ...saved.steps];
    return saved.v === VERSION && Array.isArray(saved.steps) && texts.every((t) => typeof t === "string")
      ? saved
      : null;
  } catch {
    return null;
  }
}

/** The table that a step spells, unless it doubles a tile, loses one from the table or breaks a locked set. */
function decode(step: string, draft: Draft): Blocks | null {
  const all = allPieces(draft);
  const sets = words(step, ",").map((set) =>
    (set.match(/..?/gs) ?? []).map((code) => all[Number.parseInt(code, RADIX)]),
  );
  const used = new Set(sets.flat());
  if (used.has(undefined) || used.size < sets.flat().length) return null;
  if (!piecesOf(draft.start).every((piece) => used.has(piece))) return null;
  const unclaimed = new Set(draft.start);
  const blocks = (sets as Piece[][]).map((pieces) => {
    const heir = draft.start.find((block) => pieces.includes(block.pieces[0] as Piece));
    return heir && unclaimed.delete(heir) ? { ...heir, pieces } : newBlock(pieces);
  });
  const broken = setsBeyond(tableOf(draft.start), tableOf(blocks));
  return tableLocked(draft.position) && broken.length > 0 ? null : blocks;
}

const sameItems = (a: readonly string[], b: readonly string[]) =>
  a.length === b.length && without(a, b).length === 0;

/**
 * The draft that `text` holds, as far as it fits `position`. From an earlier turn only the order of rack
 * and sets is kept, and from unreadable text nothing.
 */
export function restore(position: Position, text?: string | null, underway = false): Draft {
  const saved = text ? parse(text) : null;
  const rack = words(saved?.rack ?? "", " ");
  const table = words(saved?.start ?? "", ",").map((set) => words(set, " "));
  if (!saved || ![...rack, ...table.flat()].every(isTile)) return deal(position, underway);
  const start = followTable([], table);
  const old: Draft = { position, start, blocks: start, own: rack.map(newPiece), past: [], future: [] };
  const sameTurn =
    sameItems(rack, position.rack) && sameItems(table.map(signature), position.table.map(signature));
  const steps = saved.steps.map((step) => decode(step, old));
  const blocks = typeof saved.now === "number" ? steps[saved.now] : null;
  if (!blocks || steps.includes(null)) return begin(position, old);
  if (!sameTurn) return begin(position, { ...old, blocks });
  return {
    ...old,
    blocks,
    past: steps.slice(0, saved.now) as Blocks[],
    future: steps.slice(saved.now + 1) as Blocks[],
  };
}
