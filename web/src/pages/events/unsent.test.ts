import { expect, test, vi } from "vitest";

const RACK = '{"typed":"23","tiles":["j"],"size":null,"opening":"opened","part":"played"}';
const SAMPLES: Record<string, string> = {
  "rummikub.eventForm": `{"version":1,"value":{"pasted":{"text":"Ann, Bo"},"settings":{"name":"Cup","rounds":4,
    "games":2,"seating":"standing","final":true,"round_minutes":null,"on_screens":false,"is_open":true,
    "rules":{"name":"classic","opening_points":30,"play_on":false,"joker_rule":"exact","joker_cost":30,
    "clock_seconds":60,"bulb":true,"large_set":false}}}}`,
  "rummikub.eventGames": `{"version":1,"value":[{"event":"BCDFGH","round":2,"table":3,"game":1,"version":0,
    "seats":[4,7],"draft":{"winner":0,"leader":null,"racks":[${RACK},${RACK}]}}]}`,
};

test("what version 1 stored opens whole", async () => {
  vi.stubGlobal("localStorage", { getItem: (key: string) => SAMPLES[key] ?? null });
  const { eventForm, unsentAt } = await import("./unsent");
  const [form, [game]] = Object.values(SAMPLES).map((text) => JSON.parse(text).value) as [unknown, unknown[]];
  expect(eventForm.value).toEqual(form);
  expect(unsentAt({ event: "BCDFGH", round: 2, table: 3 })).toEqual(game);
  expect(unsentAt({ event: "BCDFGH", round: 1, table: 3 })).toBeUndefined();
});
