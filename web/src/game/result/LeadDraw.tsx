import { useEffect, useState } from "preact/hooks";
import { TileView } from "../../board/StaticTiles";
import { IconButton } from "../../ui/Icon";
import { words as uiWords } from "../../ui/words";
import { PlayerName } from "../cast/PlayerName";
import { isOnlyOwnSeat, seatName } from "../names";
import type { GameState } from "../state/useGameState";
import { words } from "../words";

const SHOWN_MS = 8000;

export function LeadDraw({ state: { view, game } }: { state: GameState }) {
  const say = words();
  const drawn = game.lead_draw.flat();
  return (
    <div class="lead-draw">
      <b>{say.leadDraw}</b>
      <ul>
        {view.players.map((_, seat) => (
          <li key={seat} class={seat === game.leader ? "leader" : undefined}>
            <span class="lead-tiles">
              {drawn.map(
                ({ tile, seat: by }, at) => by === seat && <TileView key={at} tile={tile} size={24} />,
              )}
            </span>
            <PlayerName players={view.players} seat={seat} />
          </li>
        ))}
      </ul>
      <p>
        {isOnlyOwnSeat(view.players, game.leader)
          ? say.youLead
          : say.leads(seatName(view.players, game.leader))}
      </p>
    </div>
  );
}

/** Lies at the foot of the table for a game's first seconds, or until a touch, which it lets through. */
export function useDealCard(state: GameState, { dismissed, waits }: { dismissed: boolean; waits: boolean }) {
  const { game, view } = state;
  const [shown, setShown] = useState(true);
  const hide = () => setShown(false);
  useEffect(() => {
    if (waits) return;
    const timer = setTimeout(hide, dismissed ? 0 : SHOWN_MS);
    addEventListener("pointerdown", hide);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", hide);
    };
  }, [dismissed, waits]);
  const isUnderWay = game.turns.length >= view.players.length;
  // Somebody who has just lost their seat has that to read, and a small phone has no room for both.
  const isNews = game.lead_draw.length > 0 && !isUnderWay && !view.seat_loss;
  return shown && isNews && <DealCard state={state} onClose={hide} />;
}

function DealCard({ state, onClose }: { state: GameState; onClose: () => void }) {
  return (
    <div class="card lead-card" role="status">
      <LeadDraw state={state} />
      <IconButton icon="close" label={uiWords().close} onClick={onClose} />
    </div>
  );
}
