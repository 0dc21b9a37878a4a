import { computed, signal } from "@preact/signals";
import type { Connect, Connection, OnUpdate, RoomCommand } from "../connection";
import type { Refusal } from "../protocol";
import { postponeReloadWhile } from "../upgrade";
import { interruptedCode, offlineGame } from "./device";
import { unreadable } from "./opening";
import { holdPython, startPython } from "./python";
import {
  isMove,
  isOfThisBuild,
  NOT_FOUND,
  type OfflineCommand,
  onChangeElsewhere,
  readRoom,
  type SavedRoom,
  stepRoom,
} from "./saves";
import { isUnstored } from "./store";

/** A running clock is stored this often, so a killed app gives back no more than that. */
const CLOCK_STORED_EVERY_SECONDS = 5;

/** A room on this device. Its clock runs only while it is on screen and Python can take a move. */
class OfflineRoom implements Connection {
  readonly trouble = computed(() => (isUnstored.value ? "unstored" : null));
  readonly ended = signal<Refusal | null>(null);

  private readonly open = new AbortController();
  private steps: Promise<unknown>;
  private room: SavedRoom | undefined;
  private countingSince: number | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly code: string,
    private readonly onUpdate: OnUpdate,
  ) {
    const { signal } = this.open;
    signal.addEventListener("abort", holdPython());
    document.addEventListener("visibilitychange", () => this.wait(), { signal });
    onChangeElsewhere(code, () => this.inTurn(() => this.followOtherTab()), signal);
    postponeReloadWhile(() => this.room?.view.phase !== "over" || isUnstored.peek(), signal);
    this.steps = this.showStored();
    this.wait();
  }

  send(command: RoomCommand): Promise<Refusal | null> {
    return this.inTurn(() => this.step(command));
  }

  close(): void {
    clearTimeout(this.timer);
    this.open.abort();
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.steps.then(work);
    this.steps = done.catch(() => {});
    return done;
  }

  private wait(): void {
    // Drafts go ahead while Python starts. If it cannot, the step says so.
    const step = () => this.inTurn(() => this.step({ type: "wait" }));
    startPython().then(step, step);
  }

  private async showStored(): Promise<boolean> {
    const room = await readRoom(this.code);
    if (room && isOfThisBuild(room)) this.show(room, true);
    return room !== undefined && isOfThisBuild(room);
  }

  private async followOtherTab(): Promise<void> {
    const known = JSON.stringify(this.room?.save);
    const room = await readRoom(this.code);
    if (room?.draft && JSON.stringify(room.save) === known) {
      const { version, seat, memo } = room.draft;
      return this.onUpdate({ type: "draft", seat, draft: { version, memo } }, false);
    }
    // That tab has counted the time so far.
    this.countingSince = null;
    if (await this.showStored()) this.countOn();
    else this.wait();
  }

  private async step(command: OfflineCommand): Promise<Refusal | null> {
    if (this.ended.peek()) return this.ended.peek();
    const seconds = this.countingSince === null ? 0 : (performance.now() - this.countingSince) / 1000;
    const stepped = await stepRoom(this.code, command, seconds).catch((error) => {
      console.error(error);
      return { refusal: { code: "unavailable", message: String(error), details: {} } as Refusal };
    });
    if ("refusal" in stepped) {
      if ([NOT_FOUND.code, "unreadable", "unavailable"].includes(stepped.refusal.code))
        this.end(stepped.refusal);
      return stepped.refusal;
    }
    this.notePlay(stepped.room, isMove(command));
    if (command.type === "draft") {
      const { version, game } = stepped.room.view;
      this.onUpdate({ type: "preview", version, table: game?.preview ?? null }, false);
      return null;
    }
    this.show(stepped.room, this.room === undefined);
    this.countOn();
    return null;
  }

  private notePlay({ code, isPractice, view }: SavedRoom, hasMoved: boolean): void {
    if (view.phase === "over") offlineGame.update((game) => (game?.code === code ? null : game));
    else if (hasMoved && !isPractice) offlineGame.value = { code, isLatest: !interruptedCode.peek() };
  }

  private end(refusal: Refusal): void {
    if (refusal.code === "unreadable") unreadable.add(this.code);
    offlineGame.update((game) => (game?.code === this.code ? { ...game, isLatest: false } : game));
    this.ended.value = refusal;
  }

  private show(room: SavedRoom, isFirst: boolean): void {
    this.room = room;
    if (!this.open.signal.aborted) this.onUpdate(room.view, isFirst);
  }

  private countOn(): void {
    clearTimeout(this.timer);
    const isOnScreen = !document.hidden && !this.open.signal.aborted;
    this.countingSince = isOnScreen ? performance.now() : null;
    const dueIn = this.room?.dueIn ?? null;
    if (isOnScreen && dueIn !== null)
      this.timer = setTimeout(() => this.wait(), 1000 * Math.min(dueIn, CLOCK_STORED_EVERY_SECONDS));
  }
}

export const connectOffline: Connect = (code, onUpdate) => new OfflineRoom(code, onUpdate);
