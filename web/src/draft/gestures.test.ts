import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { judge } from "../rules/judge";
import { cases, position, spelled } from "../rules/samples";
import { byColour } from "../rules/tiles";
import {
  abandon,
  begin,
  type Draft,
  isTouched,
  move,
  rackOf,
  redo,
  reset,
  sortRack,
  type Target,
  undo,
} from "./draft";
import { type Piece, piecesOf, tableOf, tilesOf } from "./pieces";
import { gatherSets } from "./ready";
import { restore, save } from "./saved";

const OPTIONS = { seed: 7, numRuns: 200 };
vi.setConfig({ testTimeout: 60_000 });

const positions = cases(readFileSync("../tests/data/positions.jsonl", "utf8"));
const everything = (draft: Draft) => [...piecesOf(draft.blocks), ...rackOf(draft)];
const seen = (draft: Draft) => [spelled(tableOf(draft.blocks)), tilesOf(rackOf(draft)).join(" ")];

const drop = fc
  .record({
    picks: fc.array(fc.nat(), { minLength: 1, maxLength: 4 }),
    to: fc.constantFrom("set", "set", "kin", "kin", "new", "rack"),
    index: fc.nat(),
    at: fc.integer({ min: -3, max: 30 }),
    plain: fc.boolean(),
  })
  .map(({ picks, to, index, at, plain }) => (draft: Draft): Draft => {
    const all = everything(draft);
    const hand = [...new Set(picks.map((pick) => all[pick % all.length] as Piece))];
    // Random drops seldom split or swap, so some aim at a set that holds a twin or a joker.
    const kin = draft.blocks.filter(({ pieces }) =>
      pieces.some(({ tile }) => tile === "j" || tile === hand[0]?.tile),
    );
    const options = to === "kin" ? kin : draft.blocks;
    const key = options[index % options.length]?.key ?? 0;
    const targets: Record<string, Target> = { new: { to: "new" }, rack: { to: "rack", index: index % 30 } };
    const moved = move(
      draft,
      to === "kin" ? hand.slice(0, 1) : hand,
      targets[to] ?? { to: "set", key, at: at / 4, plain },
    );
    return "draft" in moved ? moved.draft : draft;
  });

const others = [undo, redo, reset, gatherSets, (draft: Draft) => sortRack(draft, byColour)];
const gestures = fc.array(fc.oneof({ arbitrary: drop, weight: 4 }, fc.constantFrom(...others)), {
  maxLength: 30,
  size: "max",
});
const played = fc.tuple(fc.constantFrom(...positions), gestures).map(([start, steps]) => {
  const drafts = [begin(start)];
  for (const step of steps) drafts.push(step(drafts.at(-1) as Draft));
  return drafts;
});

test("no sequence of gestures, undos and resets loses or doubles a tile", () => {
  fc.assert(
    fc.property(played, (drafts) => {
      for (const draft of drafts) {
        const { table, rack } = draft.position;
        expect(tilesOf(everything(draft)).sort()).toEqual([...table.flat(), ...rack].sort());
        expect(new Set(everything(draft)).size).toBe(everything(draft).length);
        expect(new Set(draft.blocks.map(({ key }) => key)).size).toBe(draft.blocks.length);
        expect(draft.blocks.every(({ pieces }) => pieces.length > 0)).toBe(true);
        expect(judge(draft.position, tableOf(draft.blocks))?.code ?? "").not.toMatch(
          /not_yours|missing|touches/,
        );
      }
    }),
    OPTIONS,
  );
});

test("undoing every step returns to the start of the turn", () => {
  fc.assert(
    fc.property(played, (drafts) => {
      const last = drafts.at(-1) as Draft;
      expect(isTouched(last.past.reduce(undo, last))).toBe(false);
    }),
    OPTIONS,
  );
});

test("a saved turn comes back as it was, with its undo and redo", () => {
  fc.assert(
    fc.property(played, (drafts) => {
      const draft = drafts.at(-1) as Draft;
      const back = restore(draft.position, save(draft));
      for (const step of [(same: Draft) => same, undo, redo, abandon])
        expect(seen(step(back))).toEqual(seen(step(draft)));
    }),
    OPTIONS,
  );
});

test("damaged text never changes which tiles there are", () => {
  fc.assert(
    fc.property(played, fc.nat(), fc.nat(6), fc.string({ maxLength: 3 }), (drafts, at, cut, noise) => {
      const draft = drafts.at(-1) as Draft;
      const text = save(draft);
      const back = restore(
        draft.position,
        text.slice(0, at % text.length) + noise + text.slice((at % text.length) + cut),
      );
      expect(tilesOf(everything(back)).sort()).toEqual(tilesOf(everything(draft)).sort());
    }),
    OPTIONS,
  );
});

test("a very long turn on the large set is saved in under 8 KB", () => {
  const run = (colour: string) => Array.from({ length: 13 }, (_, at) => `${colour}${at + 1}`).join(" ");
  let draft = begin(position([..."krbokrbo"].map(run).join(), `${[..."krbo"].map(run).join(" ")} j j j j`));
  for (const piece of everything(draft))
    draft = (move(draft, [piece], { to: "new" }) as { draft: Draft }).draft;
  expect(save(draft).length).toBeLessThan(8000);
  expect(seen(undo(restore(draft.position, save(draft))))).toEqual(seen(undo(draft)));
});

const VERSION_1 = '{"v":1,"rack":"k1 r7 j","start":"r4 r5 r6","steps":["000102","00010204"],"now":1}';

test("a turn saved in version 1 is still read", () => {
  expect(seen(restore(position("r4 r5 r6", "j r7 k1"), VERSION_1))).toEqual(["r4 r5 r6 r7", "k1 j"]);
});

test("in a game under way, a rack whose order was never saved comes sorted", () => {
  const later = position("r4 r5 r6", "j r7 k1");
  expect(seen(restore(later, null, true))[1]).toBe("k1 r7 j");
  expect(seen(restore(later, save(begin(later)), true))[1]).toBe("j r7 k1");
});

test("from an earlier turn only the rack's order is kept", () => {
  const later = position("r4 r5 r6, b1 b2 b3", "o9 j r7 k1");
  expect(seen(restore(later, VERSION_1))).toEqual(["r4 r5 r6, b1 b2 b3", "k1 r7 o9 j"]);
});

test.each(["", "null", "[]", "{", VERSION_1.replace('"v":1', '"v":2')])(
  "%j starts the turn afresh",
  (text) => {
    expect(seen(restore(position("r4 r5 r6", "j r7 k1"), text))).toEqual(["r4 r5 r6", "j r7 k1"]);
  },
);
