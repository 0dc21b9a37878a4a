import { request } from "../../../connection/api";
import type { LevelAdvice, OwnFigures } from "../../../connection/protocol";
import { useAnswer } from "../../../connection/useAnswer";
import { signed } from "../../../game/names";
import { words as gameWords } from "../../../game/words";
import { words } from "./words";
import "./figures.css";

/** The visitor's results against each level. It shows nothing before their first game against a computer. */
export function Figures() {
  const say = words();
  const { answer } = useAnswer(() => request<OwnFigures>("/api/figures"));
  if (!answer?.advice) return null;
  return (
    <section class="card stack figures">
      <h2>{say.title}</h2>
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
          {answer.levels.map(({ level, games, wins, mean_score }) => (
            <tr key={level}>
              <th scope="row">{gameWords().levels[level]}</th>
              <td>{games}</td>
              <td>{wins}</td>
              <td>
                <span dir="ltr">{signed(Math.round(mean_score))}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Advice {...answer.advice} />
    </section>
  );
}

function Advice({ verdict, level, recent }: LevelAdvice) {
  const say = words();
  const { levels } = gameWords();
  const advice = say.advice[verdict](levels[level]);
  if (verdict === "too_soon") return <p class="soft">{advice}</p>;
  return (
    <p>
      {say.recent(recent.wins, recent.games, levels[recent.level])} <b>{advice}</b>
    </p>
  );
}
