import type { TableRules } from "../../connection/protocol";
import { Segments, Select, Switch } from "../../ui/fields";
import { describeDuration } from "../durations";
import {
  HOUSE_RULES,
  type HouseRule,
  houseRulesOf,
  inFull,
  JOKER_RULES,
  RANGES,
  RULE_SETS,
  underRuleSet,
} from "../setup";
import { words } from "../words";
import { ClockField } from "./ClockField";

type RuleValue = Required<TableRules>[HouseRule];

function describeValue(rule: HouseRule, value: RuleValue): string {
  const say = words();
  if (value === null) return say.noClock;
  if (typeof value === "boolean") return value ? say.yes : say.no;
  if (typeof value === "string") return say.jokerRules[value];
  return rule === "clock_seconds" ? describeDuration(value) : String(value);
}

function choicesOf(rule: HouseRule): readonly RuleValue[] {
  if (rule !== "opening_points" && rule !== "joker_cost") return JOKER_RULES;
  return Array.from({ length: RANGES[rule][1] + 1 }, (_, points) => points);
}

export function ruleSetOptions() {
  return Object.values(RULE_SETS).map(({ name }) => [name, words().ruleSets[name]] as const);
}

/** "Classic", or "Classic +2" with two house rules. */
export function RulesLabel({ rules }: { rules: TableRules }) {
  const changes = houseRulesOf(rules).length;
  return (
    <span class="rules-label">
      <span>{words().ruleSets[rules.name]}</span>
      {changes > 0 && <bdi dir="ltr">{` +${changes}`}</bdi>}
    </span>
  );
}

interface FormProps {
  rules: TableRules;
  /** The house rules that have no bearing here. */
  without?: readonly HouseRule[];
  onChange: (rules: TableRules) => void;
}

export function RulesForm({ rules, without = [], onChange }: FormProps) {
  const say = words();
  const changes = houseRulesOf(rules).filter((rule) => !without.includes(rule)).length;
  return (
    <>
      <Segments
        bare
        label={say.ruleSet}
        value={rules.name}
        options={ruleSetOptions()}
        onChange={(name) => onChange(underRuleSet(rules, name))}
      />
      <p class="soft">{say.ruleSetLines[rules.name]}</p>
      <details class="house-rules">
        <summary>{changes ? `${say.houseRules} (${changes})` : say.houseRules}</summary>
        {HOUSE_RULES.filter((rule) => !without.includes(rule)).map((rule) => {
          const value = inFull(rules)[rule];
          const field = {
            label: say.rules[rule],
            onChange: (to: RuleValue) => onChange({ ...rules, [rule]: to }),
          };
          if (rule === "clock_seconds")
            return <ClockField key={rule} seconds={rules[rule]} onChange={field.onChange} />;
          if (typeof value === "boolean") return <Switch key={rule} value={value} {...field} />;
          const options = choicesOf(rule).map((choice) => [choice, describeValue(rule, choice)] as const);
          return <Select<RuleValue> key={rule} value={value} options={options} {...field} />;
        })}
      </details>
    </>
  );
}

export function RulesInForce({ rules, without = [] }: Omit<FormProps, "onChange">) {
  const say = words();
  const changed = houseRulesOf(rules);
  return (
    <>
      <p>
        <strong>{say.ruleSets[rules.name]}.</strong> {say.ruleSetLines[rules.name]}
      </p>
      <dl class="facts">
        {HOUSE_RULES.filter((rule) => !without.includes(rule)).map((rule) => (
          <div key={rule}>
            <dt>
              {say.rules[rule]} {changed.includes(rule) && <span class="tag">{say.houseRule}</span>}
            </dt>
            <dd>{describeValue(rule, inFull(rules)[rule])}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
