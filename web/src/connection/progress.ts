/** Keeps preferences and puzzle progress on the server too, which joins those of the player's devices. */
import { isText, load, read, replace, save, savedKey } from "../storage";
import { request } from "./api";
import type { Progress } from "./protocol";

const KEYS = [
  ...["name", "language", "theme", "speed", "sound", "reactions", "setup", "played", "review.advanced"],
  ...["largePrint", "steadyHands"],
  ...["puzzle.streak", "puzzle.skill", "puzzle.solved", "puzzle.days"],
];
const AFTER_FIRST_DEAL_MS = 1500;
const AFTER_CHANGE_MS = 300;

/** Whose entries the server last sent, and their texts. */
type Synced = [player: string | null, texts: Record<string, string>];

let latest = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

async function exchange(): Promise<void> {
  const isSynced = (value: unknown) => Object.values((value as Synced)[1]).every(isText);
  const [player, known] = load<Synced>("synced", 1, isSynced) ?? ([null, {}] as Synced);
  const sent = KEYS.map(read);
  const entries: Record<string, unknown> = {};
  for (const key of KEYS) {
    try {
      entries[key] = JSON.parse(read(key) ?? "");
    } catch {
      // The server may have what is missing or damaged here.
    }
  }
  const changed = KEYS.filter((key) => read(key) !== (known[key] ?? null));
  const answer = await request<Progress>("/api/me/progress", { player, entries, changed });
  const texts: Synced[1] = {};
  KEYS.forEach((key, at) => {
    if (key in answer.entries) texts[key] = JSON.stringify(answer.entries[key]);
    // What has changed meanwhile goes with the next exchange.
    if (read(key) === sent[at] && (texts[key] || answer.replaces)) replace(key, texts[key]);
  });
  save("synced", 1, [answer.player, texts]);
}

/** It never fails: what could not be sent goes with the next. */
export function syncProgress(): Promise<void> {
  latest = latest.then(exchange).catch(() => {});
  return latest;
}

function syncAfter(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(syncProgress, ms);
}

export function keepProgressInSync(): void {
  syncAfter(AFTER_FIRST_DEAL_MS);
  savedKey.subscribe(({ key }) => KEYS.includes(key) && syncAfter(AFTER_CHANGE_MS));
  document.addEventListener("visibilitychange", () => document.hidden || syncAfter(AFTER_CHANGE_MS));
}
