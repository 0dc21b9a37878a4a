import { afterEach, expect, test, vi } from "vitest";
import { RULE_SETS } from "../../game/setup";
import { type RackDraft, withRack } from "../../sheet/draft";
import {
  atTable,
  correctionOf,
  type Evening,
  type Game,
  namesOf,
  newEvening,
  scoredGames,
  withCorrection,
  withDraftScored,
  withoutGame,
  withRules,
  withTable,
} from "./evening";
import { faultIn, playersIn } from "./names";

const people = (names: string) => names.split(" ").map((name) => ({ id: name, name }));
const scores = (evening: Evening) => scoredGames(evening).map(({ scores }) => scores);
const three = newEvening("e", 0, people("Ann Ben Cleo"), RULE_SETS.standard);

function after(evening: Evening, winner: number | "blocked", racks: Partial<RackDraft>[], leader?: number) {
  const draft = racks.reduce((now, rack, seat) => withRack(now, seat, rack), evening.draft);
  const entered = { ...evening, draft: { ...draft, winner, leader: leader ?? null } };
  return withDraftScored(entered, `game ${evening.games.length}`);
}

test("a game is scored once, however often it is saved", () => {
  const once = after(three, 0, [{}, { typed: "12+7" }, { typed: "4", tiles: ["j"] }]);
  expect(scores(withDraftScored(once, "again"))).toEqual([[53, -19, -34]]);
});

test("a tie stays with its winner when people change seats", () => {
  const tied = after(three, "blocked", [{ tiles: ["r5"] }, { tiles: ["b5"] }, { typed: "9" }], 0);
  expect(scores(tied)).toEqual([[0, 4, -4]]);
  const moved = withTable(tied, people("Cleo Ben Ann"));
  expect(scores(moved)).toEqual([[-4, 4, 0]]);
  expect(scores(withCorrection(moved, correctionOf(moved, moved.games[0] as Game)))).toEqual([[-4, 4, 0]]);
});

test("people come, go and come back without a score or a half-entered rack being lost", () => {
  const first = after(three, 1, [{ typed: "3" }, {}, { typed: "5" }]);
  const typing = { ...first, draft: withRack(first.draft, 2, { typed: "8" }) };
  const second = after(withTable(typing, people("Dan Ann Cleo")), 0, [{}, { typed: "1" }]);
  expect(namesOf(second.players)).toEqual(["Dan", "Ann", "Cleo", "Ben"]);
  expect(scores(second)).toEqual([
    [null, -3, -5, 8],
    [9, -1, -8, null],
  ]);
  const back = withTable(second, [...atTable(second), { id: "new", name: "ben" }]);
  expect([atTable(back).length, scores(back)]).toEqual([4, scores(second)]);
  expect(withTable(second, people("E F G"))).toBe(second);
});

test("new rules score a game anew only if asked to, and only if its racks are known", () => {
  const tournament = { ...three, rules: RULE_SETS.tournament };
  const first = after(tournament, 0, [{}, { opening: "held_back" }, { tiles: ["j"] }]);
  const both = after(first, 0, [{}, { typed: "1" }, { tiles: ["j"] }]);
  const rules = { ...RULE_SETS.standard, joker_cost: 100 };
  expect(scores(withRules(both, rules, false))).toEqual(scores(both));
  expect(scores(withRules(both, rules, true))).toEqual([
    [230, -200, -30],
    [101, -1, -100],
  ]);
});

test("a correction does not bring back a game that was removed", () => {
  const first = after(three, 1, [{ typed: "3" }, {}, { typed: "5" }]);
  const removed = withoutGame(first, "game 0");
  expect(withCorrection(removed, correctionOf(first, first.games[0] as Game))).toBe(removed);
});

test.each([
  [["  Ann\tLee ", "", "\u202eBen"], "Ann Lee,Ben"],
  [["Ann", " "], "tooFew"],
  [["Zoë", "ZOE\u0308"], "twice"],
  [["Ann", "\u200b"], "unseen"],
  [["Ann", "x".repeat(25)], "tooLong"],
  [["Ann", "🙂".repeat(24)], `Ann,${"🙂".repeat(24)}`],
])("the names %j give %s", (typed, expected) => {
  const fields = typed.map((name, at) => ({ id: String(at), name }));
  expect(faultIn(fields)?.kind ?? namesOf(playersIn(fields)).join()).toBe(expected);
});

const SAMPLE = `{"id":"e1","begunAt":1798230000000,"revision":3,
  "players":[{"id":"a","name":"Ann"},{"id":"b","name":"שרה"},{"id":"c","name":"Cleo","hasLeft":true}],
  "rules":{"name":"tournament","opening_points":30,"play_on":false,"joker_rule":"free","joker_cost":100,
    "clock_seconds":120,"bulb":false,"large_set":false},"seconds":40,
  "games":[{"id":"g","seats":["c","a","b"],"rules":{"name":"tournament","joker_cost":100},
    "entry":{"went_out":0,"racks":[{},{"sum":7,"tiles":["j"],"size":null,"opening":"opened","resigned":false},
      {"sum":0,"tiles":[],"size":null,"opening":"held_back","resigned":false}],"leader":null}}],
  "draft":{"winner":0,"racks":[{"typed":"","tiles":[],"size":null,"opening":"opened","part":"played"},
    {"typed":"12+","tiles":["j"],"size":null,"opening":"opened","part":"played"}],"leader":null},
  "share":{"code":"BCDFGHJKMNPQ","link":"https://example.org/score/BCDFGHJKMNPQ"}}`;

async function storageHolding(text: string, isFull = false) {
  const items = new Map([["rummikub.evenings", text]]);
  const setItem = (key: string, value: string) => {
    if (isFull) throw new Error("full");
    items.set(key, value);
  };
  vi.stubGlobal("localStorage", { getItem: items.get.bind(items), setItem });
  vi.resetModules();
  return { items, ...(await import("./evenings")) };
}

afterEach(() => vi.unstubAllGlobals());

test("evenings in format 1 open whole, and a damaged one costs no other", async () => {
  const damaged = SAMPLE.replace('"e1"', '"e0"').replace('["c","a","b"]', "7");
  const { items, evenings, openEvening, isUnsaved } = await storageHolding(
    `{"version":1,"value":[null,${damaged},${SAMPLE}]}`,
  );
  expect(evenings.value).toEqual([JSON.parse(SAMPLE)]);
  expect(evenings.value.map(scores)).toEqual([[[-107, -200, 307]]]);
  openEvening(three);
  expect([evenings.value.map(({ id }) => id), isUnsaved.value]).toEqual([["e", "e1"], false]);
  expect(items.get("rummikub.evenings")).toContain('"e0"');
});

test("what is known of links in format 1 is read", async () => {
  const { items, evenings } = await storageHolding(`{"version":1,"value":[${SAMPLE}]}`);
  items.set("rummikub.evenings.sent", '{"version":1,"value":{"BCDFGHJKMNPQ":"ended","OTHER":2}}');
  const { linkOf } = await import("./sent");
  expect(evenings.value.map(linkOf)).toEqual([null]);
});

test("a full browser goes on scoring, and says that it cannot save", async () => {
  const { evenings, openEvening, isUnsaved } = await storageHolding("", true);
  openEvening(three);
  expect([evenings.value, isUnsaved.value]).toEqual([[three], true]);
});
