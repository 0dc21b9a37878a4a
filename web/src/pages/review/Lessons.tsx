import { SetView } from "../../board/StaticTiles";
import { describeFailure } from "../../connection/api";
import type { GameReview, SeatLessons, TaughtPlay } from "../../connection/protocol";
import type { Pending } from "../../connection/useAnswer";
import { words as gameWords } from "../../game/words";
import { words as uiWords } from "../../ui/words";
import type { Study } from "./MoveStudy";
import { lessonOf, praiseOf } from "./sentences";
import { words } from "./words";

interface Props {
  review: GameReview;
  seat: number;
  lessons: Pending<SeatLessons>;
  onGo: (number: number) => void;
  onStudy: (study: Study) => void;
}

/** The best move that the player found, and the few that they could learn most from. */
export function Lessons({ review, seat, lessons: { answer, failure }, onGo, onStudy }: Props) {
  const say = words();
  if (failure) return <p class="error">{describeFailure(failure)}</p>;
  if (!answer) return <p class="soft">{uiWords().loading}</p>;
  const { best, lessons } = answer;
  return (
    <>
      {best && <PlayCard play={best} sentence={praiseOf(review, seat, best)} {...{ onGo, onStudy }} />}
      <h3>{say.worthALook}</h3>
      {lessons.length === 0 && <p>{say.nothingStandsOut}</p>}
      {lessons.map((play, at) => (
        <PlayCard
          key={at}
          rank={at + 1}
          sentence={lessonOf(review, seat, play)}
          {...{ play, onGo, onStudy }}
        />
      ))}
    </>
  );
}

interface CardProps extends Pick<Props, "onGo" | "onStudy"> {
  play: TaughtPlay;
  sentence: string;
  /** A lesson's place, from 1. The best move has none. */
  rank?: number;
}

function PlayCard({ play, sentence, rank, onGo, onStudy }: CardProps) {
  const say = words();
  const number = play.turn + 1;
  const study = (startsWith: Study["startsWith"]) => onStudy({ number, sentence, move: play, startsWith });
  return (
    <article class={rank ? "review-play review-lesson" : "review-play review-best"}>
      <span class={`mark mark-${rank ? "lesson" : "best"}`} data-sign={rank ?? "★"} aria-hidden="true" />
      <p>
        {!rank && <b>{say.wellFound} </b>}
        {sentence} {play.turns_open > 1 && <span class="soft">{say.stayedOpen(play.turns_open)}</span>}
      </p>
      {rank && <SetView tiles={play.laid} size={24} plain />}
      <div class="row">
        <button type="button" class="button quiet" onClick={() => onGo(number)}>
          {gameWords().turnNumber(number)}
        </button>
        <button type="button" class="button" onClick={() => study("watching")}>
          {say.watchMove}
        </button>
        {rank && (
          <button type="button" class="button primary" onClick={() => study("trying")}>
            {say.tryMove}
          </button>
        )}
      </div>
    </article>
  );
}
