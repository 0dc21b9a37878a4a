import { computed, signal } from "@preact/signals";
import type { Connection, OnUpdate, RoomCommand, RoomUpdate, Trouble } from "./connection";
import type { Message, Refusal } from "./protocol";
import { randomId } from "./randomId";

/** How long the socket may be quiet before a ping. A running clock makes every second count. */
const PING_AFTER_MS = { withClock: 1500, without: 5000 };
/** A late reply is told to the player. Only a longer silence gives the socket up, since it may just be slow. */
const LATE_MS = 2000;
const SILENCE_MS = 6000;
/** So many sockets in a row that fail while HTTP works are no accident. */
const FAILURES_WHEN_BLOCKED = 2;
const RETRY_MS = 1000;
const FIRST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 3000;

const isTemporary = (refusal: Refusal) => refusal.code === "unavailable" || refusal.code === "too_many";

async function isServerUp(): Promise<boolean> {
  const response = await fetch("/healthz", { signal: AbortSignal.timeout(SILENCE_MS) }).catch(() => null);
  return response?.ok === true;
}

/**
 * A room's socket, which comes back by itself. A command is sent again under the same id until it is
 * answered, and the server plays an id only once.
 */
export class RoomSocket implements Connection {
  private readonly knownTrouble = signal<Trouble>(null);
  private readonly isLate = signal(false);
  readonly trouble = computed(() => this.knownTrouble.value ?? (this.isLate.value ? "offline" : null));
  readonly ended = signal<Refusal | null>(null);

  private socket: WebSocket | null = null;
  private hasView = false;
  private hasClock = false;
  private isSaving = true;
  private failures = 0;
  private failuresWithServerUp = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isAwaitingReply = false;
  private readonly unanswered = new Map<
    string,
    { text: string; settle: (refusal: Refusal | null) => void }
  >();

  constructor(
    private readonly url: string,
    private readonly onUpdate: OnUpdate,
  ) {
    this.connect();
  }

  get hasUnanswered(): boolean {
    return this.unanswered.size > 0;
  }

  send(command: RoomCommand): Promise<Refusal | null> {
    const id = randomId();
    return new Promise((settle) => {
      this.unanswered.set(id, { text: JSON.stringify({ ...command, id }), settle });
      this.transmit(id);
    });
  }

  /** Checks the connection now, as after a phone has slept. */
  probe(): void {
    if (this.ended.peek() || this.isAwaitingReply) return;
    if (!this.socket) this.connect();
    else {
      this.socket.send(JSON.stringify({ type: "ping", id: randomId() }));
      this.awaitReply();
    }
  }

  close(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
    }
    this.socket = null;
    this.hasView = this.isAwaitingReply = false;
  }

  private connect(): void {
    this.socket = new WebSocket(this.url);
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => this.reconnect();
    this.awaitReply();
  }

  private async diagnose(): Promise<void> {
    const isUp = await isServerUp();
    this.failuresWithServerUp = isUp && !this.hasView ? this.failuresWithServerUp + 1 : 0;
  }

  /** `trouble` is given if the server has named it. */
  private reconnect(trouble?: Trouble): void {
    this.close();
    // One blip that mends at once needs no notice.
    if (this.failures > 0) {
      const isBlocked = this.failuresWithServerUp >= FAILURES_WHEN_BLOCKED;
      this.knownTrouble.value = trouble ?? (isBlocked ? "blocked" : "offline");
      if (!trouble) void this.diagnose();
    }
    const backoff = Math.min(LONGEST_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** this.failures++);
    // The spread keeps all of a restarted server's pages from returning together.
    this.after(backoff * (0.5 + Math.random() / 2), () => this.connect());
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }

  /** A dead connection often stays open, so silence counts as losing it. */
  private awaitReply(): void {
    if (this.isAwaitingReply) return;
    this.isAwaitingReply = true;
    this.after(LATE_MS, () => {
      if (this.hasView) this.isLate.value = true;
      this.after(SILENCE_MS - LATE_MS, () => {
        this.failures++;
        this.reconnect();
      });
    });
  }

  private transmit(id: string): void {
    const command = this.unanswered.get(id);
    if (!command || !this.hasView) return;
    this.socket?.send(command.text);
    this.awaitReply();
  }

  private receive(message: Message): void {
    this.isAwaitingReply = this.isLate.value = false;
    this.failuresWithServerUp = 0;
    if (message.type === "view") this.hasClock = typeof message.game?.clock_ms === "number";
    this.after(PING_AFTER_MS[this.hasClock ? "withClock" : "without"], () => this.probe());
    if (message.type === "closing") this.closeBecause(message.refusal);
    else if (message.type === "answer") this.answer(message.id ?? "", message.refusal);
    else if (message.type === "saving") this.noteSaving(message.ok);
    else if (this.hasView) this.onUpdate(message, false);
    else this.receiveFirstView(message);
  }

  private receiveFirstView(view: RoomUpdate): void {
    this.hasView = true;
    this.failures = 0;
    this.noteSaving(true);
    for (const id of this.unanswered.keys()) this.transmit(id);
    this.onUpdate(view, true);
  }

  private noteSaving(ok: boolean): void {
    this.isSaving = ok;
    this.knownTrouble.value = ok ? null : "unsaved";
  }

  private answer(id: string, refusal: Refusal | null): void {
    const command = this.unanswered.get(id);
    if (!command) return;
    if (refusal && isTemporary(refusal)) {
      if (refusal.code === "unavailable") this.knownTrouble.value = "unsaved";
      setTimeout(() => this.transmit(id), RETRY_MS);
      return;
    }
    this.unanswered.delete(id);
    if (this.unanswered.size === 0 && this.isSaving) this.knownTrouble.value = null;
    command.settle(refusal);
  }

  private closeBecause(refusal: Refusal): void {
    if (isTemporary(refusal)) this.reconnect(refusal.code === "unavailable" ? "unsaved" : "offline");
    else {
      this.close();
      this.ended.value = refusal;
    }
  }
}
