/** Keeps the server's copy of each shared evening as new as the evening. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ApiError, request } from "../../connection/api";
import type { SheetLink } from "../../connection/protocol";
import { ranksByWins } from "../../rules/scoring";
import { toast } from "../../ui/toast";
import { type Evening, namesOf, scoredGames } from "./evening";
import { changeEvening, evenings } from "./evenings";
import { isUnsent, linkOf, noteSent } from "./sent";
import { words } from "./words";

const RETRY_MS = 5000;

/** Whether the last attempt to send a change failed. */
export const isLinkBehind = signal(false);

const sheetOf = (evening: Evening) => ({
  revision: evening.revision,
  names: namesOf(evening.players),
  games: scoredGames(evening),
  by_wins: ranksByWins(evening.rules),
});

export const hasEnded = (error: unknown) => error instanceof ApiError && error.code === "not_found";

export async function startSharing(evening: Evening): Promise<void> {
  const share = await request<SheetLink>("/api/sheets", sheetOf(evening));
  // Another tab may have been first, and its link may have been passed on.
  if (changeEvening(evening.id, (now) => (linkOf(now) ? now : { ...now, share })))
    noteSent(share.code, evening.revision);
  else await request(`/api/sheets/${share.code}/remove`, {});
}

export async function stopSharing(evening: Evening): Promise<void> {
  const code = linkOf(evening)?.code;
  if (!code) return;
  await request(`/api/sheets/${code}/remove`, {}).catch((error) => {
    if (!hasEnded(error)) throw error;
  });
  changeEvening(evening.id, (now) => (now.share?.code === code ? { ...now, share: null } : now));
}

/** Resolves to whether the server has this revision, or the link has ended. */
export async function sendSheet(evening: Evening): Promise<boolean> {
  const code = linkOf(evening)?.code;
  if (!code) return true;
  try {
    await request(`/api/sheets/${code}`, sheetOf(evening));
    noteSent(code, evening.revision);
  } catch (error) {
    if (!hasEnded(error)) return false;
    noteSent(code, "ended");
    toast(words().share.hasEnded);
  }
  return true;
}

export function useSharing(): void {
  const unsent = evenings.value.filter(isUnsent);
  useEffect(() => {
    let retry: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    async function send(): Promise<void> {
      const isSent = (await Promise.all(unsent.map(sendSheet))).every(Boolean);
      if (!isWanted) return;
      isLinkBehind.value = !isSent;
      clearTimeout(retry);
      if (!isSent) retry = setTimeout(send, RETRY_MS);
    }
    void send();
    addEventListener("online", send);
    return () => {
      isWanted = false;
      clearTimeout(retry);
      removeEventListener("online", send);
    };
  }, [unsent.map(({ id, revision }) => `${id} ${revision}`).join()]);
}
