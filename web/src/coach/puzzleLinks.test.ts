import { expect, test } from "vitest";
import { positionIn, positionLink } from "./puzzleLinks";

test("a link keeps a position with the house rules that bear on it", () => {
  const link =
    "/puzzle?table=r4+j+r6,k7+b7+o7&rack=r5+j&opened=false&opening_points=0&play_on=true&joker_rule=exact";
  const position = positionIn(new URLSearchParams(link.split("?")[1]));
  expect(position).toMatchObject({
    table: [
      ["r4", "j", "r6"],
      ["k7", "b7", "o7"],
    ],
    rack: ["r5", "j"],
    opened: false,
    rules: { opening_points: 0, play_on: true, joker_rule: "exact", large_set: false },
  });
  expect(positionLink(position)).toBe(link);
});
