import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Board } from "../../board/Board";
import type { BoardHandle } from "../../board/props";
import type { GameReview, SeatLessons } from "../../connection/protocol";
import { speed } from "../../ui/preferences";
import { type Frame, framesOf, situationOf } from "./frames";
import type { Loss } from "./losses";
import type { Study } from "./MoveStudy";
import { Racks } from "./Racks";
import { Timeline } from "./Timeline";
import { TurnCard } from "./TurnCard";
import type { Estimating } from "./useEstimates";
import type { Walk } from "./usePlace";

interface Props {
  review: GameReview;
  seat: number;
  lessons?: SeatLessons;
  estimating: Estimating;
  losses: readonly Loss[];
  walk: Walk;
  /** Another board is on show. */
  isCovered: boolean;
  onStudy: (study: Study) => void;
}

/** The game turn by turn: the table, the racks, the chart, and what there is to say. */
export function GameWalk({ review, seat, lessons, estimating, losses, walk, isCovered, onStudy }: Props) {
  const frames = useMemo(() => framesOf(review), [review]);
  const { number, isPlayed, jumped } = walk;
  const before = frames[Math.max(0, number - 1)] as Frame;
  const frame = isPlayed ? (frames[number] as Frame) : before;
  const main = useRef<HTMLDivElement>(null);
  const board = useRef<BoardHandle>(null);
  // Tiles still in the air belong to a turn that is no longer on show.
  useLayoutEffect(() => void (jumped && board.current?.skip()), [number, jumped]);
  return (
    <div class="review-main" ref={main}>
      <div class="coach-board">
        {!isCovered && (
          <Board
            position={situationOf(review, frame, seat)}
            active={false}
            show="table"
            handle={board}
            since={before.table}
            speed={jumped ? "instant" : speed.value}
            origin={() => main.current?.querySelector(".review-racks") ?? null}
          />
        )}
      </div>
      <Racks
        key={seat}
        review={review}
        frame={frame}
        mover={review.turns[number - 1]?.seat}
        reviewed={seat}
      />
      <Timeline {...{ review, frames, walk, seat, lessons, losses }} />
      <TurnCard
        {...{ review, seat, lessons, walk, before, onStudy }}
        estimate={estimating.estimates.get(number)}
      />
    </div>
  );
}
