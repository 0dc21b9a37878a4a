import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import type { BoardHandle } from "../../board/props";
import { addressOf, typedOf } from "../../coach/solverLinks";
import type { GameReview, Situation } from "../../connection/protocol";
import { Page } from "../../ui/Page";
import { speed } from "../../ui/preferences";
import { words as uiWords } from "../../ui/words";
import { type Frame, framesOf, situationOf, worthALook } from "./frames";
import { Racks } from "./Racks";
import { Summary } from "./Summary";
import { Timeline } from "./Timeline";
import { DealCard, TurnCard } from "./TurnCard";
import { useEstimates } from "./useEstimates";
import { useOtherMove } from "./useOtherMove";
import { usePlace } from "./usePlace";
import { words } from "./words";

function firstSeatToReview({ players }: GameReview): number {
  const own = players.findIndex(({ yours }) => yours);
  return Math.max(0, own >= 0 ? own : players.findIndex(({ level }) => !level));
}

/** The review opens on what the facts say matters most, or else on the deal. */
function firstTurnToShow({ turns }: GameReview, seat: number): number {
  const interest = [0, ...turns.map((turn) => (turn.seat === seat ? turn.interest : 0))];
  return interest.indexOf(Math.max(...interest));
}

const solverLink = (position: Situation): string =>
  addressOf({ ...position, ...typedOf(position), objective: "tiles" }, 0);

export function Review({ review }: { review: GameReview }) {
  const frames = useMemo(() => framesOf(review), [review]);
  const [seat, setSeat] = useState(() => firstSeatToReview(review));
  const walk = usePlace(review.turns, firstTurnToShow(review, seat));
  const { number, isPlayed, jumped, goTo } = walk;
  const estimating = useEstimates(review, seat);
  const { estimates } = estimating;
  const moments = worthALook(review.turns, estimates, seat);
  const notable = moments.map(({ number }) => number);
  const turn = review.turns[number - 1];
  const before = frames[Math.max(0, number - 1)] as Frame;
  const other = useOtherMove(review, before, walk);
  const frame = other.frame ?? (isPlayed ? (frames[number] as Frame) : before);
  const when = other.frame ? "other" : isPlayed ? "after" : "before";
  const main = useRef<HTMLDivElement>(null);
  const summary = useRef<HTMLElement>(null);
  const board = useRef<BoardHandle>(null);
  // Tiles still in the air belong to a turn that is no longer on show.
  useLayoutEffect(() => void (jumped && board.current?.skip()), [number, jumped]);

  const [top] = notable;
  const isEstimated = (estimating.reached[seat] ?? 0) >= review.turns.length;
  // The estimates may find a graver turn than the facts did.
  useLayoutEffect(() => void (isEstimated && top && !other.laid && walk.suggest(top)), [isEstimated]);
  const stepsLink =
    other.laid && other.laid === turn?.playable
      ? solverLink(situationOf(review, before, turn.seat))
      : undefined;

  function jump(to: number): void {
    goTo(to);
    main.current?.scrollIntoView({ block: "nearest" });
  }

  const toSummary = (
    <button
      type="button"
      class="button quiet review-to-summary"
      onClick={() => summary.current?.scrollIntoView()}
    >
      {words().summary}
    </button>
  );
  return (
    <Page title={uiWords().pages.review} actions={toSummary} fill>
      <div class="review">
        <div class="review-main" ref={main}>
          <div class="coach-board">
            <Board
              position={situationOf(review, frame, seat)}
              active={false}
              show="table"
              handle={board}
              since={before.table}
              speed={jumped && !other.frame ? "instant" : speed.value}
              origin={() => main.current?.querySelector("[aria-current] .still-set") ?? null}
            />
          </div>
          <Racks {...{ review, frames, frame, turn, when, stepsLink }} reviewed={seat} />
          <Timeline {...{ review, frames, walk, seat, estimating, notable }} />
          {turn ? (
            <TurnCard {...{ review, turn, number, before, other }} estimate={estimates.get(number)} />
          ) : (
            <DealCard review={review} notable={notable} onGo={goTo} />
          )}
        </div>
        <Summary {...{ review, seat, estimating, moments }} onSeat={setSeat} onGo={jump} element={summary} />
      </div>
    </Page>
  );
}
