import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { begin, move, rackOf } from "../../draft/draft";
import { followTable } from "../../draft/follow";
import { type Piece, piecesOf } from "../../draft/pieces";
import { cases, position, sets } from "../../draft/samples";
import { frameFor } from "./frame";
import { type Box, type Place, TILE_HEIGHT, within } from "./measures";
import { layOutRack } from "./rack";
import type { Spot } from "./rows";
import { aimAt, type Scene, sceneOf } from "./scene";
import { FRESH_LENGTH, layOut, placeOn } from "./table";

vi.setConfig({ testTimeout: 60_000 });

const positions = cases(readFileSync("../tests/data/positions.jsonl", "utf8"));
/** What the game's bars leave of a small phone, a phone both ways, a tablet, a laptop and a monitor. */
const AREAS = [
  [320, 460],
  [390, 730],
  [844, 340],
  [820, 1060],
  [1280, 690],
  [2560, 1320],
] as const;

const box = ({ x, y, size }: Place, length = 1): Box => ({
  x,
  y,
  width: size * length,
  height: size * TILE_HEIGHT,
});
const inside = (inner: Box, outer: Box) =>
  within(inner, outer, 1) && within({ x: inner.x + inner.width, y: inner.y + inner.height }, outer, 1);
const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width - 1 && b.x < a.x + a.width - 1 && a.y < b.y + b.height && b.y < a.y + a.height;

function flaws({ frame, table, rack, places }: Scene): string[] {
  const onTable = [
    ...table.blocks.map(({ pieces }) => box(places.get(pieces[0] as Piece) as Place, pieces.length)),
    box(placeOn(table, table.fresh), FRESH_LENGTH),
  ];
  const all = [...onTable, ...rack.places.map((place) => box(place)), frame.tools, frame.turn];
  return [
    !onTable.every((each) => inside(each, frame.table)) && "off the table",
    !rack.places.every((place) => inside(box(place), frame.rack)) && "off the rack",
    all.some((a, at) => all.slice(0, at).some((b) => overlap(a, b))) && "overlapping",
  ].filter((flaw) => flaw !== false);
}

test("whatever is dropped where, on any screen, every tile is in view and none covers another", () => {
  const drops = fc.array(fc.tuple(fc.nat(), fc.nat(100), fc.nat(100)), { maxLength: 25, size: "max" });
  fc.assert(
    fc.property(
      fc.constantFrom(...positions),
      fc.constantFrom(...AREAS),
      drops,
      (start, [width, height], steps) => {
        let draft = begin(start);
        const frame = frameFor(width, height, draft.own.length);
        let scene = sceneOf(frame, layOut(draft.blocks, frame), layOutRack(rackOf(draft), frame));
        expect(flaws(scene)).toEqual([]);
        for (const [which, x, y] of steps) {
          const hand = [[...scene.places.keys()][which % scene.places.size] as Piece];
          const aim = aimAt(scene, { x: (width * x) / 100, y: (height * y) / 100 }, hand);
          const moved = aim && move(draft, hand, aim);
          if (!moved || "obstacle" in moved) continue;
          draft = moved.draft;
          const table = layOut(draft.blocks, frame, scene.table, { by: "player", at: aim.spot });
          scene = sceneOf(frame, table, layOutRack(rackOf(draft), frame));
          expect(flaws(scene)).toEqual([]);
        }
      },
    ),
    { seed: 3, numRuns: 250 },
  );
});

test("on a phone, every table of up to 70 tiles has tiles of 28 px beside a rack of 20", () => {
  const frame = frameFor(390, 730, 20);
  const awkward = [Array(14).fill(5), Array(23).fill(3), [...Array(8).fill(7), 4, 4, 3, 3]].map((lengths) =>
    lengths.map((length) => Array(length).fill("r1")),
  );
  const tables = [
    ...positions.map(({ table }) => table).filter((table) => table.flat().length <= 70),
    ...awkward,
  ];
  expect(frame.shelves.size).toBeGreaterThanOrEqual(28);
  for (const table of tables) expect(layOut(followTable([], table), frame).size).toBeGreaterThanOrEqual(28);
});

test.each(AREAS.slice(1))(
  "at %i by %i, sets that another player left alone stay where they are",
  (width, height) => {
    const frame = frameFor(width, height, 14);
    const before = layOut(begin(position("r1 r2 r3, k4 r4 b4 o4, k7 k8 k9, o5 o6 o7", "j")).blocks, frame);
    const blocks = followTable(
      before.blocks,
      sets("o5 o6 o7, b4 b5 b6, k7 k8 k9, k4 r4 o4, r1 r2 r3 r4 r5 r6"),
    );
    const after = layOut(blocks, frame, before);
    expect(piecesOf(after.blocks)).toHaveLength(18);
    for (const { key } of before.blocks.slice(2)) {
      expect(placeOn(after, after.spots.get(key) as Spot)).toEqual(
        placeOn(before, before.spots.get(key) as Spot),
      );
    }
  },
);
