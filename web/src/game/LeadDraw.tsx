import { useEffect, useState } from "preact/hooks";
import { TileView } from "../board/Still";
import { isOnlyOwnSeat, seatName } from "./names";
import type { Sitting } from "./useSitting";
import { words } from "./words";

const SHOWN_MS = 8000;

export function LeadDraw({ sitting: { view, game } }: { sitting: Sitting }) {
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
                ({ tile, seat: by }, at) => by === seat && <TileView key={at} tile={tile} size={30} />,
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

/** Lies over the table for the first seconds of a game, and lets every touch through. */
export function LeadDrawCard({ sitting, dismissed }: { sitting: Sitting; dismissed: boolean }) {
  const { game, view } = sitting;
  const [shown, setShown] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), dismissed ? 0 : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [dismissed]);
  const isUnderWay = game.turns.length >= view.players.length;
  if (!shown || isUnderWay || game.lead_draw.length === 0) return null;
  return (
    <div class="card lead-card" role="status">
      <LeadDraw sitting={sitting} />
    </div>
  );
}
