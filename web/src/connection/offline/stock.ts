/** The puzzles that the device has taken along, and the player's rating when it last asked. */
import { request } from "../api";
import type { OfflineStock } from "../protocol";
import { read, write } from "./store";

const FRESH_MS = 3600_000;

export const readStock = () => read<OfflineStock & { fetchedAt: number }>("stock");

export async function refreshStock(): Promise<void> {
  const age = Math.abs(Date.now() - ((await readStock())?.fetchedAt ?? 0));
  if (age < FRESH_MS) return;
  await write({ stock: { ...(await request<OfflineStock>("/api/offline/stock")), fetchedAt: Date.now() } });
}
