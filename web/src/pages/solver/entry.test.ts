import { expect, test } from "vitest";
import { typedOf } from "../../coach/solverLinks";
import { RULE_SETS } from "../../game/setup";
import { addTile, type Entry, eraseLast, mistakesIn, removeTile } from "./entry";

const tapped = (tiles: string, place: Entry["place"] = 0) =>
  tiles.split(" ").reduce(addTile, { table: [], rack: [], place } as Entry);

test.each([
  ["r4 r5 r6 r7", "r4 r5 r6 r7"],
  ["r4 r5 r6 r9 r10 j k7 b7 o7 r7 k7", "r4 r5 r6, r9 r10 j, k7 b7 o7 r7, k7"],
  ["r6 r4 r5 k1", "r6 r4 r5, k1"],
  ["r4 k9 b1 o2", "r4 k9 b1 o2"],
])("tapping %s gives the table %s", (taps, table) => {
  expect(typedOf(tapped(taps)).table).toBe(table);
});

test("the rack takes any tiles", () => {
  expect(typedOf(tapped("r4 r5 r6 k1", "rack"))).toEqual({ table: "", rack: "r4 r5 r6 k1" });
});

test("erasing works back through the sets, and stops at nothing", () => {
  let entry = tapped("r4 r5 r6 k1");
  const seen = Array.from({ length: 5 }, () => {
    entry = eraseLast(entry);
    return typedOf(entry).table;
  });
  expect(seen).toEqual(["r4 r5 r6", "r4 r5", "r4", "", ""]);
});

test("emptying a set leaves the next one alone", () => {
  const entry = removeTile({ table: [["k1"], ["r4", "r5", "r6"]], rack: [], place: 0 }, 0);
  expect(typedOf(addTile(entry, "r7")).table).toBe("r4 r5 r6, r7");
});

test("mistakes are found, but not in a set that is still short", () => {
  const tiles = {
    table: [
      ["r4", "r5", "r7"],
      ["j", "j"],
    ],
    rack: ["j"],
  };
  expect(mistakesIn(tiles, RULE_SETS.standard, 1)).toEqual({ sets: [0], tiles: ["j"] });
  expect(mistakesIn(tiles, { ...RULE_SETS.standard, large_set: true })).toEqual({ sets: [0, 1], tiles: [] });
});
