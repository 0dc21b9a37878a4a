/** The client's scoring against games that Python's has just made and scored. */
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { type GameEntry, matchLength, ranksByWins, scoreEntry, standingsOf } from "./scoring";

const evenings = execFileSync(".venv/bin/python", ["-m", "tests.rules.generated_scores"], {
  cwd: "..",
  encoding: "utf8",
  maxBuffer: 2 ** 26,
})
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test("the games meet every ending", () => {
  const endings: string[] = evenings.flatMap(({ games }) => games.map(({ ending }: never) => ending));
  const often = [...new Set(endings)].filter((one) => endings.filter((each) => each === one).length >= 20);
  expect(often).toHaveLength(5);
});

test("each game has the same winner and scores", () => {
  for (const { rules, games } of evenings) {
    for (const { entry, winner, scores } of games)
      expect(scoreEntry(entry, rules), JSON.stringify([entry, rules])).toEqual({ winner, scores });
  }
});

test("each evening has the same totals, wins, ranks and length", () => {
  for (const { rules, games, standings, length } of evenings) {
    const scored = games.map(({ entry }: { entry: GameEntry }) => scoreEntry(entry, rules));
    expect(standingsOf(scored, standings.length, ranksByWins(rules))).toEqual(standings);
    expect(matchLength(rules, standings.length)).toBe(length);
  }
});
