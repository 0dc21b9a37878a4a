import { batch, signal } from "@preact/signals";
import type { Table } from "../rules/tiles";
import { toast } from "../ui/toast";
import type { Connect, Connection, RoomCommand, RoomUpdate } from "./connection";
import { Drafts } from "./drafts";
import type { Reacted, RoomView } from "./protocol";
import { describeRefusal } from "./refusals";

/** `view` with the game's whole history, since the server sends each turn only once. */
export function withHistory(view: RoomView, earlier: RoomView | null): RoomView {
  if (!view.game?.turns_from) return view;
  const known = earlier?.game?.turns.slice(0, view.game.turns_from) ?? [];
  return { ...view, game: { ...view.game, turns_from: 0, turns: [...known, ...view.game.turns] } };
}

/** One room as it was last seen, and the way to act in it. */
export class Room {
  readonly view = signal<RoomView | null>(null);
  /** The table as the player to move has it so far. */
  readonly preview = signal<Table | null>(null);
  readonly reaction = signal<Reacted | null>(null);
  /** When the view came, by `performance.now()`. Its clocks count from then. */
  receivedAt = 0;
  readonly connection: Connection;
  readonly drafts: Drafts;

  constructor(
    readonly code: string,
    connect: Connect,
  ) {
    this.drafts = new Drafts(code, (command) => this.connection.send(command));
    this.connection = connect(code, (update, isFirst) => batch(() => this.receive(update, isFirst)));
  }

  /** Sends a command, and tells the player if it is refused. Resolves to whether it was done. */
  async ask(command: RoomCommand): Promise<boolean> {
    const refusal = await this.connection.send(command);
    if (refusal) toast(describeRefusal(refusal));
    return !refusal;
  }

  private receive(update: RoomUpdate, isFirst: boolean): void {
    const earlier = this.view.peek();
    if (update.type === "view") {
      this.receivedAt = performance.now();
      this.drafts.follow(update, isFirst);
      this.view.value = withHistory(update, earlier);
      this.preview.value = update.game?.preview ?? null;
    } else if (update.type === "preview") {
      if (update.version === earlier?.version) this.preview.value = update.table;
    } else if (update.type === "draft") this.drafts.savedElsewhere(update.seat, update.draft.memo);
    else if (update.type === "reaction") this.reaction.value = update;
  }
}
