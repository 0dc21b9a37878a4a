import { Select } from "../../ui/fields";
import { levelOptions } from "../cast/cast";
import {
  computerCounts,
  type Opponents,
  opponentsOf,
  setupOf,
  underRuleSet,
  withComputers,
  withOpponents,
} from "../setup";
import { words } from "../words";
import { dealAnew, type Present } from "./dealAnew";
import { ruleSetOptions } from "./RulesForm";

/** The top bar's drop-downs. Each change deals a new game. */
export function QuickSetup({ present }: { present: Present }) {
  const say = words();
  const setup = setupOf(present.view);
  const opponents = opponentsOf(setup);
  const choices = [["match", say.matchMe] as const, ...levelOptions(present.view.guests)];
  return (
    <div class="quick-setup">
      <Select
        bare
        label={say.computers}
        value={setup.computers.length}
        options={computerCounts(setup).map((count) => [count, say.computerCount(count)] as const)}
        onChange={(count) => dealAnew(withComputers(setup, count), present)}
      />
      <Select<Opponents | null>
        bare
        label={say.level}
        value={opponents}
        options={opponents ? choices : [[null, say.mixed], ...choices]}
        onChange={(to) => to && dealAnew(withOpponents(setup, to), present)}
      />
      <Select
        bare
        label={say.ruleSet}
        value={setup.rules.name}
        options={ruleSetOptions()}
        onChange={(name) => dealAnew({ ...setup, rules: underRuleSet(setup.rules, name) }, present)}
      />
    </div>
  );
}
