import { useState } from "preact/hooks";
import type { RoomView } from "../../connection/protocol";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import { Menu, MenuAction } from "../../ui/Menu";
import { PlayerName } from "../cast/PlayerName";
import { useFriends } from "../friends";
import { PanelActions, PanelButtons } from "../panels/Panels";
import { mustPlayFirst, resign, seatsStillIn } from "../resigning";
import { Commitment } from "../result/FairDeal";
import { Standings } from "../result/Standings";
import { roomPolicy } from "../roomPolicy";
import { isReplaceable } from "../settings/dealAnew";
import { QuickSetup } from "../settings/QuickSetup";
import { RulesInForce, RulesLabel } from "../settings/RulesForm";
import { houseRulesOf } from "../setup";
import type { GameState } from "../state/useGameState";
import { words } from "../words";
import { Clock } from "./Clock";

type DialogName = "setup" | "about" | "resign";

const SetupDialog = lazy(() => import("../ladder/SetupDialog"));
const touchOnly = matchMedia("(any-hover: none)");

function AboutTable({ state, onClose }: { state: GameState; onClose: () => void }) {
  const say = words();
  return (
    <Dialog title={say.aboutTable} onClose={onClose}>
      <RulesInForce rules={state.view.rules} />
      <h3>{say.standings}</h3>
      <Standings players={state.view.players} />
      <details>
        <summary>{say.fair.title}</summary>
        <Commitment game={state.game} />
      </details>
    </Dialog>
  );
}

/** At a device that several people share. */
function WhoResigns({ state, onClose }: { state: GameState; onClose: () => void }) {
  function choose(seat: number) {
    onClose();
    resign(state, seat);
  }
  return (
    <Dialog title={words().whoResigns} onClose={onClose}>
      {seatsStillIn(state.view, state.game).map((seat) => (
        <button key={seat} type="button" class="button" onClick={() => choose(seat)}>
          <PlayerName players={state.view.players} seat={seat} />
        </button>
      ))}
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
  const { playWithFriends: long, friends: short } = words();
  // Speech input goes by the word that shows, which the long name may have in another form.
  const name = long.toLowerCase().split(" ").includes(short.toLowerCase()) ? long : `${long}, ${short}`;
  return (
    <button type="button" class="button invite" aria-label={name} onClick={open}>
      <Icon name="friends" />
      <span class="long">{long}</span>
      <span class="short">{short}</span>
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
  const houseRules = houseRulesOf(view.rules).length;
  return (
    <button type="button" class="button quiet summary" title={say.setup} onClick={onClick}>
      <Icon name="sliders" />
      <span class="unseen">{say.setup}</span>
      {houseRules > 0 && <span class="summary-house">{`${say.houseRules} (${houseRules})`}</span>}
      <span class="summary-text">
        <span>{view.match_me ? say.matchMe : say.computerCount(view.players.length - 1)}</span>
        <RulesLabel rules={view.rules} />
      </span>
    </button>
  );
}

function RulesButton({ view, onClick }: { view: RoomView; onClick: () => void }) {
  return (
    <button type="button" class="button quiet summary" title={words().aboutTable} onClick={onClick}>
      <Icon name="book" />
      <span class="unseen">{words().aboutTable}</span>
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
  const [stillIn] = seatsStillIn(state.view, state.game);
  return (
    <Menu onNewGame={roomPolicy(state.view).isFrontPage ? () => open("setup") : undefined}>
      <PanelActions />
      <MenuAction icon="info" label={say.aboutTable} onClick={() => open("about")} />
      {!touchOnly.matches && <MenuAction icon="keys" label={say.keys} onClick={showKeys} />}
      {stillIn !== undefined && !mustPlayFirst(state, stillIn) && (
        <MenuAction
          icon="flag"
          label={say.resign}
          onClick={() => (state.isShared ? open("resign") : resign(state, stillIn))}
        />
      )}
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
  const present = { view, game, touched };
  const isSolo = isReplaceable(present);
  const { TableButtons } = useFriends();
  return (
    <div class="bar game-bar">
      <h1 class="brand">Rummikub</h1>
      <Pool count={snapshot.pool} />
      {isSolo && <QuickSetup present={present} />}
      {isSolo ? (
        <SetupButton view={view} onClick={() => open("setup")} />
      ) : (
        <RulesButton view={view} onClick={() => open("about")} />
      )}
      <span class="spacer" />
      <Clock state={state} />
      <PanelButtons />
      {seat !== null && view.rules.bulb && (
        <span class="bulb">
          <IconButton icon="bulb" label={words().hint} onClick={() => board.current?.hint()} />
        </span>
      )}
      {isSolo && onInvite && <PlayWithFriends onInvite={onInvite} />}
      {TableButtons && <TableButtons state={state} />}
      <GameMenu state={state} open={open} />
      {dialog === "setup" && <SetupDialog present={present} onClose={close} />}
      {dialog === "resign" && <WhoResigns state={state} onClose={close} />}
      {dialog === "about" && <AboutTable state={state} onClose={close} />}
    </div>
  );
}
