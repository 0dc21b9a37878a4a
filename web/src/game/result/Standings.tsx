import "./standings.css";
import { type ComponentChildren, Fragment } from "preact";
import type { Player } from "../../connection/protocol";
import { PlayerName } from "../cast/PlayerName";
import { type Named, signed } from "../names";
import { words } from "../words";

interface Props {
  players: readonly (Named & Pick<Player, "rank" | "wins" | "total">)[];
  /** One game's points, for a column of their own. */
  scores?: readonly number[];
  /** A seat whose row stands out. */
  highlighted?: number;
  /** What goes under a seat's row. */
  below?: (seat: number) => ComponentChildren;
}

/** The ranking of a match. */
export function Standings({ players, scores, highlighted, below }: Props) {
  const say = words();
  const ranked = [...players.entries()].sort(([, a], [, b]) => a.rank - b.rank);
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">{say.player}</th>
          {scores && <th scope="col">{say.thisGame}</th>}
          <th scope="col">{say.winCount}</th>
          <th scope="col">{say.total}</th>
        </tr>
      </thead>
      <tbody>
        {ranked.map(([seat, player]) => (
          <Fragment key={seat}>
            <tr class={seat === highlighted ? "winner" : undefined}>
              <th scope="row">
                <span class="ranked">
                  <span class="rank">{player.rank}</span> <PlayerName players={players} seat={seat} />
                </span>
              </th>
              {scores && <Score points={scores[seat] ?? 0} />}
              <td>{player.wins}</td>
              <Score points={player.total} />
            </tr>
            {below?.(seat)}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

function Score({ points }: { points: number }) {
  return (
    <td>
      <bdi dir="ltr">{signed(points)}</bdi>
    </td>
  );
}
