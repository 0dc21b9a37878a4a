import { type Draft, move, rackOf } from "../draft/draft";
import { followTable } from "../draft/follow";
import { type Blocks, blockOf, type Piece, piecesOf } from "../draft/pieces";
import type { Table } from "../rules/tiles";
import type { Change } from "./layout/adjust";
import { type Aim, type BoardLayout, boardLayoutOf } from "./layout/board";
import { type Frame, frameFor, type Needs } from "./layout/frame";
import { raisedAbove, type TableLayout } from "./layout/grid";
import type { Place, Point } from "./layout/measures";
import { recall, remember } from "./layout/memory";
import { layOutRack } from "./layout/rack";
import type { Scrolled } from "./layout/scrolling";
import { layOut, suits, tablePlaces } from "./layout/table";
import { Motion } from "./motion";
import type { BoardProps } from "./props";

const sameItems = (a: readonly unknown[], b: readonly unknown[]) =>
  a.length === b.length && a.every((item, at) => item === b[at]);

export interface Area extends Needs {
  readonly width: number;
  readonly height: number;
  /** A long notice grows upwards from the rack, and the table makes way for it. */
  readonly noticeHeight: number;
}

/** Decides where tiles lie on the screen, remembers it from turn to turn, and shows them moving. */
export class Placement {
  root: HTMLElement | null = null;
  layout!: BoardLayout;
  readonly motion = new Motion((piece) => this.element(piece)?.firstElementChild as HTMLElement | null);
  /** Undo brings back a table that was laid out before, and its sets return to those places. */
  private layouts = new WeakMap<Blocks, TableLayout>();
  /** The table as it lies when no notice is in the way. */
  private table: TableLayout | undefined;
  private framed: readonly unknown[] = [];

  element(piece: Piece): HTMLElement | null {
    return this.root?.querySelector(`[data-piece="${piece.id}"]`) ?? null;
  }

  /** Where in the window the board begins. */
  corner(): Point {
    return this.root?.getBoundingClientRect() ?? { x: 0, y: 0 };
  }

  scrolled(): Scrolled {
    const of = (name: string) => {
      const zone = this.root?.querySelector(`[data-zone=${name}][data-scrolls]`);
      return { x: zone?.scrollLeft ?? 0, y: zone?.scrollTop ?? 0 };
    };
    return { table: of("table"), rack: of("rack") };
  }

  /** Brings the layout up to date, and keeps the same one if nothing has changed. */
  arrange(blocks: Blocks, draft: Draft, area: Area, { show, name }: Pick<BoardProps, "show" | "name">): void {
    const framed = [
      area.width,
      area.height,
      draft.own.length,
      show,
      area.text,
      area.largePrint,
      area.steadyHands,
    ];
    const sameFrame = sameItems(framed, this.framed);
    const frame = sameFrame
      ? this.layout.frame
      : frameFor(area.width, area.height, draft.own.length, show, area);
    const pieces = show === "table" ? [] : rackOf(draft);
    const sameRack = sameFrame && sameItems(pieces, this.layout.rack.pieces);
    const { notice } = frame;
    const sameTable = sameFrame && blocks === this.table?.blocks;
    const table = sameTable ? (this.table as TableLayout) : this.tableFor(blocks, frame, name);
    const shown = raisedAbove(table, notice.y + notice.height - area.noticeHeight, frame.smallest);
    const before = this.layout?.table;
    if (sameRack && sameTable && shown.pitch === before.pitch && shown.size === before.size) return;
    this.table = table;
    if (area.width !== this.framed[0]) this.motion.startFrom(new Map(), true);
    this.framed = framed;
    this.layout = boardLayoutOf(frame, shown, sameRack ? this.layout.rack : layOutRack(pieces, frame));
  }

  private tableFor(blocks: Blocks, frame: Frame, name?: string): TableLayout {
    const known = this.layouts.get(blocks);
    const shown = this.table;
    const { width } = frame.table;
    const old = (name && shown?.chosenFor.width !== width && recall(name, width, blocks)) || shown;
    const chosen = known && suits(known, frame) ? known : layOut(blocks, frame, old);
    this.layouts.set(blocks, chosen);
    if (name && chosen !== shown) remember(name, chosen);
    return chosen;
  }

  private after(blocks: Blocks, change: Change): TableLayout {
    const { table } = this;
    return blocks === table?.blocks ? table : layOut(blocks, this.layout.frame, table, change);
  }

  /** Finds places for the table that the player's own drop makes. */
  placeDrop(blocks: Blocks, aim: Aim): void {
    this.layouts.set(blocks, this.after(blocks, { by: "player", at: aim.spot }));
  }

  /** How things would lie after a drop; null if it is not allowed. */
  preview(draft: Draft, hand: readonly Piece[], aim: Aim): BoardLayout | null {
    const moved = move(draft, hand, aim);
    if ("obstacle" in moved) return null;
    const { frame, table, rack } = this.layout;
    // The rack holds still while a tile is over the table, and the table while one is moved along the rack.
    const alongRack = aim.to === "rack" && hand.every((piece) => rack.pieces.includes(piece));
    const { blocks, spots } = alongRack
      ? table
      : this.after(moved.draft.blocks, { by: "preview", at: aim.spot });
    const nextTable = { ...table, blocks, spots };
    if (aim.to === "rack") return boardLayoutOf(frame, nextTable, layOutRack(rackOf(moved.draft), frame));
    const layout = boardLayoutOf(frame, nextTable, rack);
    return { ...layout, places: new Map([...layout.places, ...tablePlaces(nextTable)]) };
  }

  /** Has the faces start from an earlier table, which it returns. */
  rewind(earlier: Table): Blocks {
    const { frame, table, rack } = this.layout;
    const blocks = followTable(table.blocks, earlier);
    this.motion.startFrom(boardLayoutOf(frame, layOut(blocks, frame, this.table), rack).places, true);
    return blocks;
  }

  /** Shows the way from the table `before` to the present one, tile by tile. */
  animateTurn(before: Blocks, props: BoardProps): Promise<void> {
    const { blocks } = this.layout.table;
    const movedPieces = piecesOf(blocks).filter(
      (piece) => blockOf(before, piece)?.key !== blockOf(blocks, piece)?.key,
    );
    const source = (piece: Piece) =>
      this.centreOf(movedPieces.includes(piece) ? props.origin?.() : document.querySelector("[data-pool]"));
    const onLand = () => props.onEvent?.("land");
    return this.motion.show(this.layout.places, new Map(), {
      movedPieces,
      source,
      speed: props.speed ?? "normal",
      onLand,
    });
  }

  private centreOf(element?: Element | null): Place {
    const { frame, table } = this.layout;
    const size = table.size * 0.6;
    const box = element?.getBoundingClientRect();
    if (!box) return { x: frame.table.width / 2, y: -size, size };
    const { x, y } = this.corner();
    return { x: box.x + (box.width - size) / 2 - x, y: box.y + (box.height - size) / 2 - y, size };
  }
}
