import { CAST, type Level, type RoomView, type TableRules } from "../connection/protocol";
import { STANDARD } from "../rules/position";
import { isJoker, type Tile } from "../rules/tiles";
import { stored } from "../storage";

export const LEVELS: readonly Level[] = CAST.map(({ name }) => name);
export const DEFAULT_LEVEL: Level = "casual";

const standard: Required<TableRules> = {
  name: "standard",
  ...STANDARD,
  joker_cost: 30,
  clock_seconds: null,
  bulb: true,
  large_set: false,
};

export const RULE_SETS: Record<TableRules["name"], Required<TableRules>> = {
  standard,
  classic: { ...standard, name: "classic", joker_rule: "exact" },
  tournament: { ...standard, name: "tournament", clock_seconds: 120, bulb: false },
};

export type HouseRule = Exclude<keyof TableRules, "name">;

export const HOUSE_RULES = Object.keys(standard).filter((rule) => rule !== "name") as HouseRule[];
export const JOKER_RULES = ["free", "exact"] as const;

/** The least and the most of each rule that is a number. */
export const RANGES = {
  opening_points: [0, 50],
  joker_cost: [0, 100],
  clock_seconds: [10, 14 * 86_400],
} as const;

export function isAllowed(rule: HouseRule, value: unknown): boolean {
  if (rule === "joker_rule") return JOKER_RULES.some((each) => each === value);
  if (!(rule in RANGES)) return typeof value === "boolean";
  if (value === null) return rule === "clock_seconds";
  const [least, most] = RANGES[rule as keyof typeof RANGES];
  return Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
}

/** Rules that were stored before the bulb was one lack it. */
export const inFull = (rules: TableRules): Required<TableRules> => ({ ...RULE_SETS[rules.name], ...rules });

export const mostSeats = (rules: TableRules): number => (rules.large_set ? 6 : 4);

export const copiesOf = (tile: Tile, { large_set }: TableRules): number =>
  large_set ? (isJoker(tile) ? 4 : 3) : 2;

/** The rules that differ from their rule set. */
export function houseRulesOf(rules: TableRules): HouseRule[] {
  return HOUSE_RULES.filter((rule) => inFull(rules)[rule] !== RULE_SETS[rules.name][rule]);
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
  /** Whether the server seats as many computers of the player's strength instead, once it knows that. */
  match_me: boolean;
}

export type Opponents = Level | "match";

/** A guest that the server no longer offers gives way to its stand-in. */
export function setupOf({ players, rules, match_me, guests = [] }: RoomView): Setup {
  const offered = (level: Level) => ([...LEVELS, ...guests].includes(level) ? level : DEFAULT_LEVEL);
  return {
    computers: players.flatMap(({ human, level }) => (!human && level ? [offered(level)] : [])),
    rules,
    match_me,
  };
}

/** Null for a mixed table. */
export function opponentsOf({ computers, match_me }: Setup): Opponents | null {
  if (match_me) return "match";
  return new Set(computers).size === 1 ? (computers[0] ?? null) : null;
}

export function withOpponents(setup: Setup, opponents: Opponents): Setup {
  const level = opponents === "match" ? DEFAULT_LEVEL : opponents;
  return { ...setup, computers: setup.computers.map(() => level), match_me: opponents === "match" };
}

export const computerCounts = ({ rules }: Setup): number[] =>
  Array.from({ length: mostSeats(rules) - 1 }, (_, at) => at + 1);

/** New computers play at the level of the last one. */
export function withComputers(setup: Setup, wanted: number): Setup {
  const { computers, rules } = setup;
  const length = Math.min(wanted, mostSeats(rules) - 1);
  return {
    ...setup,
    computers: Array.from({ length }, (_, at) => computers[at] ?? computers.at(-1) ?? DEFAULT_LEVEL),
  };
}

export function isSetup(value: unknown): boolean {
  const { computers, rules, match_me = false } = (value ?? {}) as Partial<Setup>;
  if (!Array.isArray(computers) || !rules || !Object.hasOwn(RULE_SETS, rules.name)) return false;
  return (
    HOUSE_RULES.every((rule) => isAllowed(rule, inFull(rules)[rule])) &&
    computers.every((level) => LEVELS.includes(level)) &&
    typeof match_me === "boolean" &&
    computers.length >= 1 &&
    computers.length < mostSeats(rules)
  );
}

const DEFAULT_COMPUTERS = [DEFAULT_LEVEL, DEFAULT_LEVEL];

/** A set-up from before Match me does not say whether it is wanted. */
type StoredSetup = Omit<Setup, "match_me"> & Partial<Setup>;

export const lastSetup = stored<StoredSetup>(
  "setup",
  1,
  { computers: DEFAULT_COMPUTERS, rules: standard },
  isSetup,
);

/** What the next solo game starts with: the last choice, and Match me for those who never chose opponents. */
export function savedSetup(): Setup {
  const setup = lastSetup.peek();
  return {
    ...setup,
    rules: inFull(setup.rules),
    match_me: setup.match_me ?? setup.computers.join() === DEFAULT_COMPUTERS.join(),
  };
}
