import { signal } from "@preact/signals";
import { hasKit, type InstallPrompt, installPrompt, isKitHere } from "../connection/offline/device";
import { buildOf } from "../connection/upgrade";
import { lazy } from "../ui/lazy";
import { address } from "../ui/navigation";
import { NEEDS_SERVER } from "./routes";

const KitKeeper = lazy(() => import("../game/offline/KitKeeper"));
const NoConnection = lazy(() => import("../game/offline/NoConnection"));

const isInstalled = signal(matchMedia("(display-mode: standalone)").matches);

/** The service worker is told of each file that the page loads, and keeps it. */
async function startServiceWorker(): Promise<void> {
  await navigator.serviceWorker.register("/service-worker.js");
  const { active } = await navigator.serviceWorker.ready;
  new PerformanceObserver((loaded) => {
    const paths = loaded.getEntries().flatMap(({ name }) => name.match(/\/static\/assets\/.*/) ?? []);
    if (paths.length > 0) active?.postMessage({ build: buildOf(document), paths });
  }).observe({ type: "resource", buffered: true });
}

export function startOffline(): void {
  // Plain HTTP has no service workers, and some private windows refuse them.
  startServiceWorker().catch(() => {});
  hasKit().then((has) => (isKitHere.value = has));
  addEventListener("appinstalled", () => (isInstalled.value = true));
  addEventListener("beforeinstallprompt", (event) => (installPrompt.value = event as InstallPrompt));
}

export function Offline() {
  return isKitHere.value || isInstalled.value ? <KitKeeper isInstalled={isInstalled.value} /> : null;
}

export function OfflineSign() {
  return isKitHere.value && NEEDS_SERVER.test(address.value.pathname) ? <NoConnection /> : null;
}
