import { useState } from "preact/hooks";
import type { Level, RoomView } from "../../connection/protocol";
import { describeError } from "../../connection/refusals";
import { openRoom } from "../../connection/rooms";
import { confirm } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import { Segments, Select } from "../../ui/fields";
import { navigate } from "../../ui/navigation";
import { toast } from "../../ui/toast";
import { roomPolicy } from "../roomPolicy";
import { LEVELS, lastSetup, mostSeats, type Setup, setupOf, underRuleSet, withComputers } from "../setup";
import { words } from "../words";
import { RulesForm, ruleSetOptions } from "./RulesForm";

interface Props {
  view: RoomView;
  /** Whether the player has put any work into the present game. */
  underWay: boolean;
}

export const levelOptions = () => LEVELS.map((level) => [level, words().levels[level]] as const);

const counts = ({ rules }: Setup) => Array.from({ length: mostSeats(rules) - 1 }, (_, at) => at + 1);

export function sharedLevel({ computers }: Setup): Level | null {
  return new Set(computers).size === 1 ? (computers[0] ?? null) : null;
}

function mayReplace({ view, underWay }: Props): Promise<boolean> | boolean {
  const say = words();
  const hasTotals = view.games_played > 0 && !view.match_over;
  if (!roomPolicy(view).isReplaceable || !(underWay || hasTotals)) return true;
  return confirm({
    title: underWay ? say.abandonTitle : say.newMatchTitle,
    text: [underWay && say.abandonText, hasTotals && say.totalsRestart].filter(Boolean).join(" "),
    yes: say.newGame,
    no: say.keepPlaying,
  });
}

async function dealAnew(setup: Setup, props: Props): Promise<void> {
  if (!(await mayReplace(props))) return;
  const replaces = roomPolicy(props.view).isReplaceable ? props.view.code : null;
  try {
    const code = await openRoom({ kind: "solo", ...setup, replaces });
    lastSetup.value = setup;
    navigate("/", { replace: replaces !== null, state: { code } });
  } catch (error) {
    toast(describeError(error));
  }
}

/** The top bar's drop-downs. Each change deals a new game. */
export function QuickSetup(props: Props) {
  const say = words();
  const setup = setupOf(props.view);
  const level = sharedLevel(setup);
  return (
    <div class="quick-setup">
      <Select
        bare
        label={say.computers}
        value={setup.computers.length}
        options={counts(setup).map((count) => [count, say.computerCount(count)] as const)}
        onChange={(count) => dealAnew(withComputers(setup, count), props)}
      />
      <Select<Level | null>
        bare
        label={say.level}
        value={level}
        options={level ? levelOptions() : [[null, say.mixed], ...levelOptions()]}
        onChange={(to) => to && dealAnew({ ...setup, computers: setup.computers.map(() => to) }, props)}
      />
      <Select
        bare
        label={say.ruleSet}
        value={setup.rules.name}
        options={ruleSetOptions()}
        onChange={(name) => dealAnew({ ...setup, rules: underRuleSet(setup.rules, name) }, props)}
      />
    </div>
  );
}

export function LevelLines({ chosen }: { chosen: readonly (Level | null)[] }) {
  const say = words();
  return (
    <dl class="level-lines">
      {LEVELS.map((level) => (
        <div key={level} class={chosen.includes(level) ? "chosen" : undefined}>
          <dt>{say.levels[level]}</dt>
          <dd>{say.levelLines[level]}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Every choice for a solo game: a level for each computer, and the house rules. */
export function SetupDialog({ onClose, ...props }: Props & { onClose: () => void }) {
  const say = words();
  const [setup, setSetup] = useState(
    roomPolicy(props.view).isReplaceable ? setupOf(props.view) : lastSetup.peek(),
  );
  const { computers } = setup;
  return (
    <Dialog title={say.setup} onClose={onClose}>
      <Segments
        label={say.computers}
        value={computers.length}
        options={counts(setup).map((count) => [count, String(count)] as const)}
        onChange={(count) => setSetup(withComputers(setup, count))}
      />
      {computers.map((level, at) => (
        <Select
          key={at}
          label={say.levelOf(say.computerNumber(at + 1))}
          value={level}
          options={levelOptions()}
          onChange={(to) => setSetup({ ...setup, computers: computers.with(at, to) })}
        />
      ))}
      <LevelLines chosen={computers} />
      <RulesForm
        rules={setup.rules}
        onChange={(rules) => setSetup(withComputers({ computers, rules }, computers.length))}
      />
      <div class="dialog-foot">
        <button type="button" class="button primary" onClick={() => dealAnew(setup, props)}>
          {say.newGame}
        </button>
      </div>
    </Dialog>
  );
}
