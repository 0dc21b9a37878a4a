/** A question for the solver lives in the page's address, so that a reload or a link brings it back. */
import type { TableRules } from "../connection/protocol";
import { HOUSE_RULES, houseRulesOf, isAllowed, RULE_SETS } from "../game/setup";
import { isTile, type Table, type Tile } from "../rules/tiles";

/** The table and the rack, in typed notation. */
export interface Typed {
  readonly table: string;
  readonly rack: string;
}

export interface Tiles {
  readonly table: Table;
  readonly rack: readonly Tile[];
}

export interface Settings {
  readonly opened: boolean;
  readonly rules: TableRules;
  readonly objective: "tiles" | "points";
}

export type Question = Typed & Settings;

export function questionFrom(query: URLSearchParams): Question {
  const choice = (name: string) => query.get(name)?.trim().toLowerCase();
  const base = Object.values(RULE_SETS).find(({ name }) => name === choice("rules")) ?? RULE_SETS.standard;
  const houseRules = HOUSE_RULES.flatMap((rule) => {
    const text = choice(rule) ?? "";
    const value = /^(true|false|null|0|[1-9]\d*)$/.test(text) ? JSON.parse(text) : text;
    return isAllowed(rule, value) ? [[rule, value]] : [];
  });
  return {
    table: query.get("table") ?? "",
    rack: query.get("rack") ?? "",
    opened: !["false", "0", "no"].includes(choice("opened") ?? "true"),
    rules: { ...base, ...Object.fromEntries(houseRules) },
    objective: choice("objective") === "points" ? "points" : "tiles",
  };
}

/** With a `step`, the address shows the answer; without one, the tiles being entered. */
export function addressOf({ table, rack, opened, rules, objective }: Question, step?: number): string {
  const pairs = [
    table && ["table", table],
    rack && ["rack", rack],
    !opened && ["opened", "false"],
    rules.name !== "standard" && ["rules", rules.name],
    ...houseRulesOf(rules).map((rule) => [rule, String(rules[rule])]),
    objective !== "tiles" && ["objective", objective],
    step !== undefined && ["step", String(step)],
  ].filter((pair) => Array.isArray(pair));
  const query = String(new URLSearchParams(pairs)).replaceAll("%2C+", ",").replaceAll("%2C", ",");
  return query ? `/solver?${query}` : "/solver";
}

export function typedOf({ table, rack }: Tiles): Typed {
  return { table: table.map((set) => set.join(" ")).join(", "), rack: rack.join(" ") };
}

/** Reads the notation that this page writes. Only the server reads all that people type: null asks it. */
export function plainTiles({ table, rack }: Typed): Tiles | null {
  const wordsOf = (text: string) => text.split(" ").filter(Boolean);
  const sets = table.split(",").map(wordsOf);
  const tiles = { table: sets.filter((set) => set.length > 0), rack: wordsOf(rack) };
  // A comma between single tiles does not end a set, and a wide space may.
  const hasOtherBreaks =
    tiles.table.some((set, at) => set.length === 1 && tiles.table[at + 1]?.length === 1) ||
    table.includes("  ");
  return !hasOtherBreaks && [...tiles.table.flat(), ...tiles.rack].every(isTile) ? tiles : null;
}
