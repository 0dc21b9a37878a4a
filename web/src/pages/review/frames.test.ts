import { expect, test } from "vitest";
import type { ReviewedTurn, TurnEstimate } from "../../connection/protocol";
import { worthALook } from "./frames";

const reply = { seat: 1, finding: "no_move", interest: 0 } as const;
const game = (...own: [ReviewedTurn["finding"], number][]) =>
  own.flatMap(([finding, interest]) => [{ seat: 0, finding, interest }, reply]);
const mistake = (number: number, loss: number) =>
  [
    number,
    { turn: number - 1, rival: [], loss, margin: 1, is_clear: true, is_mistake: true, interest: 100 + loss },
  ] as [number, TurnEstimate];

test("a streak is one moment, and a missed win comes first", () => {
  const turns = game(
    ["could_open", 20],
    ["more_tiles", 2],
    ["more_tiles", 1],
    ["missed_win", 1000],
    ["missed_win", 100],
    ["missed_win", 100],
  );
  expect(worthALook(turns, new Map([mistake(3, 25), mistake(5, 140)]), 0)).toMatchObject([
    { number: 7, inARow: 3 },
    { number: 5, inARow: 2 },
    { number: 1, inARow: 1 },
  ]);
});

test("a win that goes and comes again is two moments", () => {
  const turns = game(["missed_win", 1000], ["no_move", 0], ["missed_win", 1000]);
  expect(worthALook(turns, new Map(), 0).map(({ number }) => number)).toEqual([1, 5]);
});
