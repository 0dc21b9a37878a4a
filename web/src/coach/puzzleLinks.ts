/** A puzzle's address names a day, a level and a seed, or a whole position. Each must work for good. */
import type { PuzzleView, TableRules } from "../connection/protocol";
import { RULE_SETS } from "../game/setup";
import { setsIn, tableText, tilesIn } from "../rules/notation";
import { type Position, STANDARD, type TurnRules } from "../rules/position";

const USUAL = RULE_SETS.standard;
/** The house rules that bear on a puzzle. */
const SWITCHES = [...(Object.keys(STANDARD) as (keyof TurnRules)[]), "large_set" as const];

export function positionLink({ table, rack, opened, rules }: Position): string {
  const query = new URLSearchParams({ table: tableText(table), rack: rack.join(" ") });
  const inForce = { ...USUAL, ...rules };
  if (!opened) query.set("opened", "false");
  for (const name of SWITCHES) if (inForce[name] !== USUAL[name]) query.set(name, String(inForce[name]));
  return `/puzzle?${query}`.replaceAll("%2C", ",");
}

export const dayLink = (day: string): string => `/puzzle?day=${day}`;

/** The next puzzle at the visitor's rating, of one pattern or of any. */
export const streamLink = (pattern = "all"): string => `/puzzle?stream=${pattern}`;

export function linkTo({ day, level, seed, position }: PuzzleView): string {
  if (day) return dayLink(day);
  return level ? `/puzzle?level=${level}&seed=${seed}` : positionLink(position);
}

/** The position in a link, for the server to check. */
export function positionIn(query: URLSearchParams): Position {
  const rules = {
    ...USUAL,
    opening_points: Number(query.get("opening_points") ?? USUAL.opening_points),
    play_on: query.get("play_on") === "true",
    joker_rule: query.get("joker_rule") ?? USUAL.joker_rule,
    large_set: query.get("large_set") === "true",
  } as TableRules;
  const [table = "", rack = ""] = ["table", "rack"].map((name) => query.get(name)?.toLowerCase());
  return { table: setsIn(table), rack: tilesIn(rack), opened: query.get("opened") !== "false", rules };
}
