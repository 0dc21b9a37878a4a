import { expect, test } from "vitest";
import { drew, gameView, laid } from "../../connection/samples";
import { snapshotAfter, tableLeftBy } from "./snapshot";

const tens = ["k10", "r10", "b10"];
const game = gameView({
  turns: [drew(0), laid(1, tens), drew(2, 3)],
  table: [tens],
  pool: 60,
  tile_counts: [2, 11, 17],
  opened: [false, true, false],
  hand: { seat: 0, rack: ["r1", "j"], drawn: ["j"], draft: null },
});

test("turns that are not shown yet are taken back", () => {
  expect(snapshotAfter(game, 0)).toMatchObject({
    ...{ table: [], pool: 64, tileCounts: [1, 14, 14], opened: [false, false, false] },
    ...{ toMove: 0, rack: ["r1"], drawn: [] },
  });
  expect(snapshotAfter(game, 2)).toMatchObject({
    ...{ table: [tens], pool: 63, tileCounts: [2, 11, 14], opened: [false, true, false] },
    ...{ toMove: 2, rack: ["r1", "j"], drawn: ["j"] },
  });
});

test("changes are marked from the player's own last turn, or for a spectator from the last but one", () => {
  expect(tableLeftBy(game, 3, 0)).toEqual([]);
  expect(tableLeftBy(game, 3, 1)).toEqual([tens]);
  expect(tableLeftBy(game, 2, null)).toEqual([]);
  expect(tableLeftBy(game, 3, null)).toEqual([tens]);
});
