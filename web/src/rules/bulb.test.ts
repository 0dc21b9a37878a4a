import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { simplePlay } from "./bulb";
import { judge } from "./judge";
import type { Position } from "./position";
import { cases, position, sets } from "./samples";

vi.setConfig({ testTimeout: 60_000 });

const positions = cases(readFileSync("../tests/data/positions.jsonl", "utf8"));
const lit = (start: Position, table = start.table) => simplePlay(start, table)?.tiles.join(" ");

test.each([
  ["a tile that fits", "r4 r5 r6", "r7 k1", "r7"],
  ["a new set", "r4 r5 r6", "k1 b9 k2 k3", "k1 k2 k3"],
  ["a play without the joker first", "r4 r5 r6", "j k1 k2 r7", "r7"],
  ["no joker rescue", "r4 j r6", "r5 k1", undefined],
  ["no rearrangement", "b4 b5 b6 b7 b8", "b6 k1", undefined],
])("lights %s", (_, table, rack, expected) => {
  expect(lit(position(table, rack))).toBe(expected);
});

test("goes on from what was already moved", () => {
  const start = position("r4 r5 r6, k9 r9 b9 o9", "r7 r8 k10 k11");
  expect(lit(start, sets("r4 r5 r6 r7, k9 r9 b9 o9"))).toBe("r8");
  expect(lit(start, sets("r4 r5 r6, r9 b9 o9, k9"))).toBe("k10 k11");
});

test("finds a home for a freed joker", () => {
  const play = simplePlay(position("k4 j k6", "k5 b1"), sets("k4 k5 k6, j"));
  expect(play).toMatchObject({ tiles: ["j"], from: 1, onto: 0 });
});

test("puts back a tile that was pulled off its set", () => {
  const start = position("r4 r5 r6, k1 k2 k3", "b1");
  expect(simplePlay(start, sets("r5 r6, k1 k2 k3, r4"))).toMatchObject({ tiles: ["r4"], from: 2, onto: 0 });
  expect(lit(start, sets("r5 r6, k1 k2, r4, k3"))).toBe("r4");
});

test("before the opening, lights sets that reach the points together", () => {
  expect(lit(position("r4 r5 r6", "r7 k1 k2 k3 b8 o8 k8", false))).toBe("k8 b8 o8 k1 k2 k3");
  expect(lit(position("r4 r5 r6", "r7 k1 k2 k3 b7 o7", false))).toBeUndefined();
  expect(lit(position("", "k1 k2 k3", false, { opening_points: 0 }))).toBe("k1 k2 k3");
});

test("offers nothing for a locked set, even after the opening is on the table", () => {
  const start = position("r4 r5 r6", "r7 k10 k11 k12", false);
  const table = sets("r4 r5 r6, k10 k11 k12");
  expect(lit(start, table)).toBeUndefined();
  expect(lit({ ...start, rules: { ...start.rules, play_on: true } }, table)).toBe("r7");
});

test("under the exact-tile rule, never moves a joker to make a tile fit", () => {
  expect(lit(position("r4 r5 j", "r2"))).toBe("r2");
  expect(lit(position("r4 r5 j", "r2", true, { joker_rule: "exact" }))).toBeUndefined();
});

test("followed to its end, the bulb makes only legal turns", () => {
  let plays = 0;
  for (const start of positions.filter((_, at) => at % 3 === 0)) {
    for (let play = simplePlay(start, start.table); play; play = simplePlay(start, play.after)) {
      expect(judge(start, play.after), start.id).toBeNull();
      plays++;
    }
  }
  expect(plays).toBeGreaterThan(100);
});

test("finds an opening exactly when the solver does", () => {
  const openings = positions.filter(({ opened }) => !opened);
  expect(openings.length).toBeGreaterThan(20);
  for (const start of openings) expect(Boolean(lit(start)), start.id).toBe(start.expect.tiles !== 0);
});
