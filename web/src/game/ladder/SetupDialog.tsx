import "./ladder.css";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { Segments, Select } from "../../ui/fields";
import { levelOptions } from "../cast/cast";
import { Portrait } from "../cast/Portrait";
import { dealAnew, isReplaceable, type Present } from "../settings/dealAnew";
import { RulesForm } from "../settings/RulesForm";
import { computerCounts, opponentsOf, savedSetup, setupOf, withComputers } from "../setup";
import { words as gameWords } from "../words";
import { Ladder, type LadderProps } from "./Ladder";
import { words } from "./words";

function MixedTable({ setup, guests, onChange }: LadderProps) {
  const { computers } = setup;
  const [isOpen] = useState(opponentsOf(setup) === null);
  const say = gameWords();
  return (
    <details class="mixed-table" open={isOpen}>
      <summary>{words().mix}</summary>
      {computers.map((level, at) => (
        <div key={at} class="row">
          <Portrait level={level} />
          <Select
            bare
            label={say.levelOf(say.computerNumber(at + 1))}
            value={level}
            options={levelOptions(guests)}
            onChange={(to) => onChange({ ...setup, computers: computers.with(at, to), match_me: false })}
          />
        </div>
      ))}
    </details>
  );
}

/** Every choice for a solo game: the opponents, and the rules. */
export default function SetupDialog({ present, onClose }: { present: Present; onClose: () => void }) {
  const say = gameWords();
  const [setup, setSetup] = useState(isReplaceable(present) ? setupOf(present.view) : savedSetup());
  const [isDealing, setDealing] = useState(false);
  const count = setup.computers.length;
  async function deal() {
    setDealing(true);
    await dealAnew(setup, present);
    setDealing(false);
  }
  return (
    <Dialog title={say.setup} class="setup" onClose={onClose}>
      <div class="setup-parts">
        <div class="setup-count">
          <Segments
            label={say.computers}
            value={count}
            options={computerCounts(setup).map((each) => [each, String(each)] as const)}
            onChange={(to) => setSetup(withComputers(setup, to))}
          />
        </div>
        <Ladder setup={setup} guests={present.view.guests} onChange={setSetup} />
        <div class="stack">
          {count > 1 && <MixedTable setup={setup} guests={present.view.guests} onChange={setSetup} />}
          <RulesForm
            rules={setup.rules}
            onChange={(rules) => setSetup(withComputers({ ...setup, rules }, count))}
          />
          <p class="soft fair-play">{words().fairPlay}</p>
        </div>
      </div>
      <div class="dialog-foot">
        <button type="button" class="button primary" onClick={() => isDealing || deal()}>
          {say.newGame}
        </button>
      </div>
    </Dialog>
  );
}
