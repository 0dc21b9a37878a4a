/** A puzzle's address names a day, a level and a seed, or a whole position. Each must work for good. */
import type { PuzzleView, TableRules } from "../connection/protocol";
import { setsIn, tableText, tilesIn } from "../rules/notation";
import type { Position } from "../rules/position";

const USUAL = { opening_points: 30, play_on: false, joker_rule: "free", large_set: false };
const SWITCHES = Object.keys(USUAL) as (keyof typeof USUAL)[];

export function positionLink({ table, rack, opened, rules }: Position): string {
  const query = new URLSearchParams({ table: tableText(table), rack: rack.join(" ") });
  const inForce = { ...USUAL, ...rules };
  if (!opened) query.set("opened", "false");
  for (const name of SWITCHES) if (inForce[name] !== USUAL[name]) query.set(name, String(inForce[name]));
  return `/puzzle?${query}`.replaceAll("%2C", ",");
}

export function linkTo({ day, level, seed, position }: PuzzleView): string {
  if (day) return `/puzzle?day=${day}`;
  return level ? `/puzzle?level=${level}&seed=${seed}` : positionLink(position);
}

/** The position in a link, for the server to check. */
export function positionIn(query: URLSearchParams): Position {
  const rules = {
    name: "standard",
    joker_cost: 30,
    clock_seconds: null,
    opening_points: Number(query.get("opening_points") ?? USUAL.opening_points),
    play_on: query.get("play_on") === "true",
    joker_rule: query.get("joker_rule") ?? USUAL.joker_rule,
    large_set: query.get("large_set") === "true",
  } as TableRules;
  const [table = "", rack = ""] = ["table", "rack"].map((name) => query.get(name)?.toLowerCase());
  return { table: setsIn(table), rack: tilesIn(rack), opened: query.get("opened") !== "false", rules };
}
