import { expect, test } from "vitest";
import type { TurnEstimate } from "../../connection/protocol";
import { clearLosses } from "./losses";

const turns = Array.from({ length: 12 }, (_, at) => ({ seat: at % 2 }));
const mistake = (number: number, loss: number): [number, TurnEstimate] => [
  number,
  { turn: number - 1, rival: [], loss, margin: 1, is_clear: true, is_mistake: true, interest: 100 + loss },
];

test("losses in a row count once, by the weightiest, and other seats' do not count", () => {
  const estimates = new Map([
    mistake(1, 25),
    mistake(3, 40),
    mistake(5, 30),
    mistake(9, 90),
    mistake(10, 99),
  ]);
  expect(clearLosses(turns, estimates, 0)).toMatchObject([
    { estimate: { turn: 8 }, inARow: 1 },
    { estimate: { turn: 2 }, inARow: 3 },
  ]);
});
