import { expect, test } from "vitest";
import { drew, laid } from "../connection/samples";
import { describeTimeouts } from "./names";

const late = (drawn = 1) => ({ ...drew(0, drawn), timed_out: true });

test.each([
  [[late()], "cost you 1 tile."],
  [[late(), drew(0), drew(1), late()], "cost you 1 tile."],
  [[late(3)], "put back, and you drew 3 tiles."],
  [
    [late(), drew(1), late(), { ...drew(1), timed_out: true }, late()],
    "last 3 turns, which cost you 3 tiles",
  ],
  [[late(3), drew(1), late()], "last 2 turns, which cost you 4 tiles"],
  [[{ ...laid(0, ["r1"]), timed_out: true }, drew(1), late()], "last 2 turns, which cost you 1 tile "],
])("timeouts in a row are counted together: case %#", (turns, text) => {
  expect(describeTimeouts(turns, 0)).toContain(text);
});
