/** One table's score sheet in one round. */
import { useRef } from "preact/hooks";
import { request } from "../../../connection/api";
import type { Entered, EventTable, ShownGame, TableGames } from "../../../connection/protocol";
import { useAnswer } from "../../../connection/useAnswer";
import { draftOf, newDraft } from "../../../sheet/draft";
import { GamesTable } from "../../../sheet/GamesTable";
import { TurnTimer } from "../../../sheet/TurnTimer";
import { words as uiWords } from "../../../ui/words";
import { Action } from "../Action";
import { isPresent, nameOf, playingAt, tablesOf } from "../event";
import { TableQr } from "../Invitation";
import { describeEventError } from "../refusals";
import { keepUnsent, type Place, type UnsentGame, unsentAt } from "../unsent";
import type { EventProps } from "../WithEvent";
import { words } from "../words";
import { EntryForm } from "./EntryForm";
import { GameNotes } from "./GameNotes";
import { entryIn, inColumns } from "./results";

const USUAL_TURN_SECONDS = 60;
const MOST_COLUMNS = 6;

interface Props extends EventProps {
  place: Place;
  /** From the table's QR code. */
  tableKey?: string;
  /** The table's last game has been entered here. */
  onFinished?: () => void;
}

function Sheet({
  event,
  place,
  tableKey,
  onFinished,
  table,
  games,
}: Props & { table: EventTable; games: ShownGame[] }) {
  const { view, send } = event;
  const { is_organiser, player } = view.you;
  const say = words();
  const results = games.flatMap(({ result, version }, at) =>
    result ? [{ result, version, game: at + 1 }] : [],
  );
  const playing = playingAt(view, table);
  const scorers = results.flatMap(({ result }) => result.seats);
  const columns = [...new Set([...table.seats, ...scorers])].filter(
    (one) => isPresent(view, one) || scorers.includes(one),
  );
  const isAtTable = tableKey !== undefined || (player !== null && table.seats.includes(player));
  const mayEnter = is_organiser || (isAtTable && !view.is_over);
  const free = games.findIndex(({ result }) => !result);

  function correct(row: number) {
    const chosen = results[row];
    if (!chosen) return;
    const { result, ...about } = chosen;
    const seats = [...new Set([...result.seats, ...table.seats])].slice(0, MOST_COLUMNS);
    keepUnsent(place, { ...place, ...about, seats, draft: draftOf(entryIn(result, seats), seats.length) });
  }

  function nextGame(): UnsentGame | undefined {
    // Whoever has left is listed as sitting out, since their last game may be the one to enter.
    const seats = table.seats.slice(-MOST_COLUMNS);
    const before = { went_out: null, racks: seats.map((one) => (playing.includes(one) ? {} : null)) };
    const version = games[free]?.version;
    if (version === undefined || seats.length < 2 || (table.on_screens && !is_organiser)) return undefined;
    return { ...place, game: free + 1, version, seats, draft: newDraft(seats.length, before) };
  }

  const unsent = mayEnter ? (unsentAt(place) ?? nextGame()) : undefined;
  const afterSaving = ({ is_disputed }: Entered) => {
    if (!is_disputed && unsent?.game === free + 1 && results.length + 1 >= table.games) onFinished?.();
  };
  return (
    <>
      {results.length > 0 && (
        <GamesTable
          byWins
          names={columns.map((one) => nameOf(view, one))}
          games={results.map(({ result }) => inColumns(result, columns))}
          numbers={results.map(({ game }) => game)}
          onCorrect={mayEnter ? correct : undefined}
        />
      )}
      {games.map((game, at) => (
        <GameNotes key={at} event={event} place={place} game={game} number={at + 1} hasFreeGame={free >= 0} />
      ))}
      {table.on_screens && free >= 0 && <p class="soft">{say.arrivesByItself}</p>}
      {unsent && (
        <EntryForm
          key={unsent.game}
          event={event}
          unsent={unsent}
          games={games}
          tableKey={tableKey}
          onSaved={afterSaving}
        />
      )}
      {free < 0 && !unsent && <p>{say.tableHasFinished}</p>}
      {!mayEnter && free >= 0 && !view.is_over && !table.on_screens && (
        <p class="soft">{say.refusals.not_at_table}</p>
      )}
      {is_organiser && table.state === "unconfirmed" && (
        <Action
          isPrimary
          run={() =>
            send({ type: "confirm_results", round: place.round, table: place.table, revision: view.revision })
          }
        >
          {say.confirm}
        </Action>
      )}
      {is_organiser && !isAtTable && free >= 0 && !table.on_screens && (
        <figure class="table-qr">
          <TableQr view={view} number={place.table} />
          <figcaption class="soft">{say.scanToScore}</figcaption>
        </figure>
      )}
      {isAtTable && free >= 0 && !table.on_screens && playing.length > 1 && (
        <TurnTimer
          game={[place.event, place.round, place.table, free].join()}
          names={playing.map((one) => nameOf(view, one))}
          leader={free % playing.length}
          seconds={view.settings.rules.clock_seconds ?? USUAL_TURN_SECONDS}
        />
      )}
    </>
  );
}

export function TableSheet(props: Props) {
  const { round, table: number, event: code } = props.place;
  const table = tablesOf(props.event.view, round)[number - 1];
  const { answer, failure } = useAnswer(
    async () => table && request<TableGames>(`/api/events/${code}/rounds/${round}/tables/${number}`),
    [table?.version, table?.games, table?.state].join(),
  );
  // The form must stay on show while the games are fetched again.
  const latest = useRef(answer);
  latest.current = answer ?? latest.current;
  if (!table) return <p>{words().tableIsEmpty}</p>;
  if (!latest.current)
    return <p role="status">{failure ? describeEventError(failure) : uiWords().loading}</p>;
  return <Sheet {...props} table={table} games={latest.current.games} />;
}
