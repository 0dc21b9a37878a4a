import type { Level, RoomView, TableRules } from "../connection/protocol";
import { STANDARD } from "../rules/position";
import { stored } from "../storage";

export const LEVELS: readonly Level[] = ["beginner", "casual", "strong", "expert", "master"];
export const DEFAULT_LEVEL: Level = "casual";

const standard: TableRules = {
  name: "standard",
  ...STANDARD,
  joker_cost: 30,
  clock_seconds: null,
  large_set: false,
};

export const RULE_SETS: Record<TableRules["name"], TableRules> = {
  standard,
  classic: { ...standard, name: "classic", joker_rule: "exact" },
  tournament: { ...standard, name: "tournament", clock_seconds: 120 },
};

export type HouseRule = Exclude<keyof TableRules, "name">;

export const CHOICES: { [Rule in HouseRule]: readonly TableRules[Rule][] } = {
  opening_points: Array.from({ length: 51 }, (_, points) => points),
  play_on: [false, true],
  joker_rule: ["free", "exact"],
  joker_cost: [25, 30, 50],
  clock_seconds: [null, 30, 60, 120],
  large_set: [false, true],
};

export const HOUSE_RULES = Object.keys(CHOICES) as HouseRule[];

export const mostSeats = (rules: TableRules): number => (rules.large_set ? 6 : 4);

/** The rules that differ from their rule set. */
export function houseRulesOf(rules: TableRules): HouseRule[] {
  return HOUSE_RULES.filter((rule) => rules[rule] !== RULE_SETS[rules.name][rule]);
}

/** Another rule set, with the same house rules on top. */
export function underRuleSet(rules: TableRules, name: TableRules["name"]): TableRules {
  const kept = houseRulesOf(rules).map((rule) => [rule, rules[rule]]);
  return { ...RULE_SETS[name], ...Object.fromEntries(kept) };
}

/** What a solo game is played with. */
export interface Setup {
  computers: Level[];
  rules: TableRules;
}

export function setupOf({ players, rules }: RoomView): Setup {
  return { computers: players.flatMap(({ human, level }) => (!human && level ? [level] : [])), rules };
}

/** New computers play at the level of the last one. */
export function withComputers({ computers, rules }: Setup, wanted: number): Setup {
  const length = Math.min(wanted, mostSeats(rules) - 1);
  return {
    computers: Array.from({ length }, (_, at) => computers[at] ?? computers.at(-1) ?? DEFAULT_LEVEL),
    rules,
  };
}

export function isSetup(value: unknown): boolean {
  const { computers, rules } = (value ?? {}) as Partial<Setup>;
  if (!Array.isArray(computers) || !rules || !Object.hasOwn(RULE_SETS, rules.name)) return false;
  return (
    HOUSE_RULES.every((rule) => (CHOICES[rule] as unknown[]).includes(rules[rule])) &&
    computers.every((level) => LEVELS.includes(level)) &&
    computers.length >= 1 &&
    computers.length < mostSeats(rules)
  );
}

/** The visitor's last choice, which their next solo game starts with. */
export const lastSetup = stored<Setup>(
  "setup",
  1,
  { computers: [DEFAULT_LEVEL, DEFAULT_LEVEL], rules: standard },
  isSetup,
);
