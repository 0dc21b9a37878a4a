import { expect, test, vi } from "vitest";
import { extended, streakOn } from "./progress";

const four = { day: "2026-12-31", length: 4 };

test.each([
  ["2026-12-31", 4, 4],
  ["2027-01-01", 4, 5],
  ["2027-01-02", 0, 1],
])("on %s the streak is %i, and %i once the puzzle is solved", (today, before, after) => {
  expect(streakOn(today, four)).toBe(before);
  expect(extended(four, today).length).toBe(after);
});

test("the first solution starts a streak", () => {
  expect(extended({ day: "", length: 0 }, "2027-01-01")).toEqual({ day: "2027-01-01", length: 1 });
});

test("what version 1 stored is still read", async () => {
  const kept: Record<string, string> = {
    "rummikub.puzzle.streak": '{"version":1,"value":{"day":"2026-12-31","length":4}}',
    "rummikub.puzzle.solved": '{"version":1,"value":["/puzzle?day=2026-12-31"]}',
    "rummikub.puzzle.seed.easy": '{"version":1,"value":41}',
    "rummikub.puzzle.draft": '{"version":1,"value":["/puzzle?level=easy&seed=41","draft"]}',
  };
  vi.stubGlobal("localStorage", { getItem: (key: string) => kept[key] });
  vi.resetModules();
  const { streak, solvedLinks, takeSeed, savedDraft } = await import("./progress");
  expect(streak.value).toEqual(four);
  expect(solvedLinks.value).toEqual(["/puzzle?day=2026-12-31"]);
  expect(takeSeed("easy")).toBe(42);
  expect(savedDraft("/puzzle?level=easy&seed=41")).toBe("draft");
  expect(savedDraft("/puzzle?level=easy&seed=42")).toBeUndefined();
});
