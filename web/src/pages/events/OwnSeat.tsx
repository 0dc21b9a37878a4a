/** Where a player sits now and next. At a table on screens it takes them there. */
import { useEffect } from "preact/hooks";
import type { EventView, RoomCode } from "../../connection/protocol";
import { signed } from "../../game/names";
import { isolated, listed } from "../../language";
import { navigate } from "../../ui/navigation";
import { Action } from "./Action";
import {
  hasFinished,
  isFinal,
  isolatedName,
  isPresent,
  isRunning,
  type OpenSheet,
  playingAt,
  roundName,
  tableOf,
  tablesOf,
} from "./event";
import type { EventProps } from "./WithEvent";
import { words } from "./words";

/** So that whoever comes back to look at the standings is not sent away again. */
const visited = new Set<string>();

function ToScreen({ event: { view, post }, number }: EventProps & { number: number }) {
  const table = tablesOf(view, view.round)[number - 1];
  const sitting = [view.code, view.round, table && playingAt(view, table)].join();
  async function go() {
    const room = await post<RoomCode>("/room");
    if (!room) return;
    visited.add(sitting);
    navigate(`/t/${room.answer.code}`);
  }
  useEffect(() => {
    // An organiser who plays may have something to settle first.
    if (!visited.has(sitting) && !view.you.is_organiser) go();
  }, [sitting]);
  return (
    <Action isPrimary run={go}>
      {words().goToTable}
    </Action>
  );
}

function Seat({ view, round, player }: { view: EventView; round: number; player: number }) {
  const say = words();
  const number = tableOf(view, round, player);
  const table = tablesOf(view, round)[number - 1];
  if (!table) return <p>{say.seatComesLater}</p>;
  const others = playingAt(view, table).filter((other) => other !== player);
  return (
    <div>
      <p>{round > view.round ? say.next(roundName(view, round)) : roundName(view, round)}</p>
      <p class="own-table">{say.table(number)}</p>
      {others.length > 0 && <p>{say.together(listed(others.map((other) => isolatedName(view, other))))}</p>}
    </div>
  );
}

function Whereabouts({ event, player, onOpen }: EventProps & { player: number; onOpen: OpenSheet }) {
  const { view } = event;
  const say = words();
  if (view.is_over) return null;
  if (!isPresent(view, player)) return <p>{say.youLeft}</p>;
  const number = tableOf(view, view.round, player);
  const table = tablesOf(view, view.round)[number - 1];
  const isPlaying = table && !hasFinished(view, table);
  const hasNext = view.round < view.settings.rounds;
  return (
    <>
      {isRunning(view) && !table && !isFinal(view, view.round) && <p>{say.youHaveNoTable}</p>}
      {isPlaying ? (
        <Seat view={view} round={view.round} player={player} />
      ) : (
        hasNext && <Seat view={view} round={view.round + 1} player={player} />
      )}
      {table && !isPlaying && !hasNext && <p>{say.tableHasFinished}</p>}
      {isPlaying && table.on_screens ? (
        <ToScreen event={event} number={number} />
      ) : (
        table && (
          <button
            type="button"
            class={isPlaying ? "button primary" : "button"}
            onClick={() => onOpen(view.round, number)}
          >
            {say.scoreSheet}
          </button>
        )
      )}
    </>
  );
}

export function OwnSeat(props: EventProps & { player: number; onOpen: OpenSheet }) {
  const { event, player } = props;
  const { view, send } = event;
  const say = words();
  const standing = view.standings.find((each) => each.player === player);
  return (
    <section class="card stack own-seat" aria-live="polite">
      <div class="row spread">
        <h2>{isolatedName(view, player)}</h2>
        {!view.is_over && (
          <button
            type="button"
            class="button quiet"
            onClick={() => send({ type: "claim_name", player: null })}
          >
            {say.notMe}
          </button>
        )}
      </div>
      <Whereabouts {...props} />
      {standing && standing.tally.games > 0 && (
        <p class={view.is_over ? undefined : "soft"}>
          {say.ownStanding(
            standing.rank,
            standing.tally.wins,
            isolated(`\u200e${signed(standing.tally.points)}`),
          )}
        </p>
      )}
    </section>
  );
}
