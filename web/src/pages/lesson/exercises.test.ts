import { expect, test } from "vitest";
import { judge } from "../../rules/judge";
import { EXERCISES, stillToLay } from "./exercises";

test.each(EXERCISES)("the exercise $name has a legal answer", (exercise) => {
  expect(judge(exercise.position, exercise.answer)).toBeNull();
  expect(stillToLay(exercise, exercise.position.table)).not.toEqual([]);
});
