import { expect, test } from "vitest";
import { describeStep } from "./describeStep";

const BEFORE = ["k4 r4 b4 o4", "r9 j r11", "k7 r7 b7", "k7 b7 o7", "o2", "b1 b2 j"].map((set) =>
  set.split(" "),
);

type Takes = [source: number | null, tiles: string][];

const CASES: [Takes, target: number | null, result: string, text: string][] = [
  [[[null, "k1 k2 j"]], null, "k1 k2 j", "Lay black 1, black 2 and the joker from your rack as a new run."],
  [
    [
      [0, "b4"],
      [null, "b5 b6"],
    ],
    null,
    "b4 b5 b6",
    "Take blue 4 from the group of 4s. Lay it with blue 5 and blue 6 from your rack.",
  ],
  [
    [[null, "o7"]],
    2,
    "k7 r7 b7 o7",
    "Add orange 7 from your rack to the group of 7s (black 7, red 7, blue 7).",
  ],
  [
    [
      [4, "o2"],
      [0, "o4"],
      [1, "j"],
    ],
    null,
    "o2 j o4",
    "Take orange 4 from the group of 4s, the joker from the red run 9-11 and orange 2 (left over). Lay them as a new run.",
  ],
  [
    [[null, "b3"]],
    5,
    "b1 b2 b3 j",
    "Add blue 3 from your rack to the blue run 1-2. The joker moves, to stand for blue 4.",
  ],
];

test.each(CASES)("%j to set %j", (takes, target, result, text) => {
  const step = {
    takes: takes.map(([source, tiles]) => ({ source, tiles: tiles.split(" ") })),
    target,
    result: result.split(" "),
    frees_joker: false,
    table: [],
    rack: [],
  };
  // The comma before "and" depends on the kind of English.
  expect(describeStep(BEFORE, step).replaceAll(", and", " and")).toBe(text);
});
