import { describe, expect, test } from "vitest";
import { bestOpening } from "../rules/opening";
import { position, sets, spelled, tiles } from "../rules/samples";
import { worthOf } from "../rules/sets";
import { byColour, byNumber } from "../rules/tiles";
import { begin, type Draft, deal, move, rackOf, redo, reset, sortRack, type Target, undo } from "./draft";
import { changesSince, followTable } from "./follow";
import { type Block, pick, piecesOf, tableOf, tilesOf } from "./pieces";
import { gatherSets, readySets } from "./ready";

const table = (draft: Draft) => spelled(tableOf(draft.blocks));
const rack = (draft: Draft) => tilesOf(rackOf(draft)).join(" ");
const onSet = (draft: Draft, index: number, at: number, plain = false): Target => ({
  to: "set",
  key: (draft.blocks[index] as Block).key,
  at,
  plain,
});
/** Takes tiles from the rack if they are there, and otherwise from the table. */
const attempt = (draft: Draft, hand: string, target: Target) =>
  move(draft, pick([...rackOf(draft), ...piecesOf(draft.blocks)], tiles(hand)), target);

function after(draft: Draft, hand: string, target: Target): Draft {
  const moved = attempt(draft, hand, target);
  if ("obstacle" in moved) throw new Error(moved.obstacle);
  return moved.draft;
}

describe("a drop from the rack on the first set", () => {
  test.each([
    ["orders a run", "r4 r5 r6", "r3", 3, "r3 r4 r5 r6"],
    ["splits a run", "b4 b5 b6 b7 b8", "b6", 0.5, "b4 b5 b6, b6 b7 b8"],
    ["splits a run with a joker", "b4 j b6 b7 b8", "b6", 2.5, "b4 j b6, b6 b7 b8"],
    ["splits around two tiles", "b4 b5 b6 b7", "b5 b6", 2, "b4 b5 b6, b5 b6 b7"],
    ["splits off an unfinished run", "r3 r4 r5 r6", "r5", 2.5, "r3 r4 r5, r5 r6"],
    ["splits off an unfinished low run", "r3 r4 r5 r6", "r4", 2.5, "r3 r4, r4 r5 r6"],
    ["does not split for another colour", "r3 r4 r5 r6", "k4", 1, "r3 k4 r4 r5 r6"],
    ["does not split into stubs", "b4 b5 b6", "b5", 1.5, "b4 b5 b5 b6"],
    ["frees the joker under it", "r4 j r6", "r5", 1.5, "r4 r5 r6, j"],
    ["frees a joker inside a run", "r4 j r6", "r5", 0.5, "r4 r5 r6, j"],
    ["frees a group's joker", "k7 b7 j", "o7", 2.5, "k7 b7 o7, j"],
    ["fills a group beside its joker", "k7 b7 j", "o7", 0.5, "k7 b7 o7 j"],
    ["slides a joker along", "r4 r5 j", "r6", 0.5, "r4 r5 r6 j"],
    ["leaves a joker its meaning", "j r5 r6", "r7", 0, "j r5 r6 r7"],
    ["bridges at the facing end", "r1 r2 r3, r5 r6 r7", "r4", 3.5, "r1 r2 r3 r4 r5 r6 r7"],
    ["bridges downwards", "r5 r6 r7, r1 r2 r3", "r4", 0, "r1 r2 r3 r4 r5 r6 r7"],
    ["bridges with a joker", "r1 r2 r3, r5 r6 r7", "j", 3, "r1 r2 r3 j r5 r6 r7"],
    ["only extends in the middle", "r1 r2 r3, r5 r6 r7", "r4", 1.5, "r1 r2 r3 r4, r5 r6 r7"],
    ["puts a joker at the low end", "r4 r5 r6", "j", 0.5, "j r4 r5 r6"],
    ["puts a joker at the high end", "r4 r5 r6", "j", 1.5, "r4 r5 r6 j"],
    ["puts a joker where it is valid", "r11 r12 r13", "j", 3, "j r11 r12 r13"],
    ["makes an invalid block on request", "r4 r5 r6", "k9", 1, "r4 k9 r5 r6"],
  ])("%s", (_, before, hand, at, expected) => {
    const draft = begin(position(before, hand));
    expect(table(after(draft, hand, onSet(draft, 0, at)))).toBe(expected);
  });

  test("is never clever when it is plain", () => {
    const draft = begin(position("b4 b5 b6 b7 b8", "b6"));
    expect(table(after(draft, "b6", onSet(draft, 0, 2.5, true)))).toBe("b4 b5 b6 b6 b7 b8");
  });
});

describe("moving table tiles", () => {
  test.each([
    ["r1 r2 r3 r4 r5 r6 r7", "r4", "r1 r2 r3, r5 r6 r7, r4"],
    ["r1 r2 r3 r4 r5 r6", "r4 r5 r6", "r1 r2 r3, r4 r5 r6"],
    ["k7 r7 b7 o7", "r7", "k7 b7 o7, r7"],
  ])("from %s, %s leaves", (before, hand, expected) => {
    expect(table(after(begin(position(before, "k1")), hand, { to: "new" }))).toBe(expected);
  });

  test("a tile put back mends the run that it left", () => {
    const apart = after(begin(position("r4 r5 r6 r7", "k1")), "r5", { to: "new" });
    expect(table(after(apart, "r5", onSet(apart, 0, 0.5)))).toBe("r4 r5 r6 r7");
  });

  test("a joker changes ends, and a number tile stays put", () => {
    const draft = begin(position("r4 r5 r6 j", "k1"));
    expect(table(after(draft, "j", onSet(draft, 0, 0.25)))).toBe("j r4 r5 r6");
    expect(after(draft, "r5", onSet(draft, 0, 0))).toBe(draft);
  });

  test("a whole set joins another", () => {
    const draft = begin(position("r4 r5 r6, r1 r2 r3", "k1"));
    expect(table(after(draft, "r1 r2 r3", onSet(draft, 0, 3)))).toBe("r1 r2 r3 r4 r5 r6");
  });

  test("only a tile laid this turn, or its twin, goes to the rack", () => {
    const draft = begin(position("r4 r5 r6", "k1 r6"));
    expect(attempt(draft, "r4", { to: "rack", index: 0 })).toEqual({ obstacle: "tableTile" });
    const back = after(after(draft, "r6", { to: "new" }), "r6", { to: "rack", index: 0 });
    expect([table(back), rack(back)]).toEqual(["r4 r5, r6", "r6 k1"]);
  });

  test("before the opening the table is locked, unless the house plays on", () => {
    const draft = begin(position("r4 r5 r6", "r7", false));
    expect(attempt(draft, "r7", onSet(draft, 0, 3))).toEqual({ obstacle: "locked" });
    expect(attempt(draft, "r4", { to: "new" })).toEqual({ obstacle: "locked" });
    const free = begin(position("r4 r5 r6", "r7", false, { play_on: true }));
    expect(table(after(free, "r7", onSet(free, 0, 3)))).toBe("r4 r5 r6 r7");
  });
});

test("undo, redo and reset go step by step, and tiles return to their places", () => {
  const start = begin(position("r4 r5 r6", "k1 r7 b2 r8"));
  const one = after(start, "r7", onSet(start, 0, 3));
  const two = after(one, "r8", onSet(one, 0, 3));
  expect([table(undo(two)), rack(undo(two))]).toEqual(["r4 r5 r6 r7", "k1 b2 r8"]);
  expect(table(redo(undo(two)))).toBe(table(two));
  expect(rack(reset(two))).toBe("k1 r7 b2 r8");
  expect(table(undo(reset(two)))).toBe(table(two));
});

describe("the rack", () => {
  const draft = begin(position("", "j b2 r9 k9 r1"));

  test("sorts by number and by colour", () => {
    expect(rack(sortRack(draft, byNumber))).toBe("r1 b2 k9 r9 j");
    expect(rack(sortRack(draft, byColour))).toBe("k9 r1 r9 b2 j");
  });

  test("keeps the player's order into the next turn, with a drawn tile last", () => {
    const ordered = after(draft, "j", { to: "rack", index: 3 });
    expect(rack(begin(position("", "k9 k1 r1 r9 b2 j"), ordered))).toBe("b2 r9 j k9 r1 k1");
  });

  test("is dealt sorted, and while it is sorted a drawn tile takes its place", () => {
    const hand = "o2 k5 r1 b3 k1 j r9 b7 o8 k9 r4 b1 o13 k2";
    expect(rack(deal(position("", hand, false)))).toBe("k1 k2 k5 k9 r1 r4 r9 b1 b3 b7 o2 o8 o13 j");
    expect(rack(begin(position("", "j b2 r9 k9 r1 o5"), sortRack(draft, byNumber)))).toBe("r1 b2 o5 k9 r9 j");
  });

  test.each([
    ["o12 j o13", ""],
    ["o5 o7 j", ""],
    ["j o12 o13", "j o12 o13"],
    ["o5 j o7", "o5 j o7"],
  ])("marks %s as ready only if the joker is in its place", (held, ready) => {
    expect(spelled(readySets(rackOf(begin(position("", held)))).map(tilesOf))).toBe(ready);
  });

  test("shows neighbours that are ready sets, and can gather scattered ones", () => {
    const scattered = begin(position("", "k1 o5 r9 k2 b9 k3 o9 r13"));
    expect(readySets(rackOf(scattered))).toEqual([]);
    expect(spelled(readySets(rackOf(gatherSets(scattered))).map(tilesOf))).toBe("r9 b9 o9, k1 k2 k3");
  });

  const gathered = (rack: string, opened: boolean) =>
    readySets(rackOf(gatherSets(begin(position("", rack, opened))))).map(tilesOf);

  test("gathers an opening before the longest sets, until the player has opened", () => {
    expect(spelled(gathered("r1 r3 r4 r12 o12 k6 b9 j", false))).toBe("r12 o12 j");
    expect(spelled(gathered("r1 r3 r4 r12 o12 k6 b9 j", true))).toBe("r1 j r3 r4");
  });

  test("gathers an opening whenever the rack holds one", () => {
    let seed = 1;
    const below = (count: number) => {
      seed = (seed * 48271) % 2147483647;
      return seed % count;
    };
    const racks = Array.from({ length: 400 }, () => [
      ...new Set(Array.from({ length: 4 + below(12) }, () => `${"krbo"[below(4)]}${1 + below(13)}`)),
      ...Array(below(3)).fill("j"),
    ]).filter((rack) => bestOpening(rack, 30).worth >= 30);
    expect(racks.length).toBeGreaterThan(100);
    for (const rack of racks) {
      const worth = gathered(rack.join(" "), false).reduce((sum, set) => sum + worthOf(set), 0);
      expect(worth, rack.join(" ")).toBeGreaterThanOrEqual(30);
    }
  });
});

test("another player's turn keeps the order of sets, and tells laid tiles from moved ones", () => {
  const before = sets("k4 r4 b4 o4, r1 r2 r3, k7 k8 k9");
  const now = followTable(followTable([], before), sets("b4 b5 b6, k7 k8 k9 k10, r1 r2 r3, k4 r4 o4"));
  expect(spelled(tableOf(now))).toBe("k4 r4 o4, r1 r2 r3, k7 k8 k9 k10, b4 b5 b6");
  const { laid, moved } = changesSince(before, now);
  const named = (ids: ReadonlySet<number>) =>
    tilesOf(piecesOf(now).filter(({ id }) => ids.has(id))).join(" ");
  expect([named(laid), named(moved)]).toEqual(["k10 b5 b6", "b4"]);
});
