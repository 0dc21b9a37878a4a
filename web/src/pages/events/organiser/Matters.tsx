/** What waits for the organiser: a name asked for, a disputed result, a player without a table. */
import { Select } from "../../../ui/fields";
import { Action } from "../Action";
import {
  isFinal,
  isolatedName,
  isRunning,
  MOST_AT_A_TABLE,
  type OpenSheet,
  playingAt,
  presentPlayers,
  roundName,
  tableOf,
  tablesOf,
} from "../event";
import type { EventProps, LiveEvent } from "../WithEvent";
import { words } from "../words";

function tablesFor({ view }: LiveEvent, player: number): number[] {
  return tablesOf(view, view.round).flatMap((table, at) =>
    playingAt(view, table).filter((other) => other !== player).length < MOST_AT_A_TABLE ? [at + 1] : [],
  );
}

export function TableChoice({ event, player }: EventProps & { player: number }) {
  const { view, send } = event;
  const say = words();
  return (
    <Select<number>
      label={say.tableFor(isolatedName(view, player))}
      value={tableOf(view, view.round, player)}
      options={[
        [0, say.noTable],
        ...tablesFor(event, player).map((number) => [number, say.table(number)] as const),
      ]}
      onChange={(table) => send({ type: "move_player", player, table: table || null })}
    />
  );
}

function withoutGame({ view }: LiveEvent): number[] {
  if (!isRunning(view) || isFinal(view, view.round)) return [];
  const tables = tablesOf(view, view.round).map((table) => ({ table, players: playingAt(view, table) }));
  const seated = new Set(
    tables.flatMap(({ table, players }) =>
      players.length > 1 || table.played >= table.games ? players : [],
    ),
  );
  return presentPlayers(view).filter((player) => !seated.has(player));
}

export function Matters({ event, onOpen }: EventProps & { onOpen: OpenSheet }) {
  const { view, send } = event;
  const say = words();
  const askedFor = [...view.players.keys()].filter((player) => view.players[player]?.is_asked_for);
  const disputes = view.tables.flatMap((tables, round) =>
    tables.flatMap(({ state }, table) => (state === "disputed" ? [[round + 1, table + 1] as const] : [])),
  );
  const unseated = withoutGame(event);
  if (askedFor.length + disputes.length + unseated.length === 0) return null;
  return (
    <ul class="card event-rows matters" aria-live="polite">
      {askedFor.map((player) => (
        <li key={`name ${player}`}>
          <span class="event-row-name">{say.asksForName(isolatedName(view, player))}</span>
          <Action run={() => send({ type: "keep_name", player })}>{say.refuse}</Action>
          <Action isPrimary run={() => send({ type: "free_name", player, is_asked_for: true })}>
            {say.allow}
          </Action>
        </li>
      ))}
      {disputes.map(([round, table]) => (
        <li key={`${round} ${table}`}>
          <span class="event-row-name">{`${say.table(table)} · ${roundName(view, round)}: ${say.disputed}`}</span>
          <button type="button" class="button primary" onClick={() => onOpen(round, table)}>
            {say.decide}
          </button>
        </li>
      ))}
      {unseated.map((player) => (
        <li key={`seat ${player}`}>
          {tablesFor(event, player).length > 0 ? (
            <TableChoice event={event} player={player} />
          ) : (
            say.tablesAreFull(isolatedName(view, player))
          )}
        </li>
      ))}
    </ul>
  );
}
