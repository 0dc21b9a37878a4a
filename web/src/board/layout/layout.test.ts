import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { begin, type Draft, move, rackOf } from "../../draft/draft";
import { followTable } from "../../draft/follow";
import { type Block, blockOf, newPiece, type Piece, piecesOf } from "../../draft/pieces";
import { cases, position, sets } from "../../rules/samples";
import { type Aim, aimAt, type BoardLayout, boardLayoutOf } from "./board";
import { frameFor, type Needs } from "./frame";
import { FRESH_LENGTH, placeOn, raisedAbove, type TableLayout } from "./grid";
import { type Box, type Place, TILE_HEIGHT, within } from "./measures";
import { layOutRack } from "./rack";
import type { Spot } from "./rows";
import { rackReach, tableReach } from "./scrolling";
import { layOut } from "./table";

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

function flaws({ frame, table, rack, places }: BoardLayout): string[] {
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

/** Only a set that is longer than a row may stick out, in the preview before its tiles shrink. */
const setsOffTheTable = ({ blocks, spots, columns, rows }: TableLayout) =>
  blocks.filter(({ key, pieces: { length } }) => {
    const { row, x } = spots.get(key) as Spot;
    return row >= rows || (length <= columns && (x < -0.01 || x + length > columns + 0.01));
  });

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
        let layout = boardLayoutOf(frame, layOut(draft.blocks, frame), layOutRack(rackOf(draft), frame));
        expect(flaws(layout)).toEqual([]);
        for (const [which, x, y] of steps) {
          const hand = [[...layout.places.keys()][which % layout.places.size] as Piece];
          const aim = aimAt(layout, { x: (width * x) / 100, y: (height * y) / 100 }, hand);
          const moved = aim && move(draft, hand, aim);
          if (!moved || "obstacle" in moved) continue;
          draft = moved.draft;
          const preview = layOut(draft.blocks, frame, layout.table, { by: "preview", at: aim.spot });
          expect(setsOffTheTable(preview)).toEqual([]);
          const table = layOut(draft.blocks, frame, layout.table, { by: "player", at: aim.spot });
          layout = boardLayoutOf(frame, table, layOutRack(rackOf(draft), frame));
          expect(flaws(layout)).toEqual([]);
        }
      },
    ),
    { seed: 3, numRuns: 250 },
  );
});

test("on a phone, the gaps on the rack shrink before a ready set is split", () => {
  const rack = (sets("r6 r9 b2 b3 b4 b5 b7 b8 b9 o1 o2 o3 o5 k13")[0] ?? []).map(newPiece);
  const { places, ready } = layOutRack(rack, frameFor(390, 730, 14));
  const shelves = ready.map((set) => new Set(set.map((piece) => places[rack.indexOf(piece)]?.y)).size);
  expect(shelves).toEqual([1, 1, 1]);
});

test("in a small, nearly square window the buttons do not squeeze the rack", () => {
  for (const width of [640, 740, 840])
    expect(frameFor(width, 500, 14).shelves.size).toBeGreaterThanOrEqual(39);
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

const PHONE = frameFor(390, 730, 20);
const RUNS = [..."krbo"].flatMap((c) =>
  ["1 2 3", "4 5 6 7", "8 9 10", "11 12 13"].map((run) => run.replace(/\d+/g, `${c}$&`)),
);
const CROWDED = position([...RUNS, ...[1, 2, 3, 4, 5, 6].map((n) => `k${n} r${n} b${n}`)].join(), "k8 o1 j");

function dropped(draft: Draft, table: TableLayout, piece: Piece, aim: Aim): [Draft, TableLayout] {
  const next = (move(draft, [piece], aim) as { draft: Draft }).draft;
  return [next, layOut(next.blocks, PHONE, table, { by: "player", at: aim.spot })];
}

const placeOf = (table: TableLayout, block?: Block) =>
  placeOn(table, table.spots.get(block?.key ?? 0) as Spot);

test("on a crowded phone, a set that takes a tile stays in its row, and at most one other leaves it", () => {
  const draft = begin(CROWDED);
  const before = layOut(draft.blocks, PHONE);
  for (const block of draft.blocks) {
    const [, after] = dropped(draft, before, draft.own[2] as Piece, { to: "set", key: block.key, at: 1.5 });
    expect(placeOf(after, block).y).toBe(placeOf(before, block).y);
    expect(Math.abs(placeOf(after, block).x - placeOf(before, block).x)).toBeLessThanOrEqual(
      1.5 * before.size,
    );
    expect(
      draft.blocks.filter((each) => placeOf(after, each).y !== placeOf(before, each).y).length,
    ).toBeLessThan(2);
  }
});

test("tiles put on the free spot one by one land there, even as the table fills up", () => {
  let draft = begin(CROWDED);
  let table = layOut(draft.blocks, PHONE);
  for (const piece of piecesOf(draft.blocks).filter(({ tile }) => /^.(5|9|12)$/.test(tile))) {
    const spot = placeOn(table, table.fresh);
    [draft, table] = dropped(draft, table, piece, { to: "new", spot: table.fresh });
    const { x, y } = placeOf(table, blockOf(draft.blocks, piece));
    expect(Math.hypot(x - spot.x, y - spot.y)).toBeLessThan(2 * spot.size);
    expect(table.size).toBeGreaterThanOrEqual(28);
  }
});

test("on a phone, the first set lands on the free spot, and other players' sets beside it", () => {
  const draft = begin(position("", "k1"));
  const empty = layOut([], PHONE);
  const [next, table] = dropped(draft, empty, draft.own[0] as Piece, { to: "new", spot: empty.fresh });
  expect(placeOf(table, next.blocks[0])).toEqual(placeOn(empty, empty.fresh));
  const theirs = layOut(followTable([], sets("r1 r2 r3, k4 k5 k6, b7 b8 b9")), PHONE, empty);
  for (const { row } of [...theirs.spots.values(), theirs.fresh])
    expect(Math.abs(row - empty.fresh.row)).toBeLessThan(2);
});

test.each(AREAS.slice(1))(
  "at %i by %i, a table that others fill, beside a growing rack, is never packed afresh",
  (width, height) => {
    let before = layOut([], frameFor(width, height, 14));
    for (let count = 1; count <= 18; count++) {
      const frame = frameFor(width, height, 10 + count);
      const after = layOut(followTable(before.blocks, CROWDED.table.slice(0, count)), frame, before);
      const jumped = before.blocks.filter((block) => {
        const [from, to] = [placeOf(before, block), placeOf(after, block)];
        return Math.hypot(from.x - to.x, from.y - to.y) > 3 * before.size;
      });
      expect(jumped.length).toBeLessThan(4);
      expect(flaws(boardLayoutOf(frame, after, layOutRack([], frame)))).toEqual([]);
      before = after;
    }
  },
);

test("whatever table and rack come next, every tile is in view and none covers another", () => {
  const turns = fc.array(fc.constantFrom(...positions), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(turns, fc.constantFrom(...AREAS), (next, [width, height]) => {
      let table: TableLayout | undefined;
      for (const { table: tiles, rack } of next) {
        const frame = frameFor(width, height, rack.length);
        table = layOut(followTable(table?.blocks ?? [], tiles), frame, table);
        expect(flaws(boardLayoutOf(frame, table, layOutRack([], frame)))).toEqual([]);
      }
    }),
    { seed: 5, numRuns: 200 },
  );
});

test("on a crowded phone, a preview shows the neighbours where the drop will put them", () => {
  const draft = begin(CROWDED);
  const before = layOut(draft.blocks, PHONE);
  const compared = draft.blocks.filter(({ key }) => {
    const [next, after] = dropped(draft, before, draft.own[2] as Piece, { to: "set", key, at: 1.5 });
    const preview = layOut(next.blocks, PHONE, before, { by: "preview" });
    expect(setsOffTheTable(preview)).toEqual([]);
    if (after.size === before.size)
      expect([...preview.spots].map(([each, { row }]) => [each, row]).sort()).toEqual(
        [...after.spots].map(([each, { row }]) => [each, row]).sort(),
      );
    return after.size === before.size;
  });
  expect(compared.length).toBeGreaterThan(10);
});

test.each(AREAS)("at %i by %i, a full table makes way for a notice of three lines", (width, height) => {
  const frame = frameFor(width, height, 14);
  const table = layOut(begin(CROWDED).blocks, frame);
  const { y, height: line } = frame.notice;
  expect(raisedAbove(table, y)).toBe(table);
  const top = y + line - 66 * frame.zoom;
  const above = { ...frame, table: { ...frame.table, height: top } };
  expect(flaws(boardLayoutOf(above, raisedAbove(table, top), layOutRack([], frame)))).toEqual([]);
});

const LARGE_PRINT: Needs = { text: 1.25, largePrint: true, steadyHands: true };

/** As if table and rack were as large as all that can be scrolled into them, and far apart. */
function flawsWhenScrolled({ frame, table, rack }: BoardLayout): string[] {
  const reaching = (zone: Box, { x, y }: { x: number; y: number }) => ({
    ...zone,
    width: Math.max(zone.width, x),
    height: Math.max(zone.height, y),
  });
  const away = { x: -99, y: -99, width: 0, height: 0 };
  const whole = {
    ...frame,
    table: reaching(frame.table, tableReach(table, frame)),
    rack: reaching(frame.rack, rackReach(frame)),
    tools: away,
    turn: away,
  };
  const bare = layOut([], frame);
  return [
    ...flaws(boardLayoutOf(whole, table, layOutRack([], frame))),
    ...flaws(boardLayoutOf(whole, { ...bare, top: -999 }, rack)).filter((flaw) => flaw !== "off the table"),
  ];
}

test("in large print, whatever is dropped where, tiles keep 48 px and can be scrolled into view", () => {
  const drops = fc.array(fc.tuple(fc.nat(), fc.nat(100), fc.nat(60)), { maxLength: 15, size: "max" });
  const areas = fc.constantFrom(...AREAS);
  fc.assert(
    fc.property(fc.constantFrom(...positions), areas, drops, (start, [width, height], steps) => {
      let draft = begin(start);
      const frame = frameFor(width, height, draft.own.length, "play", LARGE_PRINT);
      let layout = boardLayoutOf(frame, layOut(draft.blocks, frame), layOutRack(rackOf(draft), frame));
      for (const [which, x, y] of steps) {
        expect(flawsWhenScrolled(layout)).toEqual([]);
        expect(Math.min(layout.table.size, frame.shelves.size)).toBeGreaterThanOrEqual(48);
        const hand = [[...layout.places.keys()][which % layout.places.size] as Piece];
        const aim = aimAt(layout, { x: (width * x) / 100, y: (height * y) / 100 }, hand);
        const moved = aim && move(draft, hand, aim);
        if (!moved || "obstacle" in moved) continue;
        draft = moved.draft;
        const table = layOut(draft.blocks, frame, layout.table, { by: "player", at: aim.spot });
        layout = boardLayoutOf(frame, table, layOutRack(rackOf(draft), frame));
      }
    }),
    { seed: 7, numRuns: 120 },
  );
});
