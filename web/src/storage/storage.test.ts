import { afterEach, expect, test, vi } from "vitest";
import { oneOf, stored } from ".";

const theme = () => stored("theme", 1, "auto", oneOf(["auto", "light", "dark"]));

function storageHolding(text?: string) {
  const items = new Map(text === undefined ? [] : [["rummikub.theme", text]]);
  vi.stubGlobal("localStorage", { getItem: items.get.bind(items), setItem: items.set.bind(items) });
  return items;
}

afterEach(() => vi.unstubAllGlobals());

test("an entry in format 1 is read", () => {
  storageHolding('{"version":1,"value":"dark"}');
  expect(theme().value).toBe("dark");
});

test("a change lasts", () => {
  storageHolding();
  theme().value = "light";
  expect(theme().value).toBe("light");
});

test.each(["{", "", "null", "7", '{"version":2,"value":"dark"}', '{"version":1,"value":"pink"}'])(
  "the entry %j gives the default and is left alone",
  (text) => {
    const items = storageHolding(text);
    expect(theme().value).toBe("auto");
    expect(items.get("rummikub.theme")).toBe(text);
  },
);

test("blocked storage still keeps a value for this page", () => {
  const refuse = () => {
    throw new DOMException("denied", "SecurityError");
  };
  vi.stubGlobal("localStorage", { getItem: refuse, setItem: refuse });
  const choice = theme();
  choice.value = "dark";
  expect(choice.value).toBe("dark");
});

const count = () => stored("count", 1, 0, Number.isInteger);

test("an update builds on what another tab saved, even before the browser has told of it", () => {
  storageHolding();
  const [older, newer] = [count(), count()];
  newer.value = 10;
  older.update((now) => now + 1);
  expect([older.value, count().value]).toEqual([11, 11]);
});

test.each(["storage", "pageshow", "visibilitychange"])("a tab follows the others at %s", (event) => {
  const items = storageHolding();
  const window = new EventTarget();
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  const [here, there] = [theme(), theme()];
  there.value = "dark";
  window.dispatchEvent(new Event(event));
  expect(here.value).toBe("dark");

  items.clear();
  window.dispatchEvent(new Event(event));
  expect([here.value, items.size]).toEqual(["auto", 0]);
});

test("updates add up while storage is full", () => {
  vi.stubGlobal("localStorage", {
    getItem: () => '{"version":1,"value":5}',
    setItem: () => {
      throw new DOMException("full", "QuotaExceededError");
    },
  });
  const counter = count();
  counter.update((now) => now + 1);
  counter.update((now) => now + 1);
  expect(counter.value).toBe(7);
});
