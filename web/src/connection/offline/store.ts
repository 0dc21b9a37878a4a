/** The device's database. What it has no room for, or refuses, stays in memory and goes with the next write. */
import { signal } from "@preact/signals";
import { createStore, delMany, get, keys, setMany } from "idb-keyval";

const FORMAT = 1;

const database = createStore("rummikub-offline", "entries");
const unwritten = new Map<string, unknown>();

export const isUnstored = signal(false);

async function orNothing<T>(query: () => Promise<T>): Promise<T | undefined> {
  try {
    return await query();
  } catch {
    return undefined;
  }
}

export async function read<T>(key: string): Promise<T | undefined> {
  if (unwritten.has(key)) return unwritten.get(key) as T;
  const entry = await orNothing(() => get(key, database));
  return entry?.version === FORMAT ? entry.value : undefined;
}

export async function readAll<T>(prefix: string): Promise<T[]> {
  const written = (await orNothing(() => keys<string>(database))) ?? [];
  const wanted = [...new Set([...written, ...unwritten.keys()])].filter((key) => key.startsWith(prefix));
  return (await Promise.all(wanted.map(read<T>))).filter((value) => value !== undefined);
}

/** All the values are written together or not at all. `undefined` removes an entry. */
export async function write(changes: Record<string, unknown>): Promise<void> {
  for (const [key, value] of Object.entries(changes)) unwritten.set(key, value);
  const batch = [...unwritten];
  const removed = batch.filter(([, value]) => value === undefined).map(([key]) => key);
  const kept = batch.filter(([, value]) => value !== undefined);
  try {
    if (removed.length > 0) await delMany(removed, database);
    await setMany(
      kept.map(([key, value]) => [key, { version: FORMAT, value }]),
      database,
    );
    for (const [key, value] of batch) if (unwritten.get(key) === value) unwritten.delete(key);
    isUnstored.value = false;
  } catch {
    isUnstored.value = true;
  }
}
