import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { chooseLanguage, LANGUAGES, type Language } from "../language";
import { judge, openingWorth } from "./judge";
import { cases, position, sets, tiles } from "./samples";
import { arrange, readSet } from "./sets";
import { explain, explainSet, setName } from "./wording";

const turns = cases(readFileSync("../tests/data/turns.jsonl", "utf8"));

test.each(turns)("judges $id as the server does", (turn) => {
  expect(judge(turn, turn.after)?.code ?? null).toBe(turn.expect.error);
});

test.each([
  ["o9 o10 j", "run", 30],
  ["j o9 o10", "run", 27],
  ["r9 j j", "run", 30],
  ["j j r10", "group", 30],
  ["k10 b10 j", "group", 30],
  ["b6 b4 b5", "run", 15],
])("%s is a %s worth %i", (set, kind, worth) => {
  expect(readSet(tiles(set))).toMatchObject({ kind, worth });
});

test.each([
  ["r12 r13 j", "j r12 r13"],
  ["j r1 r2", "r1 r2 j"],
  ["j r6 r4", "r4 j r6"],
  ["j r6 r5", "j r5 r6"],
  ["o7 j k7", "k7 o7 j"],
  ["j j r10", "j j r10"],
  ["j r1 j j j", "r1 j j j j"],
  ["r1 r5 j", undefined],
  ["j j j", undefined],
])("%s is put in order as %s", (given, expected) => {
  expect(arrange(tiles(given))?.join(" ")).toBe(expected);
});

test.each([
  ["r7 r7 k7", "A group can’t hold two red 7s."],
  ["r4 o2 r5 r6", "The orange 2 doesn’t fit this run: its colour is different."],
  ["k7 r7 b9", "The blue 9 doesn’t fit this group: its number is different."],
  ["r4 r5 b5", "A set is a run in one colour, or a group of one number."],
  ["k3 k4", "A set needs at least three tiles."],
  ["k3 k4 k6", "This run has a gap: black 5 is missing."],
  ["k12 k13 k1", "A run ends at 13: it can’t go round to 1."],
  ["k3 k4 k4 k5", "A run can’t hold two black 4s."],
  ["k3 b9 r5", "A set is a run in one colour, or a group of one number."],
  ["k3 r3 b3 o3 j", "A group holds at most four tiles."],
  ["j j j", "A set needs at least one number tile."],
  ["r12 r13 j", "A run can’t go past 13."],
  ["j r1 r2", "The joker doesn’t fit in that place."],
  ["k3 j k5 k7", "This run has a gap: black 6 is missing."],
])("%s is refused: %s", (set, sentence) => {
  expect(explainSet(tiles(set))).toBe(sentence);
});

test("a set's name says what its joker stands for", () => {
  expect(setName(tiles("k7 o7 j"))).toBe("Group: black 7, orange 7, joker as red 7 or blue 7");
});

describe("playing on after the opening", () => {
  const start = position("r1 r2 r3, k9 b9 o9", "r4 k10 k11 k12 r10 b10", false, { play_on: true });

  test("lets the table be rebuilt once the tiles laid hold an opening", () => {
    expect(judge(start, sets("r1 r2 r3 r4, k9 b9 o9, k10 k11 k12"))).toBeNull();
  });

  test("does not count table tiles, or single tiles added to them", () => {
    const low = position("k9 k10 k11", "k12 k13 r1 r2 r3", false, { play_on: true });
    const after = sets("k9 k10 k11 k12 k13, r1 r2 r3");
    expect(judge(low, after)).toEqual({ code: "opening_too_low", worth: 6, needed: 30 });
  });
});

test("an opening may reorder a set's jokers only where that has no meaning", () => {
  const open = (was: string, now: string) =>
    judge(position(was, "k11 k12 k13", false), sets(`${now}, k11 k12 k13`));
  expect(open("j r13 j j", "j j r13 j")).toBeNull();
  expect(open("r13 j j", "j j r13")).toBeNull();
  expect(open("r4 r5 j", "j r4 r5")).toEqual({ code: "opening_touches_table" });
});

test("the opening count leaves out unfinished sets and the table's own", () => {
  const start = position("k11 k12 k13", "r7 r8 r9 b1 b2", false);
  expect(openingWorth(start, sets("k11 k12 k13, r7 r8 r9, b1 b2"))).toBe(24);
});

test("every refusal has its own sentence in every language", async () => {
  const refusals = turns.flatMap((turn) => judge(turn, turn.after) ?? []);
  const heard = new Set<string>();
  for (const code of Object.keys(LANGUAGES) as Language[]) {
    await chooseLanguage(code);
    const sentences = new Set(refusals.map(explain));
    for (const sentence of sentences) {
      expect(sentence).not.toMatch(/undefined|NaN|^$/);
      expect(heard).not.toContain(sentence);
      heard.add(sentence);
    }
  }
});
