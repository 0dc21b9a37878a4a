import { expect, test } from "vitest";
import { judge } from "../rules/judge";
import { STANDARD } from "../rules/position";
import { EXERCISES, stillToLay } from "./lesson/exercises";
import { setsIn, tilesIn } from "./notation";
import { afterLaying } from "./positions";
import { MOVES } from "./rules/examples";

test.each(Object.entries(MOVES))(
  "the pictured turn %s is legal and lays its rack",
  (_, { table, rack, after }) => {
    const position = { table: setsIn(table), rack: tilesIn(rack), opened: true, rules: STANDARD };
    expect(judge(position, setsIn(after))).toBeNull();
    expect(afterLaying(position, setsIn(after)).rack).toEqual([]);
  },
);

test.each(EXERCISES)("the exercise $name has a legal answer", (exercise) => {
  expect(judge(exercise.position, exercise.answer)).toBeNull();
  expect(stillToLay(exercise, exercise.position.table)).not.toEqual([]);
});
