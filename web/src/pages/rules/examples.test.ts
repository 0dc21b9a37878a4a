import { expect, test } from "vitest";
import { afterLaying } from "../../coach/afterLaying";
import { judge } from "../../rules/judge";
import { setsIn, tilesIn } from "../../rules/notation";
import { STANDARD } from "../../rules/position";
import { MOVES } from "./examples";

test.each(Object.entries(MOVES))(
  "the pictured turn %s is legal and lays its rack",
  (_, { table, rack, after }) => {
    const position = { table: setsIn(table), rack: tilesIn(rack), opened: true, rules: STANDARD };
    expect(judge(position, setsIn(after))).toBeNull();
    expect(afterLaying(position, setsIn(after)).rack).toEqual([]);
  },
);
