import { expect, test } from "vitest";
import { type Named, seatName } from "./names";

test("a computer is marked wherever it plays, and numbered only beside its like", () => {
  const players: Named[] = [
    { name: "", level: null, yours: true },
    { name: "", level: "casual", yours: false },
    { name: "Radio", level: "casual", yours: false },
    { name: "", level: "master", yours: false },
    { name: "", level: "casual", yours: false },
    { name: "Radio", level: null, yours: false },
  ];
  expect(players.map((_, seat) => seatName(players, seat))).toEqual([
    "You",
    "Radio 1 (computer)",
    "Radio (computer plays)",
    "Mainframe (computer)",
    "Radio 2 (computer)",
    "Radio",
  ]);
});
