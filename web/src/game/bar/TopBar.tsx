import { useState } from "preact/hooks";
import type { RoomView } from "../../connection/protocol";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton, type IconName } from "../../ui/Icon";
import { Menu } from "../../ui/Menu";
import { useFriends } from "../friends";
import { PanelButtons, togglePanel } from "../panels/Panels";
import { Commitment } from "../result/FairDeal";
import { Standings } from "../result/Result";
import { roomPolicy } from "../roomPolicy";
import { RulesInForce, RulesLabel } from "../settings/RulesForm";
import { QuickSetup, SetupDialog, sharedLevel } from "../settings/SoloSetup";
import { houseRulesOf, setupOf } from "../setup";
import type { GameState } from "../state/useGameState";
import { words } from "../words";
import { Clock } from "./Clock";

type DialogName = "setup" | "about";

function Entry({ icon, label, onClick }: { icon: IconName; label: string; onClick: () => void }) {
  return (
    <button type="button" class="button quiet" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

function AboutTable({ state, onClose }: { state: GameState; onClose: () => void }) {
  const say = words();
  return (
    <Dialog title={say.rulesInForce} onClose={onClose}>
      <RulesInForce rules={state.view.rules} />
      <h3>{say.standings}</h3>
      <Standings view={state.view} />
      <h3>{say.fair.title}</h3>
      <Commitment game={state.game} />
    </Dialog>
  );
}

function PlayWithFriends({ onInvite }: { onInvite: () => Promise<void> }) {
  const [opening, setOpening] = useState(false);
  async function open() {
    if (opening) return;
    setOpening(true);
    await onInvite();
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

function Pool({ count }: { count: number }) {
  const say = words();
  return (
    <>
      <span class="pool-label" aria-hidden="true">
        {say.poolLabel}
      </span>
      <p class="pool" title={say.pool}>
        <span class="unseen">{say.pool}</span>
        <small aria-hidden="true">{say.poolLabel}</small>
        <span data-pool>{count}</span>
      </p>
    </>
  );
}

/** Opens the settings of a solo game. Where the drop-downs have no room, it also says what they would. */
function SetupButton({ view, onClick }: { view: RoomView; onClick: () => void }) {
  const say = words();
  const level = sharedLevel(setupOf(view));
  const houseRules = houseRulesOf(view.rules).length;
  return (
    <button type="button" class="button quiet summary" title={say.setup} onClick={onClick}>
      <Icon name="sliders" />
      <span class="unseen">{say.setup}</span>
      {houseRules > 0 && <span class="summary-house">{`${say.houseRules} (${houseRules})`}</span>}
      <span class="summary-text">
        <span>{`${view.players.length - 1} × ${level ? say.levels[level] : say.mixed}`}</span>
        <RulesLabel rules={view.rules} />
      </span>
    </button>
  );
}

function RulesButton({ view, onClick }: { view: RoomView; onClick: () => void }) {
  return (
    <button type="button" class="button quiet summary" title={words().rulesInForce} onClick={onClick}>
      <Icon name="book" />
      <span class="unseen">{words().rulesInForce}</span>
      <span class="summary-text">
        <RulesLabel rules={view.rules} />
      </span>
    </button>
  );
}

function GameMenu({ state, open }: { state: GameState; open: (dialog: DialogName) => void }) {
  const say = words();
  // Once the menu has closed, so that the list of keys can take the focus.
  const showKeys = () => setTimeout(() => state.board.current?.showKeys());
  return (
    <Menu>
      <Entry
        icon="plus"
        label={roomPolicy(state.view).isReplaceable ? say.newGame : say.playAlone}
        onClick={() => open("setup")}
      />
      <Entry icon="check" label={say.rulesInForce} onClick={() => open("about")} />
      <Entry icon="list" label={say.moves} onClick={() => togglePanel("moves")} />
      <Entry icon="grid" label={say.tracker} onClick={() => togglePanel("tracker")} />
      <Entry icon="keys" label={say.keys} onClick={showKeys} />
      <a class="button quiet" href="/games#code">
        <Icon name="friends" />
        {say.haveCode}
      </a>
    </Menu>
  );
}

interface Props {
  state: GameState;
  touched: boolean;
  onInvite?: () => Promise<void>;
}

export function TopBar({ state, touched, onInvite }: Props) {
  const { view, game, snapshot, board, seat } = state;
  const [dialog, open] = useState<DialogName | null>(null);
  const close = () => open(null);
  const isSolo = roomPolicy(view).isReplaceable && game.hand !== null;
  const underWay = !game.result && (touched || game.turns.some((turn) => turn.seat === game.hand?.seat));
  const { TableButtons } = useFriends();
  return (
    <div class="bar game-bar">
      <h1 class="brand">Rummikub</h1>
      <Pool count={snapshot.pool} />
      {isSolo && <QuickSetup view={view} underWay={underWay} />}
      {isSolo ? (
        <SetupButton view={view} onClick={() => open("setup")} />
      ) : (
        <RulesButton view={view} onClick={() => open("about")} />
      )}
      <span class="spacer" />
      <Clock state={state} />
      <PanelButtons />
      {seat !== null && (
        <span class="bulb">
          <IconButton icon="bulb" label={words().hint} onClick={() => board.current?.hint()} />
        </span>
      )}
      {isSolo && onInvite && <PlayWithFriends onInvite={onInvite} />}
      {TableButtons && <TableButtons state={state} />}
      <GameMenu state={state} open={open} />
      {dialog === "setup" && <SetupDialog view={view} underWay={underWay} onClose={close} />}
      {dialog === "about" && <AboutTable state={state} onClose={close} />}
    </div>
  );
}
