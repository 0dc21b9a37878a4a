import { useEffect, useState } from "preact/hooks";
import { TileView } from "../../board/Still";
import { isOnlyOwnSeat, seatName } from "../names";
import type { Sitting } from "../sitting/useSitting";
import { words } from "../words";

const SHOWN_MS = 8000;
const HASH_DIGITS = 12;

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

/** Lies over the table for the first seconds of a game, or until a touch, which it lets through. */
export function DealCard({ sitting, dismissed }: { sitting: Sitting; dismissed: boolean }) {
  const { game, view } = sitting;
  const [shown, setShown] = useState(true);
  useEffect(() => {
    const hide = () => setShown(false);
    const timer = setTimeout(hide, dismissed ? 0 : SHOWN_MS);
    addEventListener("pointerdown", hide);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", hide);
    };
  }, [dismissed]);
  const isUnderWay = game.turns.length >= view.players.length;
  const hasDraw = game.lead_draw.length > 0;
  if (!shown || isUnderWay || !(hasDraw || view.kind === "friends")) return null;
  return (
    <div class="card lead-card" role="status">
      {hasDraw && <LeadDraw sitting={sitting} />}
      {view.kind === "friends" && (
        <p class="soft">
          {words().fair.title}: <code dir="ltr">{game.commitment.slice(0, HASH_DIGITS)}…</code>
        </p>
      )}
    </div>
  );
}
