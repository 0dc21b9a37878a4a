import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { typedOf } from "../../coach/solverLinks";
import { RULE_SETS } from "../../game/setup";
import { sets, spelled } from "../../rules/samples";
import { arrange } from "../../rules/sets";
import type { Table } from "../../rules/tiles";
import { addTile, doubtsIn, type Entry, eraseLast, mistakesIn, removeTile, settle, splitSet } from "./entry";
import { cutsIn } from "./grouping";

const tapped = (tiles: string, place: Entry["place"] = 0) =>
  tiles.split(" ").reduce(addTile, { table: [], rack: [], place } as Entry);

test.each([
  ["r4 r5 r6 r7", "r4 r5 r6 r7"],
  ["r4 r5 r6 r9 r10 j k7 b7 o7 r7 k7", "r4 r5 r6, r9 r10 j, k7 b7 o7 r7, k7"],
  ["r6 r4 r5 k1", "r6 r4 r5, k1"],
  ["k7 r7 b7 o7 o8 o9", "k7 r7 b7, o7 o8 o9"],
  ["r4 r5 r6 j k9 k10 b1", "r4 r5 r6, j k9 k10, b1"],
  ["r4 r5 r6 r8 r7", "r4 r5 r6 r8 r7"],
  ["r4 r5 r6 r1 r2 r3", "r4 r5 r6, r1 r2 r3"],
  ["r9 r8 r7 r6 r5 r4", "r9 r8 r7 r6 r5 r4"],
  ["r4 k9 b1 o2", "r4 k9 b1 o2"],
])("tapping %s gives the table %s", (taps, table) => {
  expect(typedOf(tapped(taps)).table).toBe(table);
});

test.each([
  ["k7 r7 b7 o7 o8 o9 o10", "k7 r7 b7 o7, o8 o9 o10", "k7 r7 b7, o7 o8 o9 o10"],
  ["r4 r5 r6 j k9 k10 k11", "r4 r5 r6 j, k9 k10 k11", "r4 r5 r6, j k9 k10 k11"],
  ["r11 r12 r13 j k9 k10 k11", "r11 r12 r13, j k9 k10 k11", "r11 r12 r13 j, k9 k10 k11"],
])("tapping %s asks which sets were meant, and keeps the answer", (taps, first, second) => {
  const entry = tapped(`b1 b2 b3 ${taps} o1`);
  const [doubt, another] = doubtsIn(entry);
  expect([doubt.ways.map(spelled), another]).toEqual([[first, second], undefined]);
  const settled = ["o2", "o3"].reduce(addTile, settle(entry, doubt, doubt.ways[1]));
  expect([spelled(settled.table), doubtsIn(settled)]).toEqual([`b1 b2 b3, ${second}, o1 o2 o3`, []]);
});

test("New set and a split are never revised", () => {
  const started = ["o7", "o8", "o9", "o10"].reduce(addTile, { ...tapped("k7 r7 b7"), place: 1 });
  expect([spelled(started.table), doubtsIn(started)]).toEqual(["k7 r7 b7, o7 o8 o9 o10", []]);
  const split = addTile(splitSet(tapped("r1 r2 r3 r4 r5"), 0, 3), "r6");
  expect(spelled(split.table)).toBe("r1 r2 r3, r4 r5 r6");
});

/** Taps in a table, and answers each question that the page asks. */
function enteredWithAnswers(table: Table): Table {
  const ends = (rows: Table, start = 0) => rows.map((_, at) => start + rows.slice(0, at + 1).flat().length);
  const wanted = ends(table);
  // Each tap groups all the tiles anew, so only the last one needs to be made.
  const taps = table.flat();
  let entry = addTile({ table: [taps.slice(0, -1)], rack: [], place: 0 }, taps.at(-1) as string);
  const startOf = (row: number) => entry.table.slice(0, row).flat().length;
  for (let [doubt] = doubtsIn(entry); doubt; [doubt] = doubtsIn(entry)) {
    const start = startOf(doubt.from);
    const meant = doubt.ways.find((way) => ends(way, start).every((end) => wanted.includes(end)));
    entry = settle(entry, doubt, meant ?? doubt.ways[0]);
  }
  for (let row = 0; row < entry.table.length; row++) {
    const cut = cutsIn(entry.table[row]).find((at) => wanted.includes(startOf(row) + at));
    if (cut) entry = splitSet(entry, row, cut);
  }
  return entry.table;
}

const tables = ["easy", "medium", "hard"]
  .flatMap((level) =>
    readFileSync(`../src/rummikub/_coach/puzzles/bank/${level}.txt`, "utf8").trim().split("\n"),
  )
  .map((line) => sets(line.split("|")[1]));

const withSortedSets = (table: Table) =>
  table
    .map((set) => set.toSorted().join(" "))
    .sort()
    .join();

test("a table of about 40 tiles takes no more taps than in the first release", () => {
  const large = tables.filter((table) => Math.abs(table.flat().length - 40) <= 4);
  expect(large).toHaveLength(45);
  for (const table of large) {
    // The release needed New set wherever a tile could also join the set before.
    const needsNewSet = (at: number) => at > 0 && arrange([...table[at - 1], table[at][0]]) !== null;
    let entry: Entry = { table: [], rack: [], place: 0 };
    for (const [at, set] of table.entries())
      entry = set.reduce(addTile, needsNewSet(at) ? { ...entry, place: at } : entry);
    expect([spelled(entry.table), doubtsIn(entry)]).toEqual([spelled(table), []]);
  }
});

test("no table of the puzzle bank goes wrong without a question", { timeout: 120_000 }, () => {
  expect(tables).toHaveLength(1500);
  expect(
    tables.filter((table) => withSortedSets(enteredWithAnswers(table)) !== withSortedSets(table)),
  ).toEqual([]);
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
