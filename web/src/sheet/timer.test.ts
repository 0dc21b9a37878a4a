import { expect, test } from "vitest";
import { isTimer, leftOf, paused, takenBack, tapped, timerFor } from "./timer";

const SEATS = [0, 2, 3];
const running = tapped(timerFor(3), SEATS, 1000);

test("a tap passes the turn round the table, and a double tap passes it once", () => {
  const next = tapped(tapped(running, SEATS, 9000), SEATS, 9200);
  expect([next.seat, leftOf(next, 40, 10_000)]).toEqual([0, 39_000]);
  expect(tapped(next, SEATS, 11_000).seat).toBe(2);
});

test("a pause costs no time, and neither does a tap that is taken back", () => {
  const resumed = tapped(paused(running, 11_000), SEATS, 500_000);
  const back = takenBack(tapped(resumed, SEATS, 505_000), 520_000);
  expect([back.seat, leftOf(back, 40, 520_000)]).toEqual([3, 25_000]);
});

test("a timer in format 1 is read", () => {
  const timer = JSON.parse('{"seat":1,"used":500,"since":1000,"before":{"seat":0,"used":9},"game":"e 0"}');
  expect([isTimer(timer), leftOf(timer, 40, 2000)]).toEqual([true, 38_500]);
  expect(isTimer({ ...timer, used: "soon" })).toBe(false);
});
