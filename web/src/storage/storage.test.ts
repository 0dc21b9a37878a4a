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
