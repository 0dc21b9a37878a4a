import { useAnswer } from "../../connection/useAnswer";
import { signed } from "../names";
import { fetchRating } from "./rating";
import { words } from "./words";

/** What a finished game did to the visitor's rating. It is blank for a game that did not count. */
export default function RatingChange({ gameId }: { gameId: string }) {
  const say = words();
  const { answer } = useAnswer(fetchRating, gameId);
  const entry = answer?.history.find(({ game_id }) => game_id === gameId);
  if (!entry) return null;
  return (
    <>
      <p>
        {say.yourRating} <b>{entry.rating}</b>{" "}
        <bdi dir="ltr" class={entry.change > 0 ? "tag gain" : "tag"}>
          {signed(entry.change)}
        </bdi>
      </p>
      {!answer?.is_settled && <p class="soft">{say.settling}</p>}
    </>
  );
}
