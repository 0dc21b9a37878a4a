/** Taking turns at one device. */
import { useState } from "preact/hooks";
import { SetView } from "../../../board/StaticTiles";
import { seatName } from "../../../game/names";
import type { GameState } from "../../../game/state/useGameState";
import { Icon } from "../../../ui/Icon";
import { TakeBack } from "./Seating";
import { words } from "./words";

/** Whoever has just drawn gets one look at the tile, and then the next person is called. */
function PassDevicePrompt({ state, drawn }: { state: GameState; drawn: readonly string[] }) {
  const { view, snapshot, isOwnTurn, showRack } = state;
  const say = words();
  const [look, setLook] = useState<"offered" | "open" | "over">("offered");
  const isOpen = look === "open";
  return (
    <div class="pass-device">
      {isOpen && <SetView plain tiles={drawn} size={40} />}
      {drawn.length > 0 && look !== "over" && (
        <button type="button" class="button" onClick={() => setLook(isOpen ? "over" : "open")}>
          {isOpen ? say.hideDrawn : say.seeDrawn(drawn.length)}
        </button>
      )}
      {isOwnTurn && !isOpen && (
        <div class="row next-person">
          <p>{say.passDevice(seatName(view.players, snapshot.toMove))}</p>
          <button type="button" class="button primary" onClick={showRack}>
            <Icon name="eye" />
            {say.showRack}
          </button>
        </div>
      )}
      <TakeBack state={state} />
    </div>
  );
}

/** Stands where the rack would be, until the person to move has the device. */
export function PassDevice({ state }: { state: GameState }) {
  const { view, game, snapshot, isShared } = state;
  if (!isShared) return null;
  const lastHere = game.turns.findLastIndex((turn) => view.players[turn.seat]?.yours);
  const isShown = lastHere < snapshot.turns.length && !snapshot.result;
  return <PassDevicePrompt key={lastHere} state={state} drawn={(isShown && game.hand?.last_drawn) || []} />;
}
