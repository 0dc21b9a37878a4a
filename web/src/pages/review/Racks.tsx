import { useLayoutEffect, useRef } from "preact/hooks";
import { SetView } from "../../board/StaticTiles";
import type { GameReview, ReviewedTurn } from "../../connection/protocol";
import { computerNumber, seatName } from "../../game/names";
import { Icon } from "../../ui/Icon";
import type { Frame } from "./frames";
import { Swatch } from "./Timeline";
import { words } from "./words";

interface Props {
  review: GameReview;
  frames: readonly Frame[];
  frame: Frame;
  turn?: ReviewedTurn;
  when: "before" | "after" | "other";
  /** The seat under review, whose tiles are drawn largest. */
  reviewed: number;
  /** Where the move on show is explained step by step. */
  stepsLink?: string;
}

/** Where a computer's name would lose its number, a picture stands in for the word. */
function Name({ players, seat }: Pick<GameReview, "players"> & { seat: number }) {
  const number = computerNumber(players, seat);
  return (
    <>
      {number !== null && (
        <span class="review-short" aria-hidden="true">
          <Icon name="computer" />
          {number}
        </span>
      )}
      <span class="review-name">{seatName(players, seat)}</span>
    </>
  );
}

/** Every rack, face up. Each has room for the most that it ever held, so that the table never shifts. */
export function Racks({ review: { players }, frames, frame, turn, when, reviewed, stepsLink }: Props) {
  const say = words();
  const largest = players.map((_, seat) => Math.max(...frames.map(({ racks }) => racks[seat]?.length ?? 0)));
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    section.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [turn?.seat]);
  const crowding = players.length > 2 ? "review-crowd" : "";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls when the racks are huge
    <section class={`review-racks ${crowding}`} ref={section} aria-label={say.racks} tabIndex={0}>
      <p class="review-when" aria-live="polite">
        <b>{turn ? say.moments[when] : say.deal}</b> {turn?.table && when === "before" && say.stepOn}
        {stepsLink && (
          <a href={stepsLink} target="_blank" rel="noopener">
            {say.stepByStep}
          </a>
        )}
      </p>
      {frame.racks.map((rack, seat) => (
        <div
          key={seat}
          class={seat === reviewed ? "review-rack review-own" : "review-rack"}
          aria-current={seat === turn?.seat || undefined}
        >
          <p>
            <Swatch seat={seat} />
            <Name players={players} seat={seat} />
            <b>{rack.length}</b>
          </p>
          <div class="review-tiles" style={{ "--most-held": largest[seat] }}>
            <div class="review-room" aria-hidden="true">
              {Array.from({ length: largest[seat] ?? 0 }, (_, at) => (
                <span key={at} />
              ))}
            </div>
            {rack.length > 0 && <SetView tiles={rack} plain />}
          </div>
        </div>
      ))}
    </section>
  );
}
