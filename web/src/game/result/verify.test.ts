import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import type { GameResult } from "../../connection/protocol";
import { drew, gameView } from "../../connection/samples";
import { fullSet } from "../box";
import { RULE_SETS } from "../setup";
import { isFairDeal } from "./verify";

const rules = RULE_SETS.standard;
const box = fullSet(rules);
const game = gameView({ turns: [drew(0), drew(1, 3)] });
const hashOf = (shuffle: string[]) =>
  createHash("sha256")
    .update(`pepper:${shuffle.join(" ")}`)
    .digest("hex");

function resultOf(shuffle: string[]): GameResult {
  const racks = [
    [...shuffle.slice(0, 14), ...shuffle.slice(28, 29)],
    [...shuffle.slice(14, 28), ...shuffle.slice(29, 32)],
  ];
  return { game_id: "g", winner: 0, ending: "lowest_sum", scores: [0, 0], salt: "pepper", shuffle, racks };
}

test("an honest deal passes", () => {
  expect(isFairDeal(hashOf(box), game, resultOf(box), rules)).toBe(true);
});

test("another shuffle than the promised one fails", () => {
  expect(isFairDeal(hashOf(box), game, resultOf(box.toReversed()), rules)).toBe(false);
});

test("a box with a third joker fails", () => {
  const stacked = box.with(0, "j");
  expect(isFairDeal(hashOf(stacked), game, resultOf(stacked), rules)).toBe(false);
});

test("a tile that did not come from the shuffle fails", () => {
  const result = resultOf(box);
  result.racks[1]?.splice(-1, 1, "j");
  expect(isFairDeal(hashOf(box), game, result, rules)).toBe(false);
});
