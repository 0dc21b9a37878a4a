import type { ShownSettings } from "../../connection/protocol";
import { describeDuration } from "../../game/durations";
import { ClockField } from "../../game/settings/ClockField";
import { RulesForm } from "../../game/settings/RulesForm";
import { words as gameWords } from "../../game/words";
import { Segments, Select, Switch } from "../../ui/fields";
import { words } from "./words";

const MOST_ROUNDS = 20;
const MOST_GAMES = 12;
const LONGEST_TITLE = 100;
const MINUTES = [10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 75, 90, 120, 180];

const upTo = (most: number) => Array.from({ length: most }, (_, at) => [at + 1, String(at + 1)] as const);

interface Props {
  settings: ShownSettings;
  onChange: (settings: ShownSettings) => void;
}

export function TitleField({ settings, onChange }: Props) {
  return (
    <label class="stack title-field">
      {words().eventName}
      <input
        dir="auto"
        maxLength={LONGEST_TITLE}
        placeholder={words().usualName}
        value={settings.name}
        onInput={({ currentTarget: { value } }) => onChange({ ...settings, name: value })}
      />
    </label>
  );
}

export const withTitle = (settings: ShownSettings): ShownSettings => ({
  ...settings,
  name: settings.name.trim() || words().usualName,
});

export function SettingsFields({ settings, onChange }: Props) {
  const say = words();
  const field = <Key extends keyof ShownSettings>(key: Key) => ({
    value: settings[key],
    onChange: (value: ShownSettings[Key]) => onChange({ ...settings, [key]: value }),
  });
  const { value: rules, onChange: setRules } = field("rules");
  const minutes = [...new Set([...MINUTES, settings.round_minutes ?? 60])].sort((a, b) => a - b);
  return (
    <div class="stack event-settings">
      <Select label={say.rounds} options={upTo(MOST_ROUNDS)} {...field("rounds")} />
      <Select label={say.gamesInRound} options={upTo(MOST_GAMES)} {...field("games")} />
      <Switch label={say.withFinal} {...field("final")} />
      <Segments<ShownSettings["seating"]>
        label={say.seating}
        options={[
          ["mix", say.seatings.mix],
          ["standing", say.seatings.standing],
        ]}
        {...field("seating")}
      />
      <p class="soft">{say.seatingLines[settings.seating]}</p>
      <Segments<boolean>
        label={say.playWith}
        options={[
          [false, say.realTiles],
          [true, say.screens],
        ]}
        {...field("on_screens")}
      />
      <p class="soft">{say.eachTableSwitches}</p>
      <Select<number | null>
        label={say.roundTime}
        options={[
          [null, gameWords().noClock],
          ...minutes.map((each) => [each, describeDuration(60 * each)] as const),
        ]}
        {...field("round_minutes")}
      />
      <ClockField
        seconds={rules.clock_seconds}
        onChange={(to) => setRules({ ...rules, clock_seconds: to })}
      />
      <RulesForm rules={rules} onChange={setRules} without={["clock_seconds", "large_set"]} />
    </div>
  );
}
