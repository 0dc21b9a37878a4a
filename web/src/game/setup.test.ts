import { expect, test } from "vitest";
import { isSetup, lastSetup, RULE_SETS, savedSetup, underRuleSet, withComputers } from "./setup";

const FORMAT_1 = `{"computers":["casual","master"],"rules":{"name":"classic","opening_points":25,"play_on":true,
  "joker_rule":"exact","joker_cost":50,"clock_seconds":null,"large_set":false}}`;

test("a stored setup is read, and a damaged one is not", () => {
  expect(isSetup(JSON.parse(FORMAT_1))).toBe(true);
  for (const [good, bad] of [
    ["master", "wizard"],
    ["25", "51"],
    ['"joker_cost":50', '"joker_cost":101'],
    ["null", "9"],
    ['"classic"', '"constructor"'],
    ['"casual","master"', ""],
    ['"casual"', '"casual","casual","casual"'],
  ] as const) {
    expect(isSetup(JSON.parse(FORMAT_1.replace(good, bad)))).toBe(false);
  }
});

test.each([
  [{ computers: ["casual", "casual"] }, true],
  [{ computers: ["casual", "master"] }, false],
  [{ computers: ["casual", "casual"], match_me: false }, false],
  [{ computers: ["strong"], match_me: true }, true],
])("Match me is the default, but a choice of opponents is kept: %j", (choice, matches) => {
  lastSetup.value = { ...JSON.parse(FORMAT_1), ...choice };
  expect([isSetup(lastSetup.value), savedSetup().match_me]).toEqual([true, matches]);
});

test.each([
  ["classic", true],
  ["tournament", false],
])("a set-up under %s that was stored without the bulb has it %s", (name, bulb) => {
  lastSetup.value = JSON.parse(FORMAT_1.replace("classic", name).replace("null", "45"));
  expect([isSetup(lastSetup.value), savedSetup().rules.bulb]).toEqual([true, bulb]);
});

test("another rule set keeps the house rules, and only those", () => {
  const rules = underRuleSet({ ...RULE_SETS.classic, opening_points: 25 }, "tournament");
  expect(rules).toEqual({ ...RULE_SETS.tournament, opening_points: 25 });
});

test("there are never more computers than the box has tiles for", () => {
  const large = { ...RULE_SETS.standard, large_set: true };
  expect(withComputers({ computers: ["strong"], rules: large, match_me: false }, 5).computers).toEqual(
    Array(5).fill("strong"),
  );
  expect(
    withComputers({ computers: ["strong"], rules: RULE_SETS.standard, match_me: false }, 5).computers,
  ).toHaveLength(3);
});
