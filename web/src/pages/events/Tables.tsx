import { useState } from "preact/hooks";
import type { EventTable } from "../../connection/protocol";
import { listed } from "../../language";
import { confirm } from "../../ui/confirm";
import { Select } from "../../ui/fields";
import { Action } from "./Action";
import { isolatedName, type OpenSheet, playingAt, tablesOf } from "./event";
import { PlayerDialog } from "./organiser/PlayerDialog";
import { RoundSelect } from "./RoundSelect";
import { TableCard } from "./TableCard";
import type { EventProps } from "./WithEvent";
import { words } from "./words";

interface TableProps extends EventProps {
  round: number;
  number: number;
  table: EventTable;
}

function PlayWith({ event: { view, send }, round, number, table }: TableProps) {
  const say = words();
  async function change(on_screens: boolean) {
    const question = { title: say.realTiles, text: say.stopsScreenGame, yes: say.goOn };
    if (on_screens || round > view.round || (await confirm(question)))
      await send({ type: "switch_table", round, table: number, on_screens });
  }
  const missing = playingAt(view, table).filter((player) => !view.players[player]?.is_claimed);
  return (
    <>
      {table.on_screens && round === Math.max(1, view.round) && missing.length > 0 && (
        <p class="soft">{say.noDevice(listed(missing.map((player) => isolatedName(view, player))))}</p>
      )}
      <Select<boolean>
        bare
        label={`${say.table(number)}: ${say.playWith}`}
        value={table.on_screens}
        options={[
          [false, say.realTiles],
          [true, say.screens],
        ]}
        onChange={change}
      />
    </>
  );
}

function Foot({ onOpen, ...props }: TableProps & { onOpen: OpenSheet }) {
  const { event, round, number, table } = props;
  const { view } = event;
  const say = words();
  const isOrganiser = view.you.is_organiser;
  const hasGamesLeft = round >= view.round && !view.is_over && table.played < table.games;
  return (
    <div class="event-table-foot">
      {(table.state !== "confirmed" || table.is_corrected) && (
        <p class="row">
          {table.state !== "confirmed" && <span class={`tag ${table.state}`}>{say[table.state]}</span>}
          {table.is_corrected && <span class="tag">{say.corrected}</span>}
        </p>
      )}
      {isOrganiser && hasGamesLeft && <PlayWith {...props} />}
      {round <= view.round && (isOrganiser || table.played > 0) && (
        <button type="button" class="button" onClick={() => onOpen(round, number)}>
          {say.scoreSheet}
        </button>
      )}
    </div>
  );
}

export function Tables({ event, onOpen }: EventProps & { onOpen: OpenSheet }) {
  const { view, send } = event;
  const say = words();
  const [chosen, choose] = useState({ round: 0, during: -1 });
  const [player, choosePlayer] = useState<number | null>(null);
  const isChosen = chosen.during === view.round && chosen.round <= view.tables.length;
  const round = isChosen ? chosen.round : Math.max(1, view.round);
  const tables = tablesOf(view, round);
  const isOrganiser = view.you.is_organiser;
  return (
    <section class="stack">
      <div class="row spread">
        {view.tables.length > 1 && (
          <RoundSelect
            view={view}
            last={view.tables.length}
            value={round}
            onChange={(to) => choose({ round: to, during: view.round })}
          />
        )}
        {isOrganiser && tables.some(({ state }) => state === "unconfirmed") && (
          <Action run={() => send({ type: "confirm_results", round, revision: view.revision })}>
            {say.confirmAll}
          </Action>
        )}
        {isOrganiser && view.can_draw_seats && (
          <Action run={() => send({ type: "draw_seats" })}>{say.seatThem}</Action>
        )}
      </div>
      {tables.length === 0 && <p class="soft">{say.notSeatedYet}</p>}
      <ul class="event-tables">
        {tables.map((table, at) => (
          <TableCard
            key={at}
            view={view}
            table={table}
            number={at + 1}
            onChoose={isOrganiser ? choosePlayer : undefined}
          >
            <Foot event={event} round={round} number={at + 1} table={table} onOpen={onOpen} />
          </TableCard>
        ))}
      </ul>
      {isOrganiser && tables.length > 0 && <p class="soft">{say.tapAPlayer}</p>}
      {player !== null && <PlayerDialog event={event} player={player} onClose={() => choosePlayer(null)} />}
    </section>
  );
}
