import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Drafts } from "./drafts";
import type { RoomView, SavedDraft } from "./protocol";
import { gameView } from "./samples";

const FORMAT_1 = `{"version":1,"value":[{"code":"ABC","game":1,
  "order":{"type":"draft","version":4,"seat":0,"memo":"unsent","table":[["r1"]]}}]}`;

let items: Map<string, string>;

function opened(draft: SavedDraft | null, { answers = true } = {}) {
  const sent: string[] = [];
  const drafts = new Drafts("ABC", (order) => {
    sent.push(order.memo);
    return answers ? Promise.resolve(null) : new Promise(() => {});
  });
  const game = gameView({ hand: { seat: 0, rack: [], drawn: [], draft } });
  drafts.follow({ version: 4, game } as RoomView, true);
  return { drafts, sent };
}

beforeEach(() => {
  items = new Map();
  vi.useFakeTimers();
  vi.stubGlobal("localStorage", { getItem: items.get.bind(items), setItem: items.set.bind(items) });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a draft that never reached the server is restored and sent after a reload", () => {
  opened(null, { answers: false }).drafts.keep(0, "mine", null);
  const { drafts, sent } = opened({ version: 4, memo: "older" });
  expect([drafts.memo(0), sent]).toEqual(["mine", ["mine"]]);
});

test("a stored draft yields to one from a later turn", () => {
  items.set("rummikub.drafts", FORMAT_1);
  expect(opened({ version: 5, memo: "later" }).drafts.memo(0)).toBe("later");
  expect(opened({ version: 4, memo: "older" }).drafts.memo(0)).toBe("unsent");
});

test("a burst of changes sends the first and the last, and then the server's copy counts", async () => {
  const { drafts, sent } = opened(null);
  for (const memo of ["a", "b", "c"]) drafts.keep(0, memo, null);
  await vi.runAllTimersAsync();
  expect(sent).toEqual(["a", "c"]);
  expect(opened({ version: 4, memo: "another device" }).drafts.memo(0)).toBe("another device");
});
