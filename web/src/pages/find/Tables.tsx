import type { OpenTable, OpenTables } from "../../connection/protocol";
import { describeDuration } from "../../game/durations";
import { seatName } from "../../game/names";
import { RulesLabel } from "../../game/settings/RulesForm";
import { listed } from "../../language";
import { navigate } from "../../ui/navigation";
import { List } from "./List";
import { useList } from "./useList";
import { words } from "./words";

/** The lobby then takes a seat without asking for a name again. */
export const sitDown = (code: string) => navigate(`/t/${code}`, { state: { sitsDown: true } });

function Table({ code, rules, players, free_seats }: OpenTable) {
  const say = words();
  const seated = players.map((player) => ({ ...player, yours: false }));
  return (
    <li>
      <div class="who">
        <b>{listed(seated.map((_, seat) => seatName(seated, seat)))}</b>
        <p class="soft">
          <RulesLabel rules={rules} />
        </p>
        <p class="soft">
          {rules.clock_seconds && `${say.aTurn(describeDuration(rules.clock_seconds))} · `}
          {say.freeSeats(free_seats)}
        </p>
      </div>
      <button type="button" class="button" onClick={() => sitDown(code)}>
        {say.sitDown}
      </button>
    </li>
  );
}

export function Tables() {
  const [{ answer, failure }] = useList<OpenTables>("/api/tables");
  const rows = answer?.tables.map((table) => <Table key={table.code} {...table} />);
  return <List title={words().tables} rows={rows} failure={failure} empty={words().noTables} />;
}
