import { expect, test } from "vitest";
import type { GameResult, RoomView } from "../../connection/protocol";
import { gameView } from "../../connection/samples";
import { RULE_SETS } from "../setup";
import { describeRack } from "./LeftOver";

const racks = [["k13", "r13", "j", "b9"], ["k13", "r13", "o13", "b13", "k12", "r7"], ["k1"]];
const game = gameView({ opened: [true, false, true], resigned: [false, false, true] });

function sheet(ending: GameResult["ending"], scores: number[], rules = RULE_SETS.standard) {
  const result = { ending, scores, racks, winner: 0 } as GameResult;
  return racks.map((_, seat) => describeRack({ view: { rules, game } as RoomView, result, seat }));
}

test.each(Object.values(RULE_SETS))(
  "a blocked game shows how each sum became a score under $name",
  (rules) => {
    expect(sheet("lowest_sum", [36, -6, -30], rules)).toEqual([
      "Worth 65.",
      "Worth 71. That is 6 more than the winner’s.",
      "Worth 1. Resigning costs at least 30.",
    ]);
  },
);

test("a joker counts as the rules say, and a penalty takes the place of the sum", () => {
  const [first, second] = sheet("went_out", [130, -100, -30], { ...RULE_SETS.tournament, joker_cost: 50 });
  expect([first, second]).toEqual(["Worth 85.", "Penalty for never opening"]);
});
