import { useState } from "preact/hooks";
import { Dialog } from "../app/Dialog";
import { Icon, IconButton, type IconName } from "../app/Icon";
import { Menu } from "../app/Menu";
import { Clock } from "./Clock";
import { Commitment } from "./FairDeal";
import { friends, loadFriends } from "./friends";
import { PanelButtons, togglePanel } from "./Panels";
import { Standings } from "./Result";
import { describeRules, RulesInForce } from "./RulesForm";
import { QuickSetup, SetupDialog, sharedLevel } from "./SoloSetup";
import { houseRulesOf, setupOf } from "./setup";
import type { Sitting } from "./useSitting";
import { words } from "./words";

function Entry({ icon, label, onClick }: { icon: IconName; label: string; onClick: () => void }) {
  return (
    <button type="button" class="button quiet" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

function AboutTable({ sitting, onClose }: { sitting: Sitting; onClose: () => void }) {
  const say = words();
  return (
    <Dialog title={say.rulesInForce} onClose={onClose}>
      <RulesInForce rules={sitting.view.rules} />
      <h3>{say.standings}</h3>
      <Standings view={sitting.view} />
      <h3>{say.fair.title}</h3>
      <Commitment game={sitting.game} />
    </Dialog>
  );
}

function PlayWithFriends({ sitting }: { sitting: Sitting }) {
  const [opening, setOpening] = useState(false);
  async function open() {
    if (opening) return;
    setOpening(true);
    await (await loadFriends())?.openTable(sitting.view.rules);
    setOpening(false);
  }
  return (
    <button type="button" class="button invite" aria-label={words().playWithFriends} onClick={open}>
      <Icon name="friends" />
      <span class="long">{words().playWithFriends}</span>
      <span class="short">{words().friends}</span>
    </button>
  );
}

export function TopBar({ sitting, touched }: { sitting: Sitting; touched: boolean }) {
  const { view, game, scene, board, seat } = sitting;
  const say = words();
  const [dialog, setDialog] = useState<"setup" | "about" | null>(null);
  const close = () => setDialog(null);
  const isSolo = view.kind !== "friends" && game.hand !== null;
  const houseRules = houseRulesOf(view.rules).length;
  const underWay = !game.result && (touched || game.turns.some((turn) => turn.seat === game.hand?.seat));
  const level = sharedLevel(setupOf(view));
  const TableButtons = friends.value?.TableButtons;
  return (
    <div class="bar game-bar">
      <h1 class="brand">Rummikub</h1>
      <span class="pool-label" aria-hidden="true">
        {say.poolLabel}
      </span>
      <p class="pool" title={say.pool}>
        <span class="unseen">{say.pool}</span>
        <span data-pool>{scene.pool}</span>
      </p>
      {isSolo && <QuickSetup view={view} underWay={underWay} />}
      <button
        type="button"
        class="button quiet summary"
        title={isSolo ? say.setup : say.rulesInForce}
        onClick={() => setDialog(isSolo ? "setup" : "about")}
      >
        <Icon name={isSolo ? "sliders" : "book"} />
        <span class="unseen">{isSolo ? say.setup : say.rulesInForce}</span>
        {isSolo && houseRules > 0 && <span class="summary-house">{`${say.houseRules} (${houseRules})`}</span>}
        <span class="summary-text">
          {isSolo && <span>{`${view.players.length - 1} × ${level ? say.levels[level] : say.mixed}`}</span>}
          <span>{describeRules(view.rules)}</span>
        </span>
      </button>
      <span class="spacer" />
      <Clock sitting={sitting} />
      <PanelButtons />
      {seat !== null && (
        <span class="bulb">
          <IconButton icon="bulb" label={say.hint} onClick={() => board.current?.hint()} />
        </span>
      )}
      {isSolo ? <PlayWithFriends sitting={sitting} /> : TableButtons && <TableButtons sitting={sitting} />}
      <Menu>
        <Entry icon="plus" label={isSolo ? say.newGame : say.playAlone} onClick={() => setDialog("setup")} />
        <Entry icon="check" label={say.rulesInForce} onClick={() => setDialog("about")} />
        <Entry icon="list" label={say.moves} onClick={() => togglePanel("moves")} />
        <Entry icon="grid" label={say.tracker} onClick={() => togglePanel("tracker")} />
        <Entry icon="keys" label={say.keys} onClick={() => setTimeout(() => board.current?.showKeys())} />
        <a class="button quiet" href="/games#code">
          <Icon name="friends" />
          {say.haveCode}
        </a>
      </Menu>
      {dialog === "setup" && <SetupDialog view={view} underWay={underWay} onClose={close} />}
      {dialog === "about" && <AboutTable sitting={sitting} onClose={close} />}
    </div>
  );
}
