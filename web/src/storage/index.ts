/** Browser storage with a format version. Blocked, full or corrupt storage only means that less is remembered. */
import { type Signal, signal } from "@preact/signals";

export type Check = (value: unknown) => boolean;

const PREFIX = "rummikub.";

export const isBoolean: Check = (value) => typeof value === "boolean";
export const isText: Check = (value) => typeof value === "string";

export function oneOf(options: readonly unknown[]): Check {
  return (value) => options.includes(value);
}

export function read(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** What was saved under `key`, if it has this format version and passes the check. */
export function load<T>(key: string, version: number, isValid: Check): T | undefined {
  try {
    const entry = JSON.parse(read(key) ?? "null");
    return entry?.version === version && isValid(entry.value) ? entry.value : undefined;
  } catch {
    return undefined;
  }
}

/** A new object for every `save`. */
export const savedKey = signal({ key: "" });

export function save(key: string, version: number, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ version, value }));
    savedKey.value = { key };
  } catch {
    // The value lasts as long as the page does.
  }
}

/** Puts in the text of an entry from elsewhere, or removes the entry. Its signal follows. */
export function replace(key: string, text: string | undefined): void {
  if (read(key) === (text ?? null)) return;
  try {
    if (text) localStorage.setItem(PREFIX + key, text);
    else localStorage.removeItem(PREFIX + key);
    dispatchEvent(new Event("storage"));
  } catch {
    // Storage is blocked or full.
  }
}

export interface Stored<T> extends Signal<T> {
  /** For a value that builds on the last one: `change` gets what is in storage now, whichever tab wrote it. */
  update(change: (now: T) => T): void;
}

/** A signal that is kept in storage, and follows what other tabs save. It lives as long as the page. */
export function stored<T>(key: string, version: number, fallback: T, isValid: Check): Stored<T> {
  let knownText = read(key);
  let known = load<T>(key, version, isValid) ?? fallback;
  const state = signal(known);
  state.subscribe((value) => {
    if (value === known) return;
    save(key, version, value);
    [known, knownText] = [value, read(key)];
  });

  function refresh(): void {
    // Unchanged text may be older than the value, if storage is full.
    if (read(key) === knownText) return;
    knownText = read(key);
    state.value = known = load<T>(key, version, isValid) ?? fallback;
  }
  // A page that was frozen, in the background or in the history, has missed its storage events.
  for (const event of ["storage", "pageshow", "visibilitychange"])
    globalThis.addEventListener?.(event, refresh);

  return Object.assign(state, {
    update(change: (now: T) => T) {
      refresh();
      state.value = change(state.peek());
    },
  });
}
