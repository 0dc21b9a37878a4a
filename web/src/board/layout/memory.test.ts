import { afterEach, expect, test, vi } from "vitest";
import { followTable } from "../../draft/follow";
import { sets } from "../../rules/samples";
import { frameFor } from "./frame";
import { recall, remember } from "./memory";
import { layOut } from "./table";

const FRAME = frameFor(390, 730, 14);
const FORMAT_1 = `{"version":1,"value":[{"name":"GAME:1","size":36,"pitch":62,"left":8,"top":7,"rows":7,"columns":10.38,
  "chosenFor":{"width":378,"height":446,"tiles":6},"fresh":{"row":4,"x":0},
  "sets":[{"row":5,"x":2,"tiles":["r1","r2","r3"]},{"row":0,"x":6,"tiles":["r1","r2","r3"]}]}]}`;

function storageHolding(text: string) {
  const items = new Map([["rummikub.layouts", text]]);
  vi.stubGlobal("localStorage", { getItem: items.get.bind(items), setItem: items.set.bind(items) });
}

function reloaded(table: string) {
  const blocks = followTable([], sets(table));
  return layOut(blocks, FRAME, recall("GAME:1", 378, blocks));
}

afterEach(() => vi.unstubAllGlobals());

test("a layout in format 1 puts each set back, also after another has joined them", () => {
  const spots = [
    { row: 5, x: 2 },
    { row: 0, x: 6 },
  ];
  storageHolding(FORMAT_1);
  remember("GAME:1", reloaded("r1 r2 r3, r1 r2 r3"));
  expect([...reloaded("k7 b7 o7, r1 r2 r3, r1 r2 r3").spots.values()]).toEqual(expect.arrayContaining(spots));
});

test("another table, or another width, neither gets a layout nor takes its place", () => {
  storageHolding(FORMAT_1);
  expect([recall("GAME:2", 378, []), recall("GAME:1", 832, [])]).toEqual([undefined, undefined]);
  remember("GAME:2", layOut([], FRAME));
  remember("GAME:1", layOut([], frameFor(844, 340, 14)));
  expect(recall("GAME:1", 378, [])?.blocks).toHaveLength(2);
});

test.each([
  ['"size":36', '"size":null'],
  ['"row":5', '"row":-1'],
  ['"r1"', '"x1"'],
  ['"sets"', '"nets"'],
])("a layout with %s damaged to %s is passed over", (whole, damaged) => {
  storageHolding(FORMAT_1.replace(whole, damaged));
  expect(recall("GAME:1", 378, [])).toBeUndefined();
});
