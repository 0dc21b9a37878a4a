import { expect, test } from "vitest";
import { RULE_SETS } from "../../game/setup";
import { sets, tiles } from "../../rules/samples";
import { summarise } from "./summary";

const STAYS = "No, you can’t go out this turn.";

test.each([
  ["k10 r10 j b1", false, `${STAYS} You can open with 3 tiles, worth 30.`],
  ["k10 r10 j b1", true, `${STAYS} You can lay 3 tiles, and take 50 points off your rack.`],
  ["k10 r10 b10 b1", true, `${STAYS} You can lay 3 tiles, worth 30.`],
  ["k10 r10 j", false, "Yes! You can lay your whole rack. Rummikub!"],
])("laying the first three of %s, opened: %s", (rack, opened, sentence) => {
  const laid = tiles(rack).slice(0, 3);
  const start = { table: sets("r1 r2 r3") as string[][], rack: tiles(rack) };
  const answer = { start, laid, table: [...start.table, laid], tidiest: true };
  expect(summarise(answer, { opened, rules: RULE_SETS.standard })).toBe(sentence);
});
