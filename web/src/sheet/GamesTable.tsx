import type { ComponentChildren } from "preact";
import { useFitting } from "../game/bar/useFitting";
import { signed } from "../game/names";
import { words as gameWords } from "../game/words";
import { type ScoredGame, standingsOf } from "../rules/scoring";
import { words } from "./words";
import "./table.css";

interface Props {
  names: readonly string[];
  /** From `scoreEntry`, or from the server. */
  games: readonly ScoredGame[];
  /** Each game's number, if some are missing between them. */
  numbers?: readonly number[];
  /** Whether games won count before points. */
  byWins: boolean;
  /** Makes each game's row a way to correct it. */
  onCorrect?: (game: number) => void;
}

const points = (score?: number | null) => (score == null ? "·" : <bdi dir="ltr">{signed(score)}</bdi>);

/** A column for each player, a row for each game, and the totals. */
export function GamesTable({ names, games, numbers, byWins, onCorrect }: Props) {
  const say = words();
  const standings = standingsOf(games, names.length, byWins);
  const frame = useFitting(
    ["small-names", "upright-names"],
    `${names} ${standings.map(({ total }) => total)} ${say.place}`,
  );
  const footRow = (
    kind: "total" | "wins" | "rank",
    label: string,
    show: (n: number) => ComponentChildren,
  ) => (
    <tr class={`${kind}-row`}>
      <th scope="row">{label}</th>
      {standings.map((standing, seat) => (
        <td key={seat} class={standing.rank === 1 && games.length > 0 ? "first" : undefined}>
          {show(standing[kind])}
        </td>
      ))}
    </tr>
  );
  return (
    <section
      ref={frame}
      class="games-table"
      style={{ "--players": names.length }}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll a table that is too wide
      tabIndex={0}
      aria-label={gameWords().scores}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">{gameWords().thisGame}</th>
            {names.map((name, seat) => (
              <th key={seat} scope="col">
                <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {games.map(({ winner, scores }, game) => (
            // A tap anywhere in the row counts, and the button's own click rises to it.
            <tr key={game} class={onCorrect && "correctable"} onClick={() => onCorrect?.(game)}>
              <th scope="row">
                {onCorrect ? (
                  <button
                    type="button"
                    class="button quiet"
                    aria-label={say.correct(numbers?.[game] ?? game + 1)}
                  >
                    {numbers?.[game] ?? game + 1}
                    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                      <path d="M4 20l1-5L16 4l4 4L9 19zM14 6l4 4" />
                    </svg>
                  </button>
                ) : (
                  (numbers?.[game] ?? game + 1)
                )}
              </th>
              {names.map((_, seat) => (
                <td key={seat} class={seat === winner ? "won" : undefined}>
                  {points(scores[seat])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          {footRow("total", gameWords().total, points)}
          {games.length > 0 && byWins && footRow("wins", gameWords().winCount, String)}
          {games.length > 0 && footRow("rank", say.place, String)}
        </tfoot>
      </table>
    </section>
  );
}
