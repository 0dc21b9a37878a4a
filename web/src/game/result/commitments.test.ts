import { expect, test, vi } from "vitest";
import { drew, gameView } from "../../connection/samples";

const VERSION_1 = '{"version":1,"value":[["OLD:1","first"]]}';
vi.stubGlobal("localStorage", { getItem: () => VERSION_1, setItem: () => {} });
const { firstCommitment, noteCommitment } = await import("./commitments");

const later = gameView({ commitment: "second", turns: [drew(0), drew(1), drew(2)] });

test("the server is held to the hash that it showed at the deal", () => {
  noteCommitment("NEW", gameView({ commitment: "first", turns: [drew(1), drew(2)] }));
  noteCommitment("NEW", later);
  for (const code of ["NEW", "OLD"])
    expect(firstCommitment(code, later)).toEqual({ commitment: "first", isLate: false });
});

test("a browser that first saw a game under way cannot vouch for its deal", () => {
  expect(firstCommitment("LATE", later).isLate).toBe(true);
  noteCommitment("LATE", later);
  expect(firstCommitment("LATE", later).isLate).toBe(true);
});
