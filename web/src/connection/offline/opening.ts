/** Deals and finds rooms on this device, as `POST /api/rooms` does on the server. */
import { toast } from "../../ui/toast";
import { ApiError } from "../api";
import { CAST, type OpenPractice, type OpenSolo } from "../protocol";
import { askPython } from "./python";
import {
  isOfThisBuild,
  readRooms,
  removeRoom,
  type SavedRoom,
  stepRoom,
  takeSpare,
  writeRoom,
} from "./saves";
import { readStock } from "./stock";
import { words } from "./words";

export { removeRoom };

type Wanted = OpenSolo | OpenPractice;

const MOST_PRACTICE_ROOMS = 5;
/** A game that was dealt ahead for Match me serves until the rating has moved about this far. */
const RATING_STEP = 100;
const WAIT = { type: "wait" } as const;

/** The rooms that this page could not read. They are kept, since another release may. */
export const unreadable = new Set<string>();

const newCode = () => `OFF${crypto.randomUUID().replaceAll("-", "").slice(0, 9).toUpperCase()}`;

async function choicesOf({ computers, rules, match_me }: OpenSolo): Promise<string> {
  const rating = match_me && Math.round(((await readStock())?.rating ?? 0) / RATING_STEP);
  return JSON.stringify([computers, Object.entries(rules ?? {}).sort(), rating]);
}

async function deal(wanted: Wanted, spareFor: string | null): Promise<SavedRoom> {
  const [code, rating] = [newCode(), (await readStock())?.rating];
  const dealt = await askPython({ command: { ...wanted, type: "open", code, rating } });
  if ("refusal" in dealt)
    throw new ApiError(dealt.refusal.code, dealt.refusal.message, 422, { ...dealt.refusal });
  const isPractice = wanted.kind === "practice";
  return writeRoom({ code, isPractice, spareFor, changedAt: Date.now() }, dealt);
}

function tellOfStandIns(wanted: Wanted, { view }: SavedRoom): void {
  const asked = wanted.kind === "practice" ? [wanted.level] : wanted.match_me ? [] : wanted.computers;
  const seated = view.players.slice(1).map(({ level }) => level);
  const standIn = seated.find((level, at) => asked[at] && asked[at] !== level);
  if (standIn) toast(words().strongest(CAST.find(({ name }) => name === standIn)?.rating ?? 0));
}

async function soloRooms(): Promise<SavedRoom[]> {
  return (await readRooms()).filter((room) => !room.isPractice && !unreadable.has(room.code));
}

async function spareFor(wanted: OpenSolo): Promise<SavedRoom> {
  const choices = await choicesOf(wanted);
  return (await soloRooms()).find((room) => room.spareFor === choices) ?? deal(wanted, choices);
}

async function newRoom(wanted: Wanted): Promise<SavedRoom> {
  if (wanted.kind === "solo") {
    const room = await spareFor(wanted);
    await takeSpare(room.code);
    return room;
  }
  const earlier = (await readRooms()).filter((room) => room.isPractice);
  for (const { code } of earlier.slice(MOST_PRACTICE_ROOMS - 1)) await removeRoom(code);
  return deal(wanted, null);
}

/** Returns the room's code. Two tabs that resume at once get the same one. */
export async function openOffline(wanted: Wanted): Promise<string> {
  return navigator.locks.request("opening", async () => {
    const begun =
      wanted.kind === "solo" && wanted.resume && (await soloRooms()).find((room) => !room.spareFor);
    if (begun) return begun.code;
    const room = await newRoom(wanted);
    tellOfStandIns(wanted, room);
    return room.code;
  });
}

/** Sees to it that a table can be shown at once, without waiting for Python to start. */
export async function prepareRooms(wanted: OpenSolo): Promise<void> {
  await navigator.locks.request("opening", async () => {
    const spare = await spareFor(wanted);
    for (const room of await readRooms()) {
      if (room.spareFor && room.code !== spare.code) await removeRoom(room.code);
      else if (!isOfThisBuild(room)) await stepRoom(room.code, WAIT);
    }
    // Computers that lead move now.
    for (let room = spare; room.view.game?.to_move && room.dueIn !== null; ) {
      const stepped = await stepRoom(room.code, WAIT, room.dueIn + 1);
      if ("refusal" in stepped) return;
      room = stepped.room;
    }
  });
}
