/** Browser storage with a format version. Blocked, full or corrupt storage only means that less is remembered. */
import { type Signal, signal } from "@preact/signals";

export type Check = (value: unknown) => boolean;

const PREFIX = "rummikub.";

export const isBoolean: Check = (value) => typeof value === "boolean";
export const isText: Check = (value) => typeof value === "string";

export function oneOf(options: readonly unknown[]): Check {
  return (value) => options.includes(value);
}

/** What was saved under `key`, if it has this format version and passes the check. */
export function load<T>(key: string, version: number, isValid: Check): T | undefined {
  try {
    const entry = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return entry?.version === version && isValid(entry.value) ? entry.value : undefined;
  } catch {
    return undefined;
  }
}

export function save(key: string, version: number, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ version, value }));
  } catch {
    // The value lasts as long as the page does.
  }
}

/** A signal that starts from storage and saves each change. */
export function stored<T>(key: string, version: number, fallback: T, isValid: Check): Signal<T> {
  const state = signal(load<T>(key, version, isValid) ?? fallback);
  let last = state.peek();
  state.subscribe((value) => {
    if (value !== last) save(key, version, value);
    last = value;
  });
  return state;
}
