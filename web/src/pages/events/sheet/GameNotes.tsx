/** What there is to say of a game beyond its scores: a correction, a second result, a stand-in. */
import type { EventView, SettleDispute, ShownGame, ShownResult } from "../../../connection/protocol";
import { Action } from "../Action";
import { nameOf } from "../event";
import { Points } from "../Standings";
import type { Place } from "../unsent";
import type { EventProps } from "../WithEvent";
import { words } from "../words";

function Scores({ view, label, result }: { view: EventView; label: string; result: ShownResult }) {
  return (
    <p class="noted-scores">
      <b>{label}</b>
      {result.seats.map((player, at) => (
        <span key={player}>
          {" "}
          <bdi>{nameOf(view, player)}</bdi> <Points of={result.scores[at] ?? 0} />
        </span>
      ))}
    </p>
  );
}

interface Props extends EventProps {
  place: Place;
  game: ShownGame;
  number: number;
  hasFreeGame: boolean;
}

export function GameNotes({ event: { view, send }, place, game, number, hasFreeGame }: Props) {
  const say = words();
  const { result, earlier, rivals, had_stand_in, version } = game;
  const [rival] = rivals;
  if (!(rival || earlier.length > 0 || had_stand_in)) return null;
  const settle = (keep: SettleDispute["keep"]) => () =>
    send({ type: "settle_dispute", round: place.round, table: place.table, game: number, version, keep });
  return (
    <div class={rival ? "game-notes disputed" : "game-notes"}>
      <h3>{`${say.game(number)}: ${rival ? say.disputed : earlier.length > 0 ? say.corrected : say.standIn}`}</h3>
      {earlier.map((each, at) => (
        <Scores key={at} view={view} label={say.before} result={each} />
      ))}
      {result && (
        <Scores
          view={view}
          label={result.source === "organiser" ? say.countsByOrganiser : say.counts}
          result={result}
        />
      )}
      {rival && <Scores view={view} label={say.alsoEntered} result={rival} />}
      {rival &&
        (view.you.is_organiser ? (
          <div class="row">
            <Action run={settle("standing")}>{say.keepFirst}</Action>
            <Action run={settle("rival")}>{say.useSecond}</Action>
            {hasFreeGame && <Action run={settle("both")}>{say.countBoth}</Action>}
          </div>
        ) : (
          <p>{say.organiserDecides}</p>
        ))}
    </div>
  );
}
