/** The little that every visit knows of offline play. The rest of this folder is fetched when it is needed. */
import { signal } from "@preact/signals";
import { isText, stored } from "../../storage";
import { ApiError } from "../api";

/** The kit's list of files. It is stored last, so whoever finds it has them all. */
export const LISTING = "/api/offline/files";

/** A server that is silent for this long counts as out of reach. */
export const PATIENCE_MS = 4000;

export async function hasKit(): Promise<boolean> {
  return Boolean(await globalThis.caches?.match(LISTING).catch(() => null));
}

/** What `hasKit` said at the start, or a download since. */
export const isKitHere = signal(false);

export type InstallPrompt = Event & { prompt(): Promise<unknown> };

/** Chromium offers it once, and early. */
export const installPrompt = signal<InstallPrompt | null>(null);

/** The server's codes have no vowels. */
export const isOfflineCode = (code: string): boolean => /^OFF\w{9}$/.test(code);

export interface OfflineGame {
  code: string;
  /** Whether `/` leads to it even with a connection, as the game that was played last. */
  isLatest: boolean;
}

/** The unfinished offline game that the player has moved in. */
export const offlineGame = stored<OfflineGame | null>("offline.game", 1, null, (game) =>
  isText((game as OfflineGame)?.code),
);

/** The server game that lost its signal, until the player is back in it. */
export const interruptedCode = stored<string | null>("offline.interrupted", 1, null, isText);

/** The server's answer. If it is out of reach or slow, a device with the kit tries `instead`. */
export async function orOffline<T>(asked: Promise<T>, instead: () => Promise<T | undefined>): Promise<T> {
  const isLost = await new Promise<boolean>((settle) => {
    setTimeout(settle, PATIENCE_MS, true);
    asked.then(
      () => settle(false),
      (error) => settle(error instanceof ApiError && error.code === "unreachable"),
    );
  });
  return (isLost && (await hasKit()) && (await instead())) || asked;
}

/** For whatever lists or opens finished games. */
export async function afterUploads(): Promise<void> {
  if (await hasKit()) await import("./uploads").then(({ upload }) => upload()).catch(() => {});
}
