import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RoomSocket } from "./socket";

let wires: Wire[] = [];

/** The test's end of a WebSocket. */
class Wire {
  sent: { type: string; id: string }[] = [];
  onmessage?: (event: { data: string }) => void;
  onclose?: () => void;
  constructor() {
    wires.push(this);
  }
  send = (text: string) => this.sent.push(JSON.parse(text));
  close() {}
  tell = (message: object) => this.onmessage?.({ data: JSON.stringify(message) });
  answer = (code?: string) =>
    this.tell({ type: "answer", id: this.sent.at(-1)?.id, refusal: code ? { code } : null });
}

const wire = () => wires.at(-1) as Wire;
const DRAW = { type: "draw", version: 1 } as const;

function connected(clock_ms: number | null = null) {
  const socket = new RoomSocket("ws://room", () => {});
  wire().tell({ type: "view", game: { clock_ms } });
  return socket;
}

beforeEach(() => {
  wires = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Wire);
  vi.stubGlobal("fetch", async () => ({ ok: false }));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("an unanswered command is sent again under the same id on the next socket", async () => {
  const answer = connected().send(DRAW);
  wire().onclose?.();
  vi.advanceTimersByTime(1000);
  wire().tell({ type: "view" });
  expect(wires.map(({ sent }) => sent)).toEqual([wires[0]?.sent, wires[0]?.sent]);
  wire().answer();
  expect(await answer).toBeNull();
});

test("a silent connection is given up, with a notice until the next view", () => {
  const socket = connected();
  vi.advanceTimersByTime(12_000);
  expect([wires.length, wires[0]?.sent[0]?.type, socket.trouble.value]).toEqual([2, "ping", "offline"]);
  wire().tell({ type: "view" });
  expect(socket.trouble.value).toBeNull();
});

test("a command that the server could not save is tried until it can", async () => {
  const socket = connected();
  const answer = socket.send(DRAW);
  wire().answer("unavailable");
  expect(socket.trouble.value).toBe("unsaved");
  vi.advanceTimersByTime(1500);
  wire().answer();
  expect([await answer, wire().sent.length, socket.trouble.value]).toEqual([null, 2, null]);
});

test("a room that does not exist is not tried again", () => {
  const socket = connected();
  wire().tell({ type: "closing", refusal: { code: "not_found" } });
  vi.advanceTimersByTime(60_000);
  socket.probe();
  expect([wires.length, socket.ended.value?.code]).toEqual([1, "not_found"]);
});

test.each([
  ["under a clock", 30_000, 3500],
  ["with no clock", null, 7000],
])("a dead socket is noticed soon %s, and a slow one is kept", (_, clock, ms) => {
  const socket = connected(clock);
  vi.advanceTimersByTime(ms - 1);
  expect(socket.trouble.value).toBeNull();
  vi.advanceTimersByTime(1);
  expect(socket.trouble.value).toBe("offline");
  wire().answer();
  expect([socket.trouble.value, wires.length]).toEqual([null, 1]);
});

test("a move that gets no answer is noticed in two seconds", () => {
  const socket = connected();
  socket.send(DRAW);
  vi.advanceTimersByTime(2000);
  expect(socket.trouble.value).toBe("offline");
});

test.each([
  ["answers", [true, true, true], "blocked"],
  ["is down", [false, false, false], "offline"],
  ["is only just back", [false, true, true], "offline"],
])("sockets that fail while HTTP %s", async (_, answers, trouble) => {
  vi.stubGlobal("fetch", async () => ({ ok: answers.shift() }));
  const socket = new RoomSocket("ws://room", () => {});
  for (let attempt = 0; attempt < 4; attempt++) {
    wire().onclose?.();
    await vi.advanceTimersByTimeAsync(3000);
  }
  expect(socket.trouble.value).toBe(trouble);
  wire().tell({ type: "view" });
  expect(socket.trouble.value).toBeNull();
});
