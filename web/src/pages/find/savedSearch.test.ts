import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.unstubAllGlobals());

test("a search in format 1 is read", async () => {
  const sample = '{"version":1,"value":{"id":"7-8-9","seats":4,"pace":"days","isQueued":true,"endsAt":1800}}';
  vi.stubGlobal("localStorage", { getItem: (key: string) => (key === "rummikub.search" ? sample : null) });
  const { savedSearch } = await import("./savedSearch");
  expect(savedSearch.value).toEqual({ id: "7-8-9", seats: 4, pace: "days", isQueued: true, endsAt: 1800 });
});
