import type { Block, Piece } from "../draft/pieces";
import type { BoardLayout } from "./layout/board";
import type { Place } from "./layout/measures";
import type { Placement } from "./placement";

/** The whole set, or only its frame and handle. */
const WAYS_TO_SHIFT = ["translate", "--frame-shift"] as const;

/** Moves what is on the board to where a preview has it, and back. */
export class Displacement {
  private hidden: (HTMLElement | null | undefined)[] = [];
  private shiftedSets: (HTMLElement | null | undefined)[] = [];
  private shiftedPieces = new Map<Piece, Place>();

  constructor(private readonly placement: Placement) {}

  /**
   * Returns the faces that are still to slide, one by one. In a drag, a set that only makes way slides as one
   * element, which costs a fraction of that. Otherwise its tiles are targets, and must stay under the pointer.
   */
  show(shown: BoardLayout, hand: readonly Piece[], isDragging: boolean): BoardLayout["places"] {
    const { table, rack, places } = this.placement.layout;
    const shift = ({ pieces: [first] }: Block) => {
      const [from, to] = [first && places.get(first), first && shown.places.get(first)];
      return from && to ? [to.x - from.x, to.y - from.y] : [];
    };
    const changed = table.blocks.filter((block) => !shown.table.blocks.includes(block));
    const makingWay = table.blocks.filter((block) => !changed.includes(block) && shift(block).some(Boolean));
    this.hideFrames([...changed, ...(shown.rack === rack ? [] : [rack])]);

    if (!isDragging) this.placement.motion.startFrom(this.shiftedPieces);
    const whole = isDragging ? makingWay : [];
    for (const set of this.shiftedSets) for (const way of WAYS_TO_SHIFT) set?.style.removeProperty(way);
    this.shiftedSets = makingWay.map((block) => {
      const set = this.holderOf(block);
      const lengths = shift(block).map((length) => `${length}px`);
      set?.style.setProperty(WAYS_TO_SHIFT[isDragging ? 0 : 1], lengths.join(isDragging ? " " : ", "));
      return set;
    });

    // Those in hand stay at home, as the preview draws copies of them.
    const moved = [...shown.places].filter(([piece, { x, y }]) => {
      const home = places.get(piece);
      return home && (home.x !== x || home.y !== y) && !hand.includes(piece);
    });
    this.shiftedPieces = new Map(
      moved.filter(([piece]) => whole.some(({ pieces }) => pieces.includes(piece))),
    );
    return new Map(moved.filter(([piece]) => !this.shiftedPieces.has(piece)));
  }

  private holderOf({ pieces: [first] }: Pick<Block, "pieces">): HTMLElement | null | undefined {
    return first && this.placement.element(first)?.parentElement;
  }

  /** Frames and handles would stay behind when their faces leave. */
  private hideFrames(groups: readonly Pick<Block, "pieces">[]): void {
    const holders = groups.map((group) => this.holderOf(group));
    for (const holder of this.hidden) holder?.toggleAttribute("data-previewed", holders.includes(holder));
    for (const holder of holders) holder?.toggleAttribute("data-previewed", true);
    this.hidden = holders;
  }
}
