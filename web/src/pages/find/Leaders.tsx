import { request } from "../../connection/api";
import type { Leaderboard } from "../../connection/protocol";
import { useAnswer } from "../../connection/useAnswer";
import { words as gameWords } from "../../game/words";
import { isolated } from "../../language";
import { List, shownName } from "./List";
import { words } from "./words";

export function Leaders() {
  const say = words();
  const { answer, failure } = useAnswer(() => request<Leaderboard>("/api/leaderboard"));
  const rows = answer?.leaders.map(({ id, name, rating, yours }, index) => (
    <li key={id}>
      <span class="soft place">{index + 1}</span>
      <a class="who" href={`/player/${id}`}>
        {isolated(shownName(name))}
      </a>
      {yours && <span class="tag">{gameWords().you}</span>}
      <b>{rating}</b>
    </li>
  ));
  return (
    <List title={say.leaderboard} rows={rows} failure={failure} empty={say.noLeaders}>
      {answer && !answer.leaders.some(({ yours }) => yours) && (
        <p class="soft">{say.toBeListed(answer.games_needed, answer.days)}</p>
      )}
    </List>
  );
}
