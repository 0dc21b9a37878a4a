import { expect, test } from "vitest";
import { RULE_SETS } from "../game/setup";
import { addressOf, plainTiles, questionFrom } from "./solverLinks";

const read = (address: string) => questionFrom(new URLSearchParams(address.split("?")[1]));

test("a shared link keeps its meaning", () => {
  const link =
    "/solver?table=r4+r5+r6,k7+b7+j&rack=r7+j&opened=false&rules=classic&opening_points=0&large_set=true&objective=points&step=0";
  expect(read(link)).toEqual({
    table: "r4 r5 r6,k7 b7 j",
    rack: "r7 j",
    opened: false,
    rules: { ...RULE_SETS.classic, opening_points: 0, large_set: true },
    objective: "points",
  });
  expect(addressOf(read(link), 0)).toBe(link);
});

test("unknown choices give the defaults", () => {
  expect(addressOf(read("/solver?rules=constructor&opening_points=99&objective=x"))).toBe("/solver");
});

test("only plain notation is read without the server", () => {
  expect(plainTiles({ table: "r4 r5 r6, ,j", rack: " k13" })).toEqual({
    table: [["r4", "r5", "r6"], ["j"]],
    rack: ["k13"],
  });
  expect(plainTiles({ table: "r4-6", rack: "" })).toBeNull();
});

test.each(["r3,r4,r5", "r3 r4 r5  b9 o9 r9", "r3,r4,r5 b9,o9,r9", "r3 r4 r5;b9 o9 r9"])(
  "where the sets of %s end is left to the server",
  (table) => expect(plainTiles({ table, rack: "j" })).toBeNull(),
);
