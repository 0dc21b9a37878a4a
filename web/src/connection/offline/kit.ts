/**
 * The kit: every file of one release, in the browser's cache. A file's name changes with its content, so two
 * releases can lie side by side, and one write of the listing changes from the old to the new.
 */
import { signal } from "@preact/signals";
import { ApiError, request } from "../api";
import type { OfflineFile, OfflineFiles } from "../protocol";
import { LISTING } from "./device";

const CACHE = "kit";
const PAGE = "/static/index.html";
const FILES_AT_ONCE = 6;
const STALLED_MS = 30_000;

/** In bytes on the way, while files are being fetched. */
export const progress = signal<{ done: number; total: number } | null>(null);

export const sizeOf = (files: OfflineFile[], measure: "size" | "sent"): number =>
  files.reduce((sum, file) => sum + file[measure], 0);

export const serverListing = (): Promise<OfflineFiles> => request(LISTING);

export async function storedListing(): Promise<OfflineFiles | undefined> {
  return (await caches.match(LISTING))?.json();
}

/** The service worker looks for it under the same name. */
const pageOf = ({ build }: OfflineFiles) => `${PAGE}?${build}`;
const pathsOf = (listing: OfflineFiles) => [pageOf(listing), ...listing.files.map(({ path }) => path)];

const cutOff = (path: string) => new ApiError("unreachable", `${path} did not arrive whole.`);

async function download(path: string, onBytes: (count: number) => void): Promise<[Blob, Headers]> {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALLED_MS);
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, stream) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALLED_MS);
      onBytes(piece.length);
      stream.enqueue(piece);
    },
  });
  try {
    const response = await fetch(path, { signal: stalled.signal });
    if (!response.ok) throw cutOff(path);
    // Without a disk to spill to, a browser refuses to read a large body as a blob.
    const content = await new Response(response.body?.pipeThrough(counting)).arrayBuffer();
    return [new Blob([content]), response.headers];
  } catch {
    throw cutOff(path);
  } finally {
    clearTimeout(timer);
  }
}

async function addFiles(cache: Cache, all: OfflineFile[], missing: OfflineFile[]): Promise<void> {
  const total = sizeOf(all, "sent");
  let done = total - sizeOf(missing, "sent");
  const queue = missing.toSorted((a, b) => a.sent - b.sent);
  async function work(): Promise<void> {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const { path, size, sent } = file;
      const [content, headers] = await download(path, (count) => {
        progress.value = { done: (done += (count * sent) / size), total };
      });
      // A train's sign-in page answers for any address.
      if (content.size !== size) throw cutOff(path);
      await cache.put(path, new Response(content, { headers }));
    }
  }
  progress.value = { done, total };
  const workers = Array.from({ length: FILES_AT_ONCE }, work);
  try {
    await Promise.all(workers);
  } finally {
    queue.length = 0;
    await Promise.allSettled(workers);
    progress.value = null;
  }
}

async function install(listing: OfflineFiles): Promise<void> {
  const [cache, earlier] = await Promise.all([caches.open(CACHE), storedListing()]);
  const present = new Set((await cache.keys()).map(({ url }) => url.slice(location.origin.length)));
  const missing = listing.files.filter(({ path }) => !present.has(path));
  if (missing.length === 0 && JSON.stringify(earlier) === JSON.stringify(listing)) return;
  await addFiles(cache, listing.files, missing);
  const [page, headers] = await download(PAGE, () => {});
  if (!(await page.text()).includes(listing.build)) throw cutOff(PAGE);
  await cache.put(pageOf(listing), new Response(page, { headers }));
  await cache.put(LISTING, new Response(JSON.stringify(listing)));
  // A tab may still be running the release before.
  const needed = new Set([LISTING, ...pathsOf(listing), ...(earlier ? pathsOf(earlier) : [])]);
  for (const path of present) if (!needed.has(path)) await cache.delete(path, { ignoreVary: true });
}

/** Fetches what the device lacks of `listing`. If that fails, the kit that it had is still whole. */
export async function storeKit(listing: OfflineFiles): Promise<void> {
  await navigator.locks.request(CACHE, () => install(listing));
}

export async function removeKit(): Promise<void> {
  await navigator.locks.request(CACHE, () => caches.delete(CACHE));
}
