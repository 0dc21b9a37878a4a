import type { Ref } from "preact";
import { describeFailure, request } from "../../connection/api";
import type { GameLuck, GameReview, ReviewedTurn } from "../../connection/protocol";
import { useAnswer } from "../../connection/useAnswer";
import { seatName, signed } from "../../game/names";
import { words as gameWords } from "../../game/words";
import { language } from "../../language";
import { Select } from "../../ui/fields";
import { LinkField } from "../../ui/LinkField";
import { address } from "../../ui/navigation";
import { words as uiWords } from "../../ui/words";
import type { Moment } from "./frames";
import { download } from "./records";
import { factOf, resultOf, verdictOf } from "./sentences";
import { Swatch } from "./Timeline";
import { MistakeTag } from "./TurnCard";
import type { Estimating } from "./useEstimates";
import { words } from "./words";

interface Props {
  review: GameReview;
  seat: number;
  estimating: Estimating;
  moments: readonly Moment[];
  onSeat: (seat: number) => void;
  onGo: (number: number) => void;
  element: Ref<HTMLElement>;
}

export function Summary(props: Props) {
  const { review, seat, onSeat, element } = props;
  const { players, scores, record } = review;
  const say = words();
  const names = players.map((_, at) => [at, seatName(players, at)] as const);
  return (
    <section class="review-summary stack" aria-label={say.summary} ref={element}>
      <h2>{resultOf(review)}</h2>
      <p class="review-scores">
        {names.map(([at, name]) => (
          <span key={at}>
            {name} <b dir="ltr">{signed(scores[at] ?? 0)}</b>
          </span>
        ))}
      </p>
      <Select label={say.reviewing} value={seat} options={names} onChange={onSeat} />
      <h3>{say.worthALook}</h3>
      <Notable {...props} />
      <h3>{say.luck}</h3>
      <Luck review={review} />
      <h3>{say.record}</h3>
      <LinkField label={say.link} link={address.value.href} />
      <button type="button" class="button" onClick={() => download(record, "rummikub-game.json")}>
        {say.download}
      </button>
    </section>
  );
}

function Notable({ review, seat, estimating: { estimates, reached, failure }, moments, onGo }: Props) {
  const say = words();
  const share = (reached[seat] ?? 0) / review.turns.length;
  return (
    <>
      {moments.map(({ number, inARow }) => {
        const turn = review.turns[number - 1] as ReviewedTurn;
        const estimate = estimates.get(number);
        return (
          <button key={number} type="button" class="button review-moment" onClick={() => onGo(number)}>
            <b>
              {gameWords().turnNumber(number)} <MistakeTag turn={turn} estimate={estimate} />
            </b>
            {estimate?.is_clear ? verdictOf(turn, estimate) : factOf(review, turn)}{" "}
            {inARow > 1 && say.inARow(inARow)}
          </button>
        );
      })}
      {share === 1 && moments.length === 0 && <p>{say.nothingStandsOut}</p>}
      {share === 1 && <p class="soft">{say.estimateLine}</p>}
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
