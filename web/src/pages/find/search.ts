/** The visitor's place in the queue. The server's word counts, and the saved search follows it. */

import { batch, computed, signal } from "@preact/signals";
import { request } from "../../connection/api";
import type { LeftQueue, QueueEntry, QueueView } from "../../connection/protocol";
import { randomId } from "../../connection/randomId";
import { describeError } from "../../connection/refusals";
import { navigate } from "../../ui/navigation";
import { toast } from "../../ui/toast";
import { type SavedSearch, savedSearch, type Wish } from "./savedSearch";
import { words } from "./words";

/** `receivedAt` is by `performance.now()`. The entry's times count from then. */
export const queue = signal<(QueueView & { receivedAt: number }) | null>(null);

/** Null as soon as another tab has ended or replaced the search. */
export const ownEntry = computed(() => {
  const entry = queue.value?.entry;
  return entry && entry.id === savedSearch.value?.id ? entry : null;
});

/** Outages move a search's end, and clocks drift. */
const SLACK_MS = 60_000;

const isDue = ({ endsAt = Infinity }: SavedSearch) => Date.now() > endsAt - SLACK_MS;

/** The search whose time is up, until the player has dismissed or repeated it. */
export const runOutSearch = computed(() => {
  const saved = savedSearch.value;
  return saved && queue.value?.entry === null && isDue(saved) ? saved : null;
});

let asked = 0;
let shown = 0;

function show(view: QueueView): void {
  const { entry } = view;
  batch(() => {
    queue.value = { ...view, receivedAt: performance.now() };
    savedSearch.update((saved) => {
      if (!entry) return saved?.isQueued && !isDue(saved) ? null : saved;
      const { id, seats, pace } = entry;
      // What another device has found may be long over.
      if (entry.room && saved?.id !== id) return saved?.isQueued ? null : saved;
      const endsAt = Date.now() + entry.ends_in_ms;
      const isSaved = saved?.id === id && Math.abs((saved.endsAt ?? 0) - endsAt) < SLACK_MS / 2;
      return isSaved ? saved : { id, seats, pace, isQueued: true, endsAt };
    });
  });
}

/** For a change: answers to all that was asked before it are out of date. */
function showChanged(view: QueueView): void {
  shown = ++asked;
  show(view);
}

export async function refreshQueue(): Promise<void> {
  const number = ++asked;
  // The channel asks again after a failure.
  const view = await request<QueueView>("/api/queue").catch(() => null);
  if (!view || number < shown) return;
  shown = number;
  show(view);
}

export async function startSearch(wish: Wish, name: string): Promise<void> {
  async function join(isFresh: boolean): Promise<QueueView> {
    savedSearch.update((saved) =>
      !isFresh && saved?.seats === wish.seats && saved.pace === wish.pace
        ? saved
        : { ...wish, id: randomId(), isQueued: false },
    );
    return request<QueueView>("/api/queue", { ...wish, name, id: savedSearch.peek()?.id });
  }
  const view = await join(false);
  // Without an entry, the saved id was that of a search that has run out.
  showChanged(view.entry ? view : await join(true));
}

/** Resolves to the game, if one had been found. */
export async function leaveQueue({ id }: QueueEntry): Promise<string | null> {
  const { room } = await request<LeftQueue>("/api/queue/leave", { id });
  savedSearch.update((saved) => (saved?.id === id ? null : saved));
  const view = queue.peek();
  if (view?.entry?.id === id) showChanged({ ...view, entry: null });
  return room;
}

/** A game that was found in the same instant stands, since the others are already seated. */
export function cancelSearch(entry: QueueEntry): Promise<void> {
  return leaveQueue(entry).then(
    (room) => {
      if (!room) return;
      toast(words().foundAnyway);
      navigate(`/t/${room}`);
    },
    (error) => toast(describeError(error)),
  );
}

export async function acceptComputers({ id }: QueueEntry): Promise<void> {
  await request("/api/queue/computers", { id });
}

export const waitingAt = ({ waiting }: QueueView, pace: Wish["pace"]): number =>
  waiting.reduce((sum, count) => sum + (count.pace === pace ? count.players : 0), 0);
