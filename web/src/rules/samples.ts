/** Positions for tests: written in the game's notation, or read from the cases that Python's tests use. */
import { type Position, STANDARD, type TurnRules } from "./position";
import type { Table, Tile } from "./tiles";

export const tiles = (text: string): Tile[] => text.split(" ").filter(Boolean);
export const sets = (text: string): Table =>
  text
    .split(",")
    .map(tiles)
    .filter((set) => set.length > 0);
export const spelled = (table: Table): string => table.map((set) => set.join(" ")).join(", ");

export function position(
  table: string,
  rack: string,
  opened = true,
  rules: Partial<TurnRules> = {},
): Position {
  return { table: sets(table), rack: tiles(rack), opened, rules: { ...STANDARD, ...rules } };
}

export interface Case extends Position {
  readonly id: string;
  readonly after: Table;
  readonly expect: { readonly error?: string | null; readonly tiles?: number };
}

export function cases(jsonLines: string): Case[] {
  return jsonLines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map((each) => ({
      ...each,
      rules: { ...STANDARD, joker_rule: each.rules === "classic" ? "exact" : "free" },
    }));
}
