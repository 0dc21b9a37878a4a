/** The page's side of the worker. It is started when first needed, and stopped when idle, to free its memory. */
import type { OfflineFiles, Refusal, RoomView } from "../protocol";
import { buildOf, reloadOnceFor } from "../upgrade";
import { serverListing, storedListing, storeKit } from "./kit";
import type { Question, Reply } from "./worker";

const IDLE_MS = 20_000;
/** Pyodide never answers if one of its files is missing. */
const LONGEST_ANSWER_MS = 180_000;

/** What `_server/offline/device.py` answers. */
export interface Played {
  save: unknown;
  view: RoomView;
  /** Seconds until a computer or the clock must act. */
  due_in: number | null;
  /** Given once, by the step that ends a game. */
  record: string | null;
}

type Step = (asked: object | null) => Promise<Played | { refusal: Refusal }>;

let running: Promise<[Step, Worker]> | undefined;
let users = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** A page runs only the Python of its own release. If it can have none, it reloads as one that can. */
async function ownListing(): Promise<OfflineFiles> {
  const stored = await storedListing();
  if (stored && stored.build === buildOf(document)) return stored;
  const newest = await serverListing().catch(() => stored);
  if (newest && newest.build === buildOf(document)) {
    // With no room for it, it runs from the server.
    if (stored) await storeKit(newest).catch(() => {});
    return newest;
  }
  if (newest) reloadOnceFor(newest.build);
  throw new Error("This page's release is not on the device.");
}

async function start(): Promise<[Step, Worker]> {
  const { runtime, sources } = await ownListing();
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const failed = new Promise<Reply>((settle) => {
    worker.onerror = ({ message }) => settle({ error: message ?? "The worker did not start." });
  });
  async function step(asked: object | null) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ runtime, sources, message: asked && JSON.stringify(asked) } satisfies Question, [
      port2,
    ]);
    const answered = new Promise<Reply>((settle) => {
      port1.onmessage = ({ data }) => settle(data);
      setTimeout(settle, LONGEST_ANSWER_MS, { error: "Python did not answer." });
    });
    const reply = await Promise.race([answered, failed]);
    port1.close();
    if ("error" in reply) throw new Error(reply.error);
    return JSON.parse(reply.answer);
  }
  return [step, worker];
}

function stop(): void {
  running?.then(([, worker]) => worker.terminate()).catch(() => {});
  running = undefined;
}

/** Keeps Python from being stopped, until the result is called. */
export function holdPython(): () => void {
  users++;
  clearTimeout(timer);
  return () => {
    if (--users === 0) timer = setTimeout(stop, IDLE_MS);
  };
}

/** After a failure, the next call starts afresh. */
export async function askPython(asked: object | null): ReturnType<Step> {
  const release = holdPython();
  try {
    const [step] = await (running ??= start());
    return await step(asked);
  } catch (error) {
    stop();
    throw error;
  } finally {
    release();
  }
}

export async function startPython(): Promise<void> {
  await askPython(null);
}
