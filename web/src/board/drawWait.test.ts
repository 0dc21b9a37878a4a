import { expect, test } from "vitest";
import { waitBefore } from "./drawWait";

test.each([
  [null, 3000],
  [60_000, 3000],
  [4000, 2000],
  [2400, 0],
  [-100, 0],
])("with %s ms on the clock, a draw waits %i ms", (left, wait) => {
  expect(waitBefore(left && 500 + left, 500)).toBe(wait);
});
