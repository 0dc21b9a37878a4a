/** Finished offline games, until the server has them. It stores a game once, however often it is sent. */
import { signal } from "@preact/signals";
import { ApiError, request } from "../api";
import { buildOf } from "../upgrade";
import { readAll, write } from "./store";

export interface FinishedGame {
  id: string;
  record: string;
  finishedAt: number;
  /** The build under which the server would not take it. The next one tries again. */
  refusedBy?: string;
}

const PREFIX = "finished:";

/** Counts the games that this page has finished. */
export const finishedHere = signal(0);

export const finishedEntry = (id: string, record: string): Record<string, FinishedGame> => ({
  [PREFIX + id]: { id, record, finishedAt: Date.now() },
});

export const readFinished = () => readAll<FinishedGame>(PREFIX);

/** Throws if the server is out of reach. */
export async function upload(): Promise<void> {
  const build = buildOf(document);
  for (const game of await readFinished()) {
    if (game.refusedBy === build) continue;
    const age = Math.max(0, Date.now() - game.finishedAt) / 1000;
    try {
      await request(`/api/offline/games?seconds_ago=${age}`, JSON.parse(game.record));
      await write({ [PREFIX + game.id]: undefined });
    } catch (error) {
      if (!(error instanceof ApiError && [413, 422].includes(error.status))) throw error;
      await write({ [PREFIX + game.id]: { ...game, refusedBy: build } });
    }
  }
}
