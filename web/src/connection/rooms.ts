import { signal } from "@preact/signals";
import { withWords } from "../language";
import { ApiError, request } from "./api";
import { isOfflineCode, orOffline } from "./offline/device";
import type { OpenRoom, RoomCode } from "./protocol";

const RETRY_MS = 2000;

/** The room that this tab is giving up for a new one. Its end is no news here. */
export const replacedHere = signal<string | null>(null);

/** Opens or resumes a room, and returns its code. Without the server, a device that is ready deals its own. */
export async function openRoom(room: OpenRoom): Promise<string> {
  const replaces = (replacedHere.value = (room.kind === "solo" && room.replaces) || null);
  const wasOffline = replaces !== null && isOfflineCode(replaces);
  const onDevice = () => import("./offline/opening");
  try {
    const code = await orOffline(
      request<RoomCode>("/api/rooms", wasOffline ? { ...room, replaces: null } : room).then(
        ({ code }) => code,
      ),
      async () => (room.kind === "friends" ? undefined : (await withWords(onDevice())).openOffline(room)),
    );
    if (wasOffline) await (await onDevice()).removeRoom(replaces);
    return code;
  } catch (error) {
    replacedHere.value = null;
    throw error;
  }
}

/** Repeats `attempt` for as long as the server is down or busy and `onDelay` returns true. */
export async function withRetries<T>(
  attempt: () => Promise<T>,
  onDelay: (error: ApiError) => boolean,
): Promise<T> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ApiError && error.isTemporary)) throw error;
      if (!onDelay(error)) throw error;
      await new Promise((done) => setTimeout(done, RETRY_MS));
    }
  }
}

/** The room code in what a person typed or pasted: in any case, spaced out, or a whole invite link. */
export function readCode(typed: string): string | null {
  const text = typed.normalize("NFKC").toUpperCase();
  const code = (/\/T\/([A-Z0-9]+)/.exec(text)?.[1] ?? text).replace(/[\s\p{Pd}\p{Cf}]/gu, "");
  return /^[A-Z0-9]{1,12}$/.test(code) ? code : null;
}
