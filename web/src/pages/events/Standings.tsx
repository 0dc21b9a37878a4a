import type { EventStanding, EventTally, EventView } from "../../connection/protocol";
import { signed } from "../../game/names";
import { words as gameWords } from "../../game/words";
import { words as sheetWords } from "../../sheet/words";
import { hasResults, isPresent } from "./event";
import { Name } from "./Name";
import { words } from "./words";

export const Points = ({ of }: { of: number }) => <bdi dir="ltr">{signed(of)}</bdi>;

const describeFinal = (final: EventTally | null) => final && `${final.wins} / ${signed(final.points)}`;

export function Standings({ view, rows = view.standings }: { view: EventView; rows?: EventStanding[] }) {
  const say = words();
  const hasFinal = view.standings.some(({ final }) => final?.games);
  const isRanked = hasResults(view);
  return (
    <table class="event-standings">
      <thead>
        <tr>
          <th scope="col">
            <span aria-hidden="true">#</span>
            <span class="unseen">{sheetWords().place}</span>
          </th>
          <th scope="col">{gameWords().player}</th>
          {hasFinal && (
            <th scope="col" class="final-column">
              {say.final}
            </th>
          )}
          <th scope="col">{gameWords().winCount}</th>
          <th scope="col">{say.points}</th>
          <th scope="col" class="games-played">
            {say.games}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ player, rank, tally, final }) => (
          <tr
            key={player}
            class={player === view.you.player ? "own" : undefined}
            data-rank={isRanked ? rank : undefined}
          >
            <td>{isRanked ? rank : ""}</td>
            <th scope="row">
              <Name view={view} player={player} />
              {!isPresent(view, player) && <span class="tag">{say.left}</span>}
              {hasFinal && final && (
                <span class="final-below soft">
                  {say.final}: <bdi dir="ltr">{describeFinal(final)}</bdi>
                </span>
              )}
            </th>
            {hasFinal && (
              <td class="final-column">
                <bdi dir="ltr">{describeFinal(final)}</bdi>
              </td>
            )}
            <td>{tally.wins}</td>
            <td>
              <Points of={tally.points} />
            </td>
            <td class="games-played">{tally.games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
