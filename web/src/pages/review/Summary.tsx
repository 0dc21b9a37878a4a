import { WeakPatterns } from "../../coach/WeakPatterns";
import { describeFailure, request } from "../../connection/api";
import type { GameLuck, GameReview, ReviewedTurn, SeatLessons } from "../../connection/protocol";
import { type Pending, useAnswer } from "../../connection/useAnswer";
import { isOnlyOwnSeat, seatName, signed } from "../../game/names";
import { words as gameWords } from "../../game/words";
import { language } from "../../language";
import { download } from "../../ui/download";
import { Select, Switch } from "../../ui/fields";
import { LinkField } from "../../ui/LinkField";
import { address } from "../../ui/navigation";
import { words as uiWords } from "../../ui/words";
import { Lessons } from "./Lessons";
import type { Loss } from "./losses";
import type { Study } from "./MoveStudy";
import { endingOf, resultOf, verdictOf } from "./sentences";
import { Swatch } from "./Timeline";
import { type Estimating, isAdvanced } from "./useEstimates";
import { words } from "./words";
import "./summary.css";

interface Props {
  review: GameReview;
  seat: number;
  lessons: Pending<SeatLessons>;
  estimating: Estimating;
  losses: readonly Loss[];
  onSeat: (seat: number) => void;
  onGo: (number: number) => void;
  onStudy: (study: Study) => void;
}

export function Summary(props: Props) {
  const { review, seat, onSeat } = props;
  const { players, scores, record } = review;
  const say = words();
  const names = players.map((_, at) => [at, seatName(players, at)] as const);
  const { href, pathname, hash } = address.value;
  const hasLink = hash !== "" || !/^\/review\/?$/.test(pathname);
  return (
    <section class="review-summary stack" aria-label={say.views.summary}>
      <h2>{resultOf(review)}</h2>
      <p class="review-scores soft">
        {names.map(([at, name]) => (
          <span key={at}>
            {name} <b dir="ltr">{signed(scores[at] ?? 0)}</b>
          </span>
        ))}
        {endingOf(review)}
      </p>
      <Lessons {...props} />
      {isOnlyOwnSeat(players, seat) && <WeakPatterns />}
      <hr />
      <Select label={say.reviewing} value={seat} options={names} onChange={onSeat} />
      <Switch
        label={say.advanced}
        value={isAdvanced.value}
        onChange={(value) => (isAdvanced.value = value)}
      />
      {isAdvanced.value && <Losses {...props} />}
      <h3>{say.luck}</h3>
      <Luck review={review} />
      <h3>{say.record}</h3>
      {hasLink && <LinkField label={say.link} link={href} />}
      <button type="button" class="button" onClick={() => download(record, "rummikub-game.json")}>
        {say.download}
      </button>
    </section>
  );
}

function Losses({ review, seat, estimating: { reached, failure }, losses, onGo }: Props) {
  const say = words();
  const share = (reached[seat] ?? 0) / review.turns.length;
  return (
    <>
      <p class="soft">{say.estimateLine}</p>
      {losses.map(({ estimate, inARow }) => (
        <button
          key={estimate.turn}
          type="button"
          class="button review-loss"
          onClick={() => onGo(estimate.turn + 1)}
        >
          <b>
            {gameWords().turnNumber(estimate.turn + 1)}{" "}
            {estimate.is_mistake && <span class="review-tag">{say.likelyMistake}</span>}
          </b>
          {verdictOf(review.turns[estimate.turn] as ReviewedTurn, estimate)}{" "}
          {inARow > 1 && say.inARow(inARow)}
        </button>
      ))}
      {share === 1 && losses.length === 0 && <p>{say.noLoss}</p>}
      {share < 1 && failure !== undefined && <p class="error">{describeFailure(failure)}</p>}
      {share < 1 && failure === undefined && (
        <label class="field soft">
          {say.estimating}
          <progress value={share} />
        </label>
      )}
    </>
  );
}

function Luck({ review: { players, record } }: { review: GameReview }) {
  const say = words();
  const { answer, failure } = useAnswer(() => request<GameLuck>("/api/reviews/luck", JSON.parse(record)));
  if (!answer) return <p class="soft">{failure ? describeFailure(failure) : uiWords().loading}</p>;
  const { format } = new Intl.NumberFormat(language.value, { maximumFractionDigits: 1 });
  return (
    <ul class="review-luck">
      {answer.seats.map(({ draws, helpful, expected, fortune }, seat) => (
        <li key={seat}>
          <Swatch seat={seat} /> {seatName(players, seat)} {draws > 0 && <b>{say.fortunes[fortune]}</b>}
          <p class="soft">{draws > 0 ? say.helpful(helpful, draws, format(expected)) : say.noDraws}</p>
        </li>
      ))}
    </ul>
  );
}
