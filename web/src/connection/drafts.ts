import { signal } from "@preact/signals";
import type { Table } from "../rules/tiles";
import { load, save } from "../storage";
import type { DraftCommand, Refusal, RoomView } from "./protocol";

type DraftToSend = Omit<DraftCommand, "id">;

/** A draft that the server has not confirmed yet. */
interface Unsent {
  code: string;
  game: number;
  order: DraftToSend;
}

const FORMAT = 1;
const MOST_UNSENT = 6;
const SEND_EVERY_MS = 150;

const isUnsentList = (value: unknown) =>
  Array.isArray(value) && value.every((entry) => typeof entry?.order?.memo === "string");
const loadUnsent = () => load<Unsent[]>("drafts", FORMAT, isUnsentList) ?? [];

let prepared: { code: string; memo: string; table: Table } | null = null;

/** Has the room that this page opens next start with a turn under way. */
export function prepareDraft(code: string, memo: string, table: Table): void {
  prepared = { code, memo, table };
}

/**
 * Keeps each seat's unfinished turn and rack order. A change goes to browser storage at once and stays
 * there until the server has it, so that neither a reload nor a lost connection drops it.
 */
export class Drafts {
  /** Rises when a memo came from another tab or device, which the board then has to read. */
  readonly revision = signal(0);

  private readonly memos = new Map<number, string>();
  private readonly waiting = new Map<number, DraftToSend>();
  private game = 0;
  private version = 0;
  private isSending = false;

  constructor(
    private readonly code: string,
    private readonly send: (order: DraftToSend) => Promise<Refusal | null>,
  ) {}

  memo(seat: number): string | null {
    return this.memos.get(seat) ?? null;
  }

  /** `table` is null unless it is this seat's turn and they have touched the table. */
  keep(seat: number, memo: string, table: Table | null): void {
    this.queue({ type: "draft", version: this.version, seat, memo, table: table as string[][] | null });
  }

  follow({ game, version }: RoomView, isFirstOnSocket: boolean): void {
    this.version = version;
    if (game?.number !== this.game) {
      this.game = game?.number ?? 0;
      this.memos.clear();
      this.waiting.clear();
    }
    if (!game?.hand) return;
    const { seat, draft } = game.hand;
    if (this.memos.has(seat)) {
      if (isFirstOnSocket && draft) this.savedElsewhere(seat, draft.memo);
      return;
    }
    const unsent = loadUnsent().find((entry) => this.isFor(entry, seat) && entry.game === this.game);
    if (unsent && unsent.order.version >= (draft?.version ?? 0)) this.queue(unsent.order);
    else if (draft) this.memos.set(seat, draft.memo);
    else if (prepared?.code === this.code) this.keep(seat, prepared.memo, prepared.table);
    prepared = null;
  }

  savedElsewhere(seat: number, memo: string): void {
    if (this.waiting.has(seat) || this.memos.get(seat) === memo) return;
    this.memos.set(seat, memo);
    this.revision.value++;
  }

  private isFor(entry: Unsent, seat: number): boolean {
    return entry.code === this.code && entry.order.seat === seat;
  }

  private store(seat: number, order?: DraftToSend): void {
    const others = loadUnsent().filter((entry) => !this.isFor(entry, seat));
    const own = order ? [{ code: this.code, game: this.game, order }] : [];
    save("drafts", FORMAT, [...own, ...others].slice(0, MOST_UNSENT));
  }

  private queue(order: DraftToSend): void {
    this.memos.set(order.seat, order.memo);
    this.waiting.set(order.seat, order);
    this.store(order.seat, order);
    if (!this.isSending) this.sendAll();
  }

  /** One at a time, so that a burst of changes costs one message for the last of them. */
  private async sendAll(): Promise<void> {
    this.isSending = true;
    while (this.waiting.size > 0) {
      const [order] = this.waiting.values();
      if (order)
        await Promise.all([this.deliver(order), new Promise((done) => setTimeout(done, SEND_EVERY_MS))]);
    }
    this.isSending = false;
  }

  private async deliver(order: DraftToSend): Promise<void> {
    await this.send(order);
    if (this.waiting.get(order.seat) !== order) return;
    this.waiting.delete(order.seat);
    this.store(order.seat);
  }
}
