// Opens the site without a connection, and shows what the server pushes. See docs/offline.md.

const PAGE = "/static/index.html";
const LISTING = "/api/offline/files";
const BROWSER_CHECK = "/static/old-browser.js";
const NAMED_FOR_GOOD = /^\/static\/(assets|python)\//;
const NOT_A_PAGE = /^\/(api|static|invitation|healthz|metrics)\b/;
const PATIENCE_MS = 1000;

let keeping = Promise.resolve();

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(keep({}));
});

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A forced reload leaves a page without its service worker.
self.addEventListener("message", (event) =>
  event.waitUntil(self.clients.claim().then(() => keep(event.data))),
);

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (NAMED_FOR_GOOD.test(pathname))
    event.respondWith(stored(pathname).then((file) => file ?? fetch(request)));
  else if (pathname === BROWSER_CHECK) event.respondWith(checkBrowser(request));
  else if (request.mode === "navigate" && !NOT_A_PAGE.test(pathname)) event.respondWith(openPage(request));
});

const stored = (path) => caches.match(path, { ignoreVary: true }).catch(() => undefined);

async function pageOfKit() {
  const listing = await (await stored(LISTING))?.json();
  return listing && stored(`${PAGE}?${listing.build}`);
}

// Only a device that can play offline gains by giving up on a weak signal.
async function openPage(request) {
  const fresh = fetch(request).catch(() => Response.error());
  const late = new Promise((done) => setTimeout(done, PATIENCE_MS)).then(pageOfKit);
  const page = await Promise.race([fresh, late.then((own) => own ?? fresh)]);
  if (page.type !== "error" && page.status < 500) return page;
  return (await pageOfKit()) ?? (await stored(PAGE)) ?? page;
}

// A browser that has the kit is new enough, and on a weak signal this file would keep the page loading.
async function checkBrowser(request) {
  const nothing = new Response("", { headers: { "Content-Type": "text/javascript" } });
  return (await stored(LISTING)) ? nothing : fetch(request);
}

function keep(loaded) {
  keeping = keeping.then(() => keepSeen(loaded)).catch(() => {});
  return keeping;
}

// Copies what a page has loaded from the browser's own cache, so that no file is downloaded twice.
async function keepSeen({ build = "/static/", paths = [] }) {
  const hasBuild = async (page) => (await page?.text())?.includes(build);
  if (!(await hasBuild(await stored(PAGE)))) {
    const page = await fetch(PAGE);
    if (!(await hasBuild(page.clone()))) return;
    await caches.delete("seen");
    await (await caches.open("seen")).put(PAGE, page);
  }
  const seen = await caches.open("seen");
  for (const path of paths) {
    if (await seen.match(path, { ignoreVary: true })) continue;
    const file = await fetch(path, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
    if (file?.ok) await seen.put(path, file);
  }
}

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
