/** Keeps the server's copy of each shared evening as new as the evening. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ApiError, request } from "../../connection/api";
import type { SheetLink } from "../../connection/protocol";
import { ranksByWins } from "../../rules/scoring";
import { toast } from "../../ui/toast";
import { type Evening, namesOf, scoredGames } from "./evening";
import { changeEvening, evenings } from "./evenings";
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

const hasEnded = (error: unknown) => error instanceof ApiError && error.code === "not_found";

function forgetLink(id: string, code: string): boolean {
  return changeEvening(id, (now) => (now.share?.code === code ? { ...now, share: null } : now));
}

export async function startSharing(evening: Evening): Promise<void> {
  const { code, link } = await request<SheetLink>("/api/sheets", sheetOf(evening));
  const share = { code, link, sent: evening.revision };
  // Another tab may have been first, and its link may have been passed on.
  if (!changeEvening(evening.id, (now) => (now.share ? now : { ...now, share })))
    await request(`/api/sheets/${code}/remove`, {});
}

export async function stopSharing({ id, share }: Evening): Promise<void> {
  if (!share) return;
  await request(`/api/sheets/${share.code}/remove`, {}).catch((error) => {
    if (!hasEnded(error)) throw error;
  });
  forgetLink(id, share.code);
}

/** Resolves to whether the server has this revision, or the link has ended. */
export async function sendSheet(evening: Evening): Promise<boolean> {
  const { id, share, revision } = evening;
  if (!share) return true;
  try {
    await request(`/api/sheets/${share.code}`, sheetOf(evening));
    changeEvening(id, (now) =>
      now.share?.code === share.code && now.share.sent < revision
        ? { ...now, share: { ...share, sent: revision } }
        : now,
    );
  } catch (error) {
    if (!hasEnded(error)) return false;
    if (forgetLink(id, share.code)) toast(words().share.hasEnded);
  }
  return true;
}

export function useSharing(): void {
  const unsent = evenings.value.filter(({ share, revision }) => share && share.sent < revision);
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
