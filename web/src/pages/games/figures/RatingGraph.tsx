import type { OwnRating } from "../../../connection/protocol";
import { PlayerName } from "../../../game/cast/PlayerName";
import { language } from "../../../language";
import { ratingScale } from "./scale";
import { words } from "./words";

const MOST_GAMES = 100;
/** With more games than this, only the last has a dot. */
const MOST_DOTS = 30;

const day = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString(language.value, { dateStyle: "medium" });

/** The rating after each of the latest games, against the ratings of the computers. */
export function RatingGraph({ history }: Pick<OwnRating, "history">) {
  const games = history.slice(-MOST_GAMES);
  const [first, last] = [games[0], games.at(-1)];
  if (!first || !last) return null;
  const ratings = [first.rating - first.change, ...games.map(({ rating }) => rating)];
  const { heightOf, guides } = ratingScale(ratings);
  const points = ratings.map((rating, at) => [(100 * at) / games.length, heightOf(rating)] as const);
  const path = (chosen: typeof points, step: string) => `M${chosen.join(step)}`;
  const summary = words().course(games.length, first.rating - first.change, last.rating);
  return (
    <figure class="rating-graph">
      <div class="rating-plot" dir="ltr" role="img" aria-label={summary}>
        {guides.map(({ name, rating }) => (
          <div key={name} class="rating-guide" style={{ top: `${heightOf(rating)}%` }}>
            <PlayerName players={[{ name: "", yours: false, level: name }]} seat={0} />
            <span>{rating}</span>
          </div>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d={path(points, "L")} />
          <path class="dots" d={`${path(points.slice(games.length > MOST_DOTS ? -1 : 1), "h0M")}h0`} />
        </svg>
      </div>
      <figcaption class="soft">{words().since(games.length, day(first.finished_at))}</figcaption>
    </figure>
  );
}
