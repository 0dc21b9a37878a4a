/** Makes a device ready for offline play, and keeps it so whenever the server can be reached. */
import { signal } from "@preact/signals";
import { ApiError } from "../../connection/api";
import { hasKit, isKitHere, PATIENCE_MS } from "../../connection/offline/device";
import { serverListing, storeKit } from "../../connection/offline/kit";
import { prepareRooms } from "../../connection/offline/opening";
import { readRooms } from "../../connection/offline/saves";
import { refreshStock } from "../../connection/offline/stock";
import { isUnstored, write } from "../../connection/offline/store";
import { finishedHere, upload } from "../../connection/offline/uploads";
import { words } from "../../connection/offline/words";
import type { OfflineFiles } from "../../connection/protocol";
import { buildOf, checkForUpgrade } from "../../connection/upgrade";
import { isBoolean, stored } from "../../storage";
import { savedSetup } from "../setup";

export type Obstacle = "insecure" | "unsupported" | "refused" | "full" | "unreachable" | "unavailable";

export const describeObstacle = (obstacle: Obstacle): string =>
  obstacle === "unavailable" ? words().refusals.unavailable : words().obstacles[obstacle];

const RETRY_MS = 5000;

/** Null until the server has been asked. */
export const isReachable = signal<boolean | null>(null);
/** Rises whenever the server has got this device's finished games. */
export const caughtUp = signal(0);
/** How far `makeReady` is. */
export const readiness = signal<"working" | "ready" | Obstacle | null>(null);
/** Once the player has removed the kit, the installed app does not fetch it by itself. */
export const isDeclined = stored("offline.declined", 1, false, isBoolean);

let timer: ReturnType<typeof setTimeout> | undefined;
let latest = Promise.resolve();
let isKeptUp = false;

const prepare = () => prepareRooms({ kind: "solo", ...savedSetup() });

async function update(listing: OfflineFiles): Promise<void> {
  if (isDeclined.peek()) return;
  await storeKit(listing);
  await refreshStock();
}

async function catchUpNow(): Promise<void> {
  clearTimeout(timer);
  if (document.hidden || !(await hasKit())) return;
  const silence = setTimeout(() => (isReachable.value = false), PATIENCE_MS);
  const listing = navigator.onLine ? await serverListing().catch(() => null) : null;
  clearTimeout(silence);
  isReachable.value = listing !== null;
  try {
    if (!listing) throw new ApiError("unreachable", "");
    await upload();
    caughtUp.value++;
    await update(listing);
    await (listing.build === buildOf(document) ? prepare() : checkForUpgrade());
  } catch (error) {
    // A full disk waits for the next visit.
    if (error instanceof ApiError && error.isTemporary) timer = setTimeout(catchUp, RETRY_MS);
  }
}

export function catchUp(): void {
  latest = latest.then(catchUpNow);
}

export function keepUp(): void {
  if (isKeptUp) return;
  isKeptUp = isKitHere.value = true;
  for (const event of ["online", "offline", "visibilitychange"]) addEventListener(event, catchUp);
  finishedHere.subscribe(catchUp);
}

function obstacleIn(error: unknown): Obstacle {
  if (error instanceof ApiError) return "unreachable";
  return (error as Error)?.name === "QuotaExceededError" ? "full" : "refused";
}

async function takeControl(): Promise<void> {
  const { serviceWorker } = navigator;
  if (!(await serviceWorker.register("/service-worker.js"))) throw new Error("No service worker.");
  const { active } = await serviceWorker.ready;
  if (serviceWorker.controller) return;
  const taken = new Promise((done) => serviceWorker.addEventListener("controllerchange", done));
  active?.postMessage({});
  await taken;
}

async function fetchAll(): Promise<"ready" | Obstacle> {
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "locks" in navigator && "WebAssembly" in window))
    return "unsupported";
  try {
    await update(await serverListing());
    await takeControl();
  } catch (error) {
    // The kit from before still plays.
    if (!(await hasKit())) return obstacleIn(error);
  }
  // Ready is said only once a game has been dealt here.
  const hasDealt = await prepare().then(
    () => true,
    () => false,
  );
  await write({});
  if (isUnstored.peek()) return "refused";
  void navigator.storage?.persist?.();
  keepUp();
  return hasDealt ? "ready" : "unavailable";
}

export async function makeReady(): Promise<void> {
  if (readiness.peek() === "working") return;
  readiness.value = "working";
  isDeclined.value = false;
  // A device that has dealt before can play now, while the rest is brought up to date.
  if ((await hasKit()) && (await readRooms()).length > 0) readiness.value = "ready";
  const outcome = await fetchAll();
  if (!isDeclined.peek()) readiness.value = outcome;
}
