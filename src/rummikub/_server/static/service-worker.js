// Shows what the server pushes, and opens its game on a tap. It has no fetch handler, and caches nothing.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title, body, code } = event.data.json();
  const options = { body, tag: code, renotify: true, icon: "/static/icon-192.png" };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(`/t/${event.notification.tag}`));
});

// A window that shows something else may be in the middle of a turn, and is left alone.
async function openGame(path) {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const atTable = windows.find((each) => new URL(each.url).pathname === path);
  await (atTable ? atTable.focus() : self.clients.openWindow(path));
}
