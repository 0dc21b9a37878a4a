/** The client's referee against turns that Python's referee has just made and judged. */
import { execFileSync } from "node:child_process";
import { expect, test, vi } from "vitest";
import { faultOf } from "./faults";
import { judge } from "./judge";
import { bestOpening } from "./opening";
import { arrange, readSet, worthOf } from "./sets";
import { type TileSet, without } from "./tiles";

vi.setConfig({ testTimeout: 120_000 });

const turns = execFileSync(".venv/bin/python", ["-m", "tests.rules.generated_turns"], {
  cwd: "..",
  encoding: "utf8",
  maxBuffer: 2 ** 26,
})
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

type Turn = (typeof turns)[number];

function expectAgreement(ours: (turn: Turn) => unknown, theirs: (turn: Turn) => unknown) {
  for (const turn of turns) expect(ours(turn), JSON.stringify(turn)).toEqual(theirs(turn));
}

test("the turns meet every verdict and every fault", () => {
  const verdicts = turns.map(({ refusal }) => refusal?.code ?? "legal");
  const faults = turns.flatMap(({ sets }) => sets.flatMap(({ fault }: Turn) => fault?.reason ?? []));
  const often = (all: string[]) =>
    [...new Set(all)].filter((one) => all.filter((each) => each === one).length >= 5);
  expect([turns.length, often(verdicts).length, often(faults).length]).toEqual([6000, 8, 11]);
});

test("each turn gets the same verdict, with the same tile, set or worth", () => {
  expectAgreement(
    (turn) => {
      const refusal = judge(turn, turn.after);
      if (refusal?.code !== "invalid_set") return refusal;
      return { code: refusal.code, set: refusal.index, fault: faultOf(refusal.set)?.reason };
    },
    ({ refusal }) => refusal,
  );
});

test("each set has the same kind and worth, or the same fault and mending", () => {
  const describe = (tiles: TileSet) => {
    const read = readSet(tiles);
    return read ? { kind: read.kind, worth: read.worth } : { fault: faultOf(tiles), mended: arrange(tiles) };
  };
  expectAgreement(
    ({ after }) => after.map(describe),
    ({ sets }) => sets,
  );
});

test("each rack is worth the same as an opening, in sets that it really holds", () => {
  expectAgreement(
    ({ rack, rules }) => {
      const { sets } = bestOpening(rack, rules.opening_points);
      const worth = sets.reduce((sum, set) => sum + (worthOf(set) || Number.NaN), 0);
      return [Math.min(worth, rules.opening_points), without(sets.flat(), rack)];
    },
    ({ rack_worth }) => [rack_worth, []],
  );
});
