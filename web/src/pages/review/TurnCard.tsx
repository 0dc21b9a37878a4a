import { SetView } from "../../board/StaticTiles";
import { Arrow } from "../../coach/Arrow";
import { describeFailure, request } from "../../connection/api";
import type {
  GameReview,
  ReviewedTurn,
  SeatLessons,
  TidyMove,
  TurnEstimate,
} from "../../connection/protocol";
import { seatName } from "../../game/names";
import { words as gameWords } from "../../game/words";
import type { Tile } from "../../rules/tiles";
import { toast } from "../../ui/toast";
import { type Frame, situationOf } from "./frames";
import type { Study } from "./MoveStudy";
import { practise } from "./practise";
import { describeAction, endingOf, factOf, lessonOf, resultOf, verdictOf } from "./sentences";
import type { Walk } from "./usePlace";
import { words } from "./words";

interface Props {
  review: GameReview;
  seat: number;
  lessons?: SeatLessons;
  walk: Walk;
  before: Frame;
  estimate?: TurnEstimate;
  onStudy: (study: Study) => void;
}

export function TurnCard(props: Props) {
  const { review, walk } = props;
  const say = words();
  const turn = review.turns[walk.number - 1];
  return (
    <section class="review-card">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls on a small screen */}
      <div class="review-card-text" aria-live="polite" tabIndex={0}>
        {turn ? (
          <TurnText {...props} turn={turn} />
        ) : (
          <>
            <h2>{say.deal}</h2>
            <p>{say.stepLine}</p>
          </>
        )}
      </div>
      <div class="review-card-buttons" dir="ltr">
        <Arrow to="previous" label={say.previous} onClick={walk.back} />
        <div>{turn && <TurnButtons {...props} turn={turn} />}</div>
        <Arrow to="next" label={say.next} onClick={walk.forward} />
      </div>
    </section>
  );
}

const lessonAt = ({ lessons, walk }: Props) => lessons?.lessons.find(({ turn }) => turn === walk.number - 1);

function TurnText(props: Props & { turn: ReviewedTurn }) {
  const { review, seat, lessons, walk, turn, estimate } = props;
  const say = words();
  const lesson = lessonAt(props);
  const isMistake = lessons?.overlooked_wins.includes(walk.number - 1);
  const isExcused = lessons && turn.seat === seat && turn.finding === "missed_win" && !isMistake;
  const isOver = walk.number === review.turns.length && (walk.isPlayed || !turn.table);
  return (
    <>
      <h2>
        {gameWords().turnNumber(walk.number)}{" "}
        <span class="soft">
          {seatName(review.players, turn.seat)}: {describeAction(turn)}
        </span>{" "}
        {turn.drawn.length > 0 && <SetView tiles={turn.drawn} size={16} plain />}{" "}
        {isMistake && <span class="review-tag">{say.mistake}</span>}
        {estimate?.is_mistake && <span class="review-tag">{say.likelyMistake}</span>}{" "}
        {turn.table && <span class="review-when">{say.moments[walk.isPlayed ? "after" : "before"]}</span>}
      </h2>
      <p>
        {lesson ? lessonOf(review, seat, lesson) : factOf(review, turn)}{" "}
        {lesson?.goal === "tiles" && <SetView tiles={lesson.laid} size={16} plain />}{" "}
        {isExcused && say.hardToSee} {estimate && verdictOf(turn, estimate)}{" "}
        {isOver && `${endingOf(review)} ${resultOf(review)}`}
      </p>
    </>
  );
}

function TurnButtons(props: Props & { turn: ReviewedTurn }) {
  const { review, seat, walk, before, turn, estimate, onStudy } = props;
  const { number } = walk;
  const say = words();
  const position = situationOf(review, before, turn.seat);
  const lesson = lessonAt(props);
  const watch = (move: Study["move"], sentence: string) =>
    onStudy({ number, sentence, move, startsWith: "watching" });
  const watchLaying = (laid: Tile[], sentence: string) =>
    request<TidyMove>("/api/reviews/move", { position, laid }).then(
      ({ steps }) => watch({ position, laid, steps }, sentence),
      (failure) => toast(describeFailure(failure)),
    );
  const showMove = () =>
    lesson ? watch(lesson, lessonOf(review, seat, lesson)) : watchLaying(turn.playable, factOf(review, turn));
  const better = estimate?.is_clear && estimate.rival.length > 0 ? estimate : null;
  return (
    <>
      {(lesson || turn.playable.length > turn.laid.length) && (
        <button type="button" class="button primary" onClick={showMove}>
          {say.showMove}
        </button>
      )}
      {better && (
        <button
          type="button"
          class="button"
          onClick={() => watchLaying(better.rival, verdictOf(turn, better))}
        >
          {say.showBetter}
        </button>
      )}
      {turn.finding !== "resigned" && (
        <button type="button" class="button single-tap" onClick={() => practise(review, number, position)}>
          {say.tryIt}
        </button>
      )}
    </>
  );
}
