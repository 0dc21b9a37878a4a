/** Who plays, and by which rules: for a new evening, or to change the open one. */
import { useState } from "preact/hooks";
import type { TableRules } from "../../connection/protocol";
import { LONGEST_NAME } from "../../game/people/nickname";
import { RulesForm } from "../../game/settings/RulesForm";
import { RULE_SETS } from "../../game/setup";
import { isolated } from "../../language";
import { Switch } from "../../ui/fields";
import { atTable, type Evening, MOST_PLAYERS, type Player, playersWith } from "./evening";
import { NameFields, withFreeField } from "./NameFields";
import { faultIn, playersIn } from "./names";
import { words } from "./words";

interface Props {
  /** The evening whose names and rules are filled in. */
  from?: Evening;
  /** Whether it changes that evening, and does not begin a new one. */
  isChange?: boolean;
  onSubmit: (players: Player[], rules: TableRules, isForAllGames: boolean) => void;
}

export function TableForm({ from, isChange, onSubmit }: Props) {
  const [fields, setFields] = useState(() => withFreeField(from ? atTable(from) : []));
  const [rules, setRules] = useState<TableRules>(from?.rules ?? RULE_SETS.standard);
  const [isForAllGames, setForAllGames] = useState(true);
  const [refused, setRefused] = useState<typeof fields | null>(null);

  const say = words();
  const changed = isChange ? from : undefined;
  const fault = faultIn(fields);
  const isCrowded = !!changed && playersWith(changed, playersIn(fields)).length > MOST_PLAYERS;
  const problem = fault
    ? say.faults[fault.kind](isolated(fault.name), LONGEST_NAME)
    : isCrowded && say.crowded;
  const scoresChange =
    !!changed?.games.length &&
    (rules.name !== changed.rules.name || rules.joker_cost !== changed.rules.joker_cost);
  const submit = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    if (!problem) return onSubmit(playersIn(fields), rules, scoresChange && isForAllGames);
    setRefused(fields);
    (event.currentTarget.elements.namedItem(fault?.id ?? "") as HTMLElement | null)?.focus();
  };
  return (
    <form class="stack" onSubmit={submit}>
      <p class="soft">{say.namesLine}</p>
      <NameFields fields={fields} wrong={refused === fields ? fault?.id : undefined} onChange={setFields} />
      {refused === fields && (
        <p class="error name-problem" role="alert">
          {problem}
        </p>
      )}
      <RulesForm rules={rules} without={["bulb", "clock_seconds"]} onChange={setRules} />
      {scoresChange && <Switch label={say.forAllGames} value={isForAllGames} onChange={setForAllGames} />}
      <button type="submit" class="button primary single-tap">
        {isChange ? say.saveChanges : say.keepScore}
      </button>
    </form>
  );
}
