/** Taking turns at one device. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { SetView } from "../../../board/StaticTiles";
import { seatName } from "../../../game/names";
import type { GameState } from "../../../game/state/useGameState";
import { Icon } from "../../../ui/Icon";
import { TakeBack } from "./StandIns";
import { words } from "./words";

/** Longer than it takes to notice that the clock has ended one's turn. */
const LATE_TAP_MS = 1500;
const LOOK_MS = 2500;

function useHasPassed(ms: number): boolean {
  const [hasPassed, setPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setPassed(true), ms);
    return () => clearTimeout(timer);
  }, []);
  return hasPassed;
}

/** Whoever has just drawn sees the tile for a moment, and then the next person is called. */
function BetweenTurns({ state, drawn }: { state: GameState; drawn: readonly string[] }) {
  const { view, snapshot, isOwnTurn, showRack } = state;
  const say = words();
  const isArmed = useHasPassed(LATE_TAP_MS);
  const isLooking = !useHasPassed(LOOK_MS) && drawn.length > 0;
  const panel = useRef<HTMLDivElement>(null);
  // The button is one Tab away, where a held or repeated key cannot press it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, []);
  const isCalling = isOwnTurn && !isLooking;
  return (
    <div class="pass-device" ref={panel} tabIndex={-1}>
      {isCalling && (
        <button type="button" class="button primary show-rack" disabled={!isArmed} onClick={showRack}>
          <Icon name="eye" />
          {say.showRack}
        </button>
      )}
      <div class={isLooking ? "drawn-tile" : undefined} role="status">
        {isLooking && say.youDrew}
        {isLooking && <SetView plain tiles={drawn} size={44} />}
        {isCalling && say.passDevice(seatName(view.players, snapshot.toMove))}
      </div>
      <TakeBack state={state} />
    </div>
  );
}

/** Stands where the rack would be, until the person to move has the device. */
export function PassDevice({ state }: { state: GameState }) {
  const { view, game, snapshot, isShared, rackShownAt } = state;
  if (!isShared) return null;
  const lastHere = game.turns.findLastIndex((turn) => view.players[turn.seat]?.yours);
  const turn = game.turns[lastHere];
  // Only then is it certain that whoever drew holds the device.
  const pressedDraw = turn && lastHere === rackShownAt && !turn.timed_out && !view.players[turn.seat]?.level;
  const drawn = (pressedDraw && !snapshot.result && game.hand?.last_drawn) || [];
  return <BetweenTurns key={lastHere} state={state} drawn={drawn} />;
}

/** Covers the rack again, as does putting the device away. */
export function HideRack({ state: { hideRack } }: { state: GameState }) {
  useEffect(() => {
    document.addEventListener("visibilitychange", hideRack);
    return () => document.removeEventListener("visibilitychange", hideRack);
  }, []);
  return (
    <button type="button" class="button chip" onClick={hideRack}>
      <Icon name="eye" />
      {words().hideRack}
    </button>
  );
}
