import { useEffect, useState } from "preact/hooks";
import type { OpenTable, OpenTables } from "../../connection/protocol";
import { describeError } from "../../connection/refusals";
import { openRoom } from "../../connection/rooms";
import { waitingGames } from "../../connection/waitingGames";
import { describeDuration } from "../../game/durations";
import { seatName } from "../../game/names";
import { ownName } from "../../game/people/nickname";
import { RulesLabel } from "../../game/settings/RulesForm";
import { listed } from "../../language";
import { Icon } from "../../ui/Icon";
import { navigate } from "../../ui/navigation";
import { toast } from "../../ui/toast";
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
  const say = words();
  const [{ answer, failure }, refresh] = useList<OpenTables>("/api/tables");
  // A block is announced as a change to the player's games.
  useEffect(() => void (answer && refresh()), [waitingGames.value]);
  const [isOpening, setOpening] = useState(false);
  async function open() {
    setOpening(true);
    await openRoom({ kind: "friends", name: ownName(), access: "listed" }).then(
      (code) => navigate(`/t/${code}`),
      (error) => toast(describeError(error)),
    );
    setOpening(false);
  }
  const rows = answer?.tables.map((table) => <Table key={table.code} {...table} />);
  return (
    <List title={say.tables} rows={rows} failure={failure} empty={say.noTables}>
      <button type="button" class="button" disabled={isOpening} onClick={open}>
        <Icon name="plus" />
        {say.openTable}
      </button>
    </List>
  );
}
