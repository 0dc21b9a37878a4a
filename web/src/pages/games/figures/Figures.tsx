import { request } from "../../../connection/api";
import type { OwnFigures, OwnRating } from "../../../connection/protocol";
import { useAnswer } from "../../../connection/useAnswer";
import { PlayerName } from "../../../game/cast/PlayerName";
import { fetchRating } from "../../../game/ladder/rating";
import { words as ladderWords } from "../../../game/ladder/words";
import { seatName, signed } from "../../../game/names";
import { RatingGraph } from "./RatingGraph";
import { words } from "./words";
import "./figures.css";

function Rating({ own }: { own: OwnRating }) {
  const nearest = seatName([{ name: "", yours: false, level: own.match }], 0);
  return (
    <>
      <h2 class="own-rating">
        {ladderWords().yourRating} <b>{own.rating}</b>
      </h2>
      <p class="soft">
        {words().nearest(nearest)} {!own.is_settled && ladderWords().settling}
      </p>
      <RatingGraph history={own.history} />
    </>
  );
}

function Results({ levels }: Pick<OwnFigures, "levels">) {
  const say = words();
  return (
    <table>
      <thead>
        <tr>
          {[say.against, say.games, say.wins, say.meanScore].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {levels.map(({ level, games, wins, mean_score }) => (
          <tr key={level}>
            <th scope="row">
              <PlayerName players={[{ name: "", yours: false, level }]} seat={0} />
            </th>
            <td>{games}</td>
            <td>{wins}</td>
            <td>
              <span dir="ltr">{signed(Math.round(mean_score))}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The visitor's rating, and results against each computer. It shows nothing before their first rated game. */
export function Figures() {
  const { answer } = useAnswer(() => Promise.all([fetchRating(), request<OwnFigures>("/api/figures")]));
  if (!answer?.[0].history.length) return null;
  const [own, { levels }] = answer;
  return (
    <section class="card stack figures">
      <Rating own={own} />
      {levels.length > 0 && (
        <details>
          <summary>{words().title}</summary>
          <Results levels={levels} />
        </details>
      )}
    </section>
  );
}
