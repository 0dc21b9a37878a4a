import { SetView } from "../../board/StaticTiles";
import { positionLink } from "../../coach/puzzleLinks";
import { describeFailure } from "../../connection/api";
import type { GameReview, ReviewedTurn, Situation, TurnEstimate } from "../../connection/protocol";
import { openRoom } from "../../connection/rooms";
import { seatName } from "../../game/names";
import { rememberReview } from "../../game/practice";
import { LEVELS } from "../../game/setup";
import { words as gameWords } from "../../game/words";
import type { Tile } from "../../rules/tiles";
import { navigate } from "../../ui/navigation";
import { toast } from "../../ui/toast";
import { type Frame, isMistake, situationOf } from "./frames";
import { describeAction, factOf, resultOf, verdictOf } from "./sentences";
import type { OtherMove } from "./useOtherMove";
import { words } from "./words";

interface DealProps {
  review: GameReview;
  notable: readonly number[];
  onGo: (number: number) => void;
}

export function DealCard({ review, notable, onGo }: DealProps) {
  const say = words();
  return (
    <section class="review-card">
      <div aria-live="polite">
        <h2>{say.deal}</h2>
        <p>
          {resultOf(review)} {say.stepLine}
        </p>
      </div>
      <div class="row">
        {notable.length > 0 && <span class="soft">{say.worthALook}</span>}
        {notable.map((number) => (
          <button key={number} type="button" class="button" onClick={() => onGo(number)}>
            {gameWords().turnNumber(number)}
          </button>
        ))}
      </div>
    </section>
  );
}

export function MistakeTag({ turn, estimate }: { turn: ReviewedTurn; estimate?: TurnEstimate }) {
  if (!isMistake(turn, estimate)) return null;
  return (
    <span class="review-tag">{turn.finding === "missed_win" ? words().mistake : words().likelyMistake}</span>
  );
}

/** A room is opened here, because a practice link cannot hold house rules. */
async function practise(review: GameReview, turn: ReviewedTurn, { rules, ...position }: Situation) {
  const level = LEVELS.findLast((each) => review.players.some((player) => player.level === each));
  try {
    const code = await openRoom({
      kind: "practice",
      ...position,
      rules: { ...rules, clock_seconds: null },
      level,
    });
    const goal = turn.playable.length > 0 ? words().toFind(turn.playable.length) : null;
    rememberReview({ code, address: location.href, goal });
    navigate(`/t/${code}`);
  } catch (failure) {
    toast(describeFailure(failure));
  }
}

/** The moves that can be shown in place of the one that was played, by the label of their button. */
function otherMoves({ playable, laid }: ReviewedTurn, estimate?: TurnEstimate): [string, Tile[]][] {
  const better = estimate?.is_clear ? estimate.rival : [];
  const say = words();
  const hasMore = playable.length > laid.length && better.length !== playable.length;
  if (better.length === 0) return hasMore ? [[say.showMove, playable]] : [];
  if (!hasMore) return [[say.showBetter, better]];
  return [
    [say.bestMove(better.length), better],
    [say.fullestMove(playable.length), playable],
  ];
}

interface Props {
  review: GameReview;
  turn: ReviewedTurn;
  number: number;
  before: Frame;
  estimate?: TurnEstimate;
  other: OtherMove;
}

export function TurnCard({ review, turn, number, before, estimate, other }: Props) {
  const say = words();
  const situation = situationOf(review, before, turn.seat);
  return (
    <section class="review-card">
      <div aria-live="polite">
        <h2>
          {gameWords().turnNumber(number)}{" "}
          <span class="soft">
            {seatName(review.players, turn.seat)}: {describeAction(turn)}
          </span>{" "}
          {turn.drawn.length > 0 && <SetView tiles={turn.drawn} size={17} plain />}{" "}
          <MistakeTag turn={turn} estimate={estimate} />
        </h2>
        <p>
          <b>{factOf(review, turn)}</b> {verdictOf(turn, estimate)}{" "}
          {number === review.turns.length && resultOf(review)}
        </p>
      </div>
      <div class="row">
        {otherMoves(turn, estimate).map(([label, laid], at) => (
          <button
            key={at}
            type="button"
            class={at === 0 ? "button primary" : "button"}
            onClick={() => (other.laid === laid ? other.hide() : other.show(laid))}
          >
            {other.laid === laid ? say.takeBack : label}
          </button>
        ))}
        <button type="button" class="button" onClick={() => practise(review, turn, situation)}>
          {say.tryIt}
        </button>
        {turn.finding === "missed_win" && (
          <a class="button" href={positionLink(situation)}>
            {say.asPuzzle}
          </a>
        )}
      </div>
    </section>
  );
}
