import { afterEach, expect, test, vi } from "vitest";
import { request } from "./api";
import { syncProgress } from "./progress";

vi.mock("./api", () => ({ request: vi.fn(async () => ({ player: "ann", entries: {}, replaces: false })) }));
afterEach(() => vi.unstubAllGlobals());

const SAMPLE = String.raw`{"version":1,"value":["ann",{"theme":"{\"version\":1,\"value\":\"dark\"}"}]}`;

async function sentWith(synced: string) {
  const items = new Map([
    ["rummikub.synced", synced],
    ["rummikub.theme", '{"version":1,"value":"dark"}'],
    ["rummikub.sound", '{"version":1,"value":false}'],
  ]);
  vi.stubGlobal("localStorage", { getItem: (key: string) => items.get(key) ?? null, setItem() {} });
  await syncProgress();
  return vi.mocked(request).mock.lastCall?.[1];
}

test("the last exchange, in format 1, tells whose the entries are and which have changed", async () => {
  expect(await sentWith(SAMPLE)).toMatchObject({ player: "ann", changed: ["sound"] });
});

test.each(["{", '{"version":1,"value":null}', '{"version":1,"value":["ann",{"theme":7}]}'])(
  "after the damaged record %j all is sent, as nobody's",
  async (damaged) => {
    expect(await sentWith(damaged)).toMatchObject({ player: null, changed: ["theme", "sound"] });
  },
);
