import { expect, test } from "vitest";
import { readSum } from "./draft";

test.each([
  ["23", 23],
  [" 023\u00a0", 23],
  ["−23", 23],
  ["２３", 23],
  ["\u200f23", 23],
  ["12 + 7+4", 23],
  ["", 0],
  ["999", 999],
  ...["1000", "1 2", "1,5", "1.5", "12+", "12-7", "1e2", "j"].map((typed) => [typed, null] as const),
])("the sum %j is read as %s", (typed, sum) => {
  expect(readSum(typed)).toBe(sum);
});
