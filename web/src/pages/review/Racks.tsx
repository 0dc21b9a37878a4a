import { useState } from "preact/hooks";
import { SetView } from "../../board/StaticTiles";
import type { GameReview } from "../../connection/protocol";
import { PlayerName } from "../../game/cast/PlayerName";
import { words as gameWords } from "../../game/words";
import type { Frame } from "./frames";
import { Swatch } from "./Timeline";
import { words } from "./words";
import "./racks.css";

interface Props {
  review: GameReview;
  frame: Frame;
  mover?: number;
  /** The seat under review, whose tiles are drawn largest. */
  reviewed: number;
}

/** Every rack, face up, on a shelf of steady height. An upright phone has one shelf, and a button for each seat. */
export function Racks({ review: { players }, frame, mover, reviewed }: Props) {
  const [shown, setShown] = useState(reviewed);
  const label = (seat: number) => (
    <>
      <Swatch seat={seat} />
      <PlayerName players={players} seat={seat} />
      {frame.resigned.includes(seat) ? (
        <b title={gameWords().resigned}>
          <s>{frame.racks[seat]?.length}</s>
          <span class="unseen">{gameWords().resigned}</span>
        </b>
      ) : (
        <b>{frame.racks[seat]?.length}</b>
      )}
    </>
  );
  const kinds = (seat: number) =>
    [
      "review-rack",
      seat === reviewed && "review-own",
      seat === shown && "review-shown",
      frame.resigned.includes(seat) && "review-resigned",
    ].filter(Boolean);
  return (
    <section class="review-racks" data-seats={players.length} aria-label={words().racks}>
      <div class="review-seats">
        {players.map((_, seat) => (
          <button
            key={seat}
            type="button"
            class="button"
            aria-pressed={seat === shown}
            aria-current={seat === mover || undefined}
            onClick={() => setShown(seat)}
          >
            {label(seat)}
          </button>
        ))}
      </div>
      {frame.racks.map((rack, seat) => (
        <div key={seat} class={kinds(seat).join(" ")} aria-current={seat === mover || undefined}>
          <p>{label(seat)}</p>
          <div class="review-tiles" style={{ "--held": Math.max(1, rack.length) }}>
            {rack.length > 0 && <SetView tiles={rack} plain />}
          </div>
        </div>
      ))}
    </section>
  );
}
