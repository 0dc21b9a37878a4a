import { abandon, begin, type Draft, isTouched, rackOf } from "../draft/draft";
import { followTable } from "../draft/follow";
import { type Blocks, tableOf, tilesOf } from "../draft/pieces";
import { restore, save } from "../draft/saved";
import { judge } from "../rules/judge";
import type { Position } from "../rules/position";
import { signature } from "../rules/sets";
import type { Table } from "../rules/tiles";
import type { BoardProps, DraftReport } from "./props";

const tableKey = (table: Table): string => table.map(signature).sort().join();

const positionKey = ({ table, rack, opened, rules }: Position): string =>
  [tableKey(table), rack.toSorted(), opened, rules.opening_points, rules.play_on, rules.joker_rule].join("|");

/** Keeps the draft in step with the position that the page gives. */
export class Turn {
  draft: Draft;
  /** The table as it was shown before a new position came, until that has been animated. */
  arrivedFrom: Blocks | null = null;
  private key: string;
  /** The player's work while they may not act, say between a lost connection and its return. */
  private parked: Draft | null = null;
  private live: { key: string; blocks: Blocks } | null = null;

  constructor({ position, saved, underway }: BoardProps) {
    this.draft = restore(position, saved, underway);
    this.key = positionKey(position);
  }

  /** The table to show. */
  get blocks(): Blocks {
    return this.live?.blocks ?? this.draft.blocks;
  }

  /** Returns whether a turn has begun or ended. */
  follow({ position, active, busy, live }: BoardProps): boolean {
    const was = this.draft;
    if (positionKey(position) !== this.key) this.begin(position);
    if (!active && !busy && !this.parked) {
      this.parked = this.draft;
      this.draft = abandon(this.draft);
    } else if (active && this.parked) {
      this.draft = { ...this.parked, own: this.draft.own };
      this.parked = null;
    }
    this.watch(active ? null : (live ?? null));
    return this.draft !== was;
  }

  private begin(position: Position): void {
    this.arrivedFrom ??= this.blocks;
    this.draft = begin(position, { ...this.draft, blocks: this.blocks });
    this.key = positionKey(position);
    this.parked = null;
    this.live = null;
  }

  private watch(table: Table | null): void {
    const key = JSON.stringify(table);
    if (key !== this.live?.key) this.live = table && { key, blocks: followTable(this.blocks, table) };
  }

  report(): DraftReport {
    const { draft } = this;
    const table = tableOf(draft.blocks);
    const legal = !judge(draft.position, table);
    return { saved: save(draft), table, rack: tilesOf(rackOf(draft)), touched: isTouched(draft), legal };
  }
}
