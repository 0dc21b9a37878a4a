import { useEffect, useState } from "preact/hooks";
import { TileView } from "../../board/StaticTiles";
import { IconButton } from "../../ui/Icon";
import { words as uiWords } from "../../ui/words";
import { isOnlyOwnSeat, seatName } from "../names";
import { roomPolicy } from "../roomPolicy";
import type { GameState } from "../state/useGameState";
import { words } from "../words";

const SHOWN_MS = 8000;
const HASH_DIGITS = 12;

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
            {seatName(view.players, seat)}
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
  const hasContent = game.lead_draw.length > 0 || roomPolicy(view).hasFriends;
  return shown && hasContent && !isUnderWay && <DealCard state={state} onClose={hide} />;
}

function DealCard({ state, onClose }: { state: GameState; onClose: () => void }) {
  const { game, view } = state;
  const say = words().fair;
  return (
    <div class="card lead-card" role="status">
      {game.lead_draw.length > 0 && <LeadDraw state={state} />}
      {roomPolicy(view).hasFriends && (
        <p class="soft sealed">
          <b>{say.title}.</b> {say.sealed} {say.seal}:{" "}
          <code dir="ltr">{game.commitment.slice(0, HASH_DIGITS)}…</code>
        </p>
      )}
      <IconButton icon="close" label={uiWords().close} onClick={onClose} />
    </div>
  );
}
