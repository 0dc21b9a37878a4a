/** This device's Web Push subscription. The server says whether it is on, since signing out ends it. */
import { signal } from "@preact/signals";
import { request } from "../../connection/api";
import type { PushState } from "../../connection/protocol";
import { words } from "./words";

/** Null until it is known. */
export const isOn = signal<boolean | null>(null);

/** Not over plain HTTP, and on an iPhone only from the home screen. */
export const canPush = () =>
  ["PushManager", "Notification"].every((name) => name in window) && isSecureContext;

export const isBlocked = () => Notification.permission === "denied";

async function allowedWorker(): Promise<ServiceWorkerRegistration | undefined> {
  if (canPush() && Notification.permission === "granted") return navigator.serviceWorker.getRegistration();
}

async function save(subscription: PushSubscription): Promise<void> {
  await request("/api/push", { ...subscription.toJSON(), titles: words().titles });
}

/** Finds out whether it is on, and keeps the server up with the page's language and the browser's address. */
export async function refreshSubscription(): Promise<void> {
  const subscription = await (await allowedWorker())?.pushManager.getSubscription();
  isOn.value = !!subscription && (await request<PushState>("/api/push")).is_on;
  if (subscription && isOn.value) await save(subscription);
}

/** Call it straight from a tap, or browsers won't ask. */
export async function switchOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") return;
  const { key } = await request<PushState>("/api/push");
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that is left over may be dead, or be for another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  await save(await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }));
  isOn.value = true;
}

export async function switchOff(): Promise<void> {
  await request("/api/push/off", {});
  isOn.value = false;
  await (await (await allowedWorker())?.pushManager.getSubscription())?.unsubscribe();
}

/** The server pushes nothing for a table that is open, and cannot know that its tab is out of sight. */
export async function notifyHere(title: string, body: string, code: string): Promise<void> {
  const options = { body, tag: code, icon: "/static/icon-192.png" };
  if (isOn.peek()) await (await allowedWorker())?.showNotification(title, options);
}

export async function clearNotifications(code: string): Promise<void> {
  for (const shown of (await (await allowedWorker())?.getNotifications({ tag: code })) ?? []) shown.close();
}
