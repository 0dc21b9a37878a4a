import type { ComponentChildren } from "preact";
import type { EventTable, EventView } from "../../connection/protocol";
import { Icon } from "../../ui/Icon";
import { seatedAt } from "./event";
import { Name } from "./Name";
import { Points } from "./Standings";
import { words } from "./words";

interface Props {
  view: EventView;
  table: EventTable;
  number: number;
  /** Makes each name a button. */
  onChoose?: (player: number) => void;
  children?: ComponentChildren;
}

/** Who sits at a table, and what they have scored there. */
export function TableCard({ view, table, number, onChoose, children }: Props) {
  const say = words();
  return (
    <li class="event-table" data-table={number}>
      <div class="event-table-head">
        <h3>{say.table(number)}</h3>
        {table.on_screens && <span class="tag">{say.screens}</span>}
        {table.played >= table.games ? (
          <span class="is-finished" role="img" aria-label={say.finished}>
            <Icon name="check" />
          </span>
        ) : (
          table.played > 0 && <bdi dir="ltr">{`${table.played}/${table.games}`}</bdi>
        )}
      </div>
      <ol>
        {seatedAt(view, table).map((player) => (
          <li key={player} class={player === view.you.player ? "own" : undefined}>
            {onChoose ? (
              <button type="button" class="seat-button" onClick={() => onChoose(player)}>
                <Name view={view} player={player} />
              </button>
            ) : (
              <Name view={view} player={player} />
            )}
            {table.played > 0 && <Points of={table.points[table.seats.indexOf(player)] ?? 0} />}
          </li>
        ))}
      </ol>
      {children}
    </li>
  );
}
