import { expect, test, vi } from "vitest";
import { afterPuzzle, ratingToAskFor } from "./skill";
import { extended, streakOn } from "./streak";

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
  expect(extended({ day: "", length: 0 }, "2027-01-01")).toMatchObject({ day: "2027-01-01", length: 1 });
});

test("a day that is finished late closes its gap, and an old one changes nothing", () => {
  const restarted = extended(four, "2027-01-02");
  expect(extended(restarted, "2027-01-01")).toEqual({ day: "2027-01-02", length: 6 });
  expect(extended(extended(four, "2027-01-03"), "2027-01-02")).toEqual({ day: "2027-01-03", length: 2 });
  for (const day of ["2026-12-31", "2026-12-29", "2026-12-01"]) expect(extended(four, day)).toEqual(four);
});

test.each([600, 1700])("the rating of a player who solves all below %i settles near that", (strength) => {
  let skill = { rating: 900, puzzles: 0 };
  while (skill.puzzles < 40) {
    const puzzle = ratingToAskFor(skill);
    skill = afterPuzzle(skill, puzzle, puzzle < strength ? 1 : 0);
  }
  expect(Math.abs(ratingToAskFor(skill) - strength)).toBeLessThan(80);
});

test("what version 1 stored is still read", async () => {
  const kept: Record<string, string> = {
    "rummikub.puzzle.streak": '{"version":1,"value":{"day":"2026-12-31","length":4}}',
    "rummikub.puzzle.solved": '{"version":1,"value":["/puzzle?day=2026-12-31"]}',
    "rummikub.puzzle.seed.easy": '{"version":1,"value":41}',
    "rummikub.puzzle.draft": '{"version":1,"value":["/puzzle?level=easy&seed=41","draft"]}',
    "rummikub.puzzle.attempts":
      '{"version":1,"value":[{"link":"/puzzle?day=2027-01-01","help":"sets","draft":"begun"}]}',
    "rummikub.puzzle.days": '{"version":1,"value":["2027-01-01"]}',
    "rummikub.puzzle.skill": '{"version":1,"value":{"rating":1010,"puzzles":3}}',
  };
  vi.stubGlobal("localStorage", { getItem: (key: string) => kept[key] });
  vi.resetModules();
  const { streak } = await import("./streak");
  const { solvedLinks, takeSeed, attemptAt, daysOpened } = await import("./progress");
  const { skill } = await import("./skill");
  expect(streak.value).toEqual(four);
  expect(solvedLinks.value).toEqual(["/puzzle?day=2026-12-31"]);
  expect(takeSeed("easy")).toBe(42);
  expect(attemptAt("/puzzle?level=easy&seed=41").draft).toBe("draft");
  expect(attemptAt("/puzzle?level=easy&seed=42").draft).toBeUndefined();
  expect(attemptAt("/puzzle?day=2027-01-01")).toMatchObject({ help: "sets", draft: "begun" });
  expect(daysOpened.value).toEqual(["2027-01-01"]);
  expect(skill.value).toEqual({ rating: 1010, puzzles: 3 });
});
