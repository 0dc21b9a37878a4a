/** All that a game's page needs of the place where its room lives: a stream of views, and a way to act. */
import type { ReadonlySignal } from "@preact/signals";
import type { Command, Message, Refusal } from "./protocol";

type WithoutId<T> = T extends unknown ? Omit<T, "id"> : never;
export type RoomCommand = WithoutId<Command>;
export type RoomUpdate = Exclude<Message, { type: "answer" | "closing" | "saving" }>;

/**
 * Why play is held up: no connection, a network that blocks WebSockets, or a server that cannot save.
 * `unstored` is a device that cannot save an offline game, which goes on all the same.
 */
export type Trouble = "offline" | "blocked" | "unsaved" | "unstored" | null;

export interface Connection {
  readonly trouble: ReadonlySignal<Trouble>;
  /** Set when trying again cannot help. */
  readonly ended: ReadonlySignal<Refusal | null>;
  /** Resolves to null once the command is done, or to the reason it was refused. */
  send(command: RoomCommand): Promise<Refusal | null>;
  close(): void;
}

/** `isFirst` marks the whole view that comes at the start, and again after each break in the connection. */
export type OnUpdate = (update: RoomUpdate, isFirst: boolean) => void;

export type Connect = (code: string, onUpdate: OnUpdate) => Connection;
