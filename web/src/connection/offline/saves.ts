/** The rooms on this device. Each step is stored before it is shown, and tabs take their steps in turn. */
import type { RoomCommand } from "../connection";
import type { Refusal, RoomView } from "../protocol";
import { buildOf } from "../upgrade";
import { offlineGame } from "./device";
import { askPython, type Played, startPython } from "./python";
import { read, readAll, write } from "./store";
import { finishedEntry, finishedHere } from "./uploads";

type Draft = Extract<RoomCommand, { type: "draft" }>;

export interface SavedRoom {
  code: string;
  isPractice: boolean;
  /** The choices that it was dealt for ahead of time, until it is first shown. */
  spareFor: string | null;
  save: unknown;
  /** The unfinished turn, if it is later than `save`. It goes to Python with the next step. */
  draft?: Draft;
  /** Shown while Python starts, by the `build` that made it. Any other makes its own from the `save`. */
  view: RoomView;
  build: string;
  dueIn: number | null;
  changedAt: number;
}

/** `wait` lets time pass, and plays for a computer or the clock if either is due. */
export type OfflineCommand = RoomCommand | { type: "wait" };

export const NOT_FOUND: Refusal = { code: "not_found", message: "There is no such game.", details: {} };

const CHANNEL = "rummikub.offline";
const PREFIX = "room:";

const otherTabs = new BroadcastChannel(CHANNEL);

export const readRoom = (code: string) => read<SavedRoom>(PREFIX + code);

/** The latest first. */
export async function readRooms(): Promise<SavedRoom[]> {
  return (await readAll<SavedRoom>(PREFIX)).sort((a, b) => b.changedAt - a.changedAt);
}

export const isOfThisBuild = (room: SavedRoom): boolean => room.build === buildOf(document);

export function onChangeElsewhere(code: string, onChange: () => void, signal: AbortSignal): void {
  otherTabs.addEventListener("message", ({ data }) => data === code && onChange(), { signal });
}

export async function writeRoom(
  room: Pick<SavedRoom, "code" | "isPractice" | "spareFor" | "changedAt">,
  { save, view, due_in: dueIn, record }: Played,
): Promise<SavedRoom> {
  const next = { ...room, draft: undefined, save, view, dueIn, build: buildOf(document) ?? "" };
  const gameId = view.game?.result?.game_id;
  await write({ [PREFIX + room.code]: next, ...(record && gameId && finishedEntry(gameId, record)) });
  if (record) finishedHere.value++;
  return next;
}

export async function takeSpare(code: string): Promise<void> {
  await navigator.locks.request(PREFIX + code, async () => {
    await write({ [PREFIX + code]: { ...(await readRoom(code)), spareFor: null, changedAt: Date.now() } });
  });
}

export async function removeRoom(code: string): Promise<void> {
  await navigator.locks.request(PREFIX + code, () => write({ [PREFIX + code]: undefined }));
  offlineGame.update((game) => (game?.code === code ? null : game));
  otherTabs.postMessage(code);
}

export const isMove = (command: OfflineCommand) =>
  command.type === "draft" ? command.table !== null : command.type !== "wait";

/** It needs no Python, so tiles that are moved while that starts are as safe as any. */
async function keepDraft(before: SavedRoom, draft: Draft): Promise<SavedRoom> {
  const { view } = before;
  if (!view.game?.hand) return before;
  const hand = { ...view.game.hand, draft: { version: draft.version, memo: draft.memo } };
  const preview = draft.version === view.version ? draft.table : null;
  const room = { ...before, draft, view: { ...view, game: { ...view.game, hand, preview } } };
  await write({ [PREFIX + room.code]: room });
  otherTabs.postMessage(room.code);
  return room;
}

/** Carries out `command`, `seconds` of play after the room's last step. */
export async function stepRoom(
  code: string,
  command: OfflineCommand,
  seconds = 0,
): Promise<{ room: SavedRoom } | { refusal: Refusal }> {
  // Other tabs should not have to wait for it.
  if (command.type !== "draft") await startPython();
  return navigator.locks.request(PREFIX + code, async () => {
    const before = await readRoom(code);
    if (!before) return { refusal: NOT_FOUND };
    if (command.type === "draft") return { room: await keepDraft(before, command) };
    const played = await askPython({ command, save: before.save, draft: before.draft, seconds });
    if ("refusal" in played) return played;
    const news = isMove(command) && { changedAt: Date.now() };
    const room = await writeRoom({ ...before, ...news }, played);
    if (JSON.stringify(before.save) !== JSON.stringify(room.save)) otherTabs.postMessage(code);
    return { room };
  });
}
