import { expect, test } from "vitest";
import { describeCountdown, describeDuration } from "./durations";

test.each([
  [40, "40 seconds", "0:40"],
  [120, "120 seconds", "2:00"],
  [150, "150 seconds", "2:30"],
  [3600, "1 hour", "1h"],
  [11_100, "185 minutes", "3h 5m"],
  [1_209_599, "1,209,599 seconds", "13d 23h"],
  [1_209_600, "14 days", "14d"],
])("%i seconds are %s, and on the clock %s", (seconds, duration, countdown) => {
  expect([describeDuration(seconds), describeCountdown(seconds)]).toEqual([duration, countdown]);
});
