/** The player's games with other people, and their invitations. */
import { signal } from "@preact/signals";
import { request } from "./api";
import type { WaitingGames } from "./protocol";

export const waitingGames = signal<WaitingGames | null>(null);

let latest = 0;

/** After a failure the last answer stands. */
export async function refreshWaitingGames(): Promise<void> {
  const asked = ++latest;
  const answer = await request<WaitingGames>("/api/games/waiting").catch(() => null);
  if (answer && asked === latest) waitingGames.value = answer;
}

/** The codes of the tables that wait for the player, other than the one on screen. */
export function waitingCodes({ running, invitations }: WaitingGames, shown?: string): string[] {
  const waiting = [...running.filter((game) => game.your_turn), ...invitations];
  return waiting.map(({ code }) => code).filter((code) => code !== shown);
}

/** Whether anything can come up that is worth a socket. */
export function canChange(
  { running, invitations, lobbies, has_opponents }: WaitingGames,
  shown?: string,
): boolean {
  const codes = [...running, ...invitations].map(({ code }) => code);
  return has_opponents || [...codes, ...lobbies].some((code) => code !== shown);
}
