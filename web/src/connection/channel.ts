/** The player's own socket, on which the server says what to fetch again. It is open while a page listens. */
import type { Changed, Closing } from "./protocol";

type Topic = Changed["topic"];

interface Subscription {
  topic: Topic;
  onChange: () => void;
  follow?: string;
}

const FIRST_BACKOFF_MS = 500;
const LONGEST_BACKOFF_MS = 15_000;

const subscriptions = new Set<Subscription>();
let socket: WebSocket | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;
let failures = 0;

function disconnect(): void {
  clearTimeout(timer);
  if (!socket) return;
  socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
}

function tell(topic?: Topic): void {
  for (const one of [...subscriptions]) if (!topic || one.topic === topic) one.onChange();
}

function connect(): void {
  disconnect();
  if (subscriptions.size === 0) return;
  const follow = [...subscriptions].findLast((one) => one.follow)?.follow;
  const query = follow ? `?follow=${encodeURIComponent(follow)}` : "";
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/channel${query}`);
  socket.onmessage = (event) => {
    const message: Changed | Closing = JSON.parse(event.data);
    if (message.type !== "changed") return;
    failures = 0;
    tell(message.topic);
  };
  socket.onclose = () => {
    // Where sockets are blocked, this turns into slow polling.
    tell();
    connectAfter(
      Math.min(LONGEST_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** failures++) * (0.5 + Math.random() / 2),
    );
  };
}

function connectAfter(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(connect, ms);
}

// A socket that slept with its phone may be dead without saying so.
addEventListener("online", connect);
document.addEventListener("visibilitychange", () => document.hidden || connect());

/**
 * Calls `onChange` soon after subscribing, and whenever the topic may have changed for this player, or for
 * the code in `follow`. Returns the way to stop.
 */
export function subscribe(topic: Topic, onChange: () => void, follow?: string): () => void {
  const subscription = { topic, onChange, follow };
  subscriptions.add(subscription);
  connectAfter(0);
  return () => {
    subscriptions.delete(subscription);
    if (subscriptions.size === 0) disconnect();
  };
}
