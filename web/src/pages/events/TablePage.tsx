/** What a table's QR code opens. One card serves the table in every round. */
import { useState } from "preact/hooks";
import { isolated } from "../../language";
import { address } from "../../ui/navigation";
import { Page } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import { describeStage, isRunning, pathOf, tableOf, tablesOf } from "./event";
import { RoundSelect } from "./RoundSelect";
import { TableSheet } from "./sheet/TableSheet";
import { TableCard } from "./TableCard";
import { TimeLeft } from "./TimeLeft";
import { unsentGames } from "./unsent";
import { type EventProps, WithEvent } from "./WithEvent";
import { words } from "./words";

function AtTable({ event }: EventProps) {
  const { view } = event;
  const say = words();
  const { pathname, hash } = address.value;
  const number = Number(/(\d+)\/?$/.exec(pathname)?.[1]);
  const [chosen, choose] = useState({ round: 0, during: -1 });
  const unsent = unsentGames.value.find(
    (game) => game.event === view.code && game.table === number && game.round <= view.round,
  );
  const round = chosen.during === view.round ? chosen.round : (unsent?.round ?? view.round);
  const planned = view.round === 0 && tablesOf(view, 1)[number - 1];
  const own = isRunning(view) ? tableOf(view, view.round, view.you.player) : 0;
  return (
    <Page title={say.table(number)} back={pathOf(view)} backLabel={uiWords().backToEvent}>
      <div class="stack event event-table-page">
        <section class="card stack">
          <div class="row spread">
            {view.round > 1 ? (
              <RoundSelect
                view={view}
                last={view.round}
                value={round}
                onChange={(to) => choose({ round: to, during: view.round })}
              />
            ) : (
              <h2>{describeStage(view)}</h2>
            )}
            <TimeLeft event={event} />
          </div>
          {own > 0 && own !== number && <p role="status">{say.youSitAt(own)}</p>}
          {planned && (
            <ul class="event-tables">
              <TableCard view={view} table={planned} number={number} />
            </ul>
          )}
          {round > 0 && (
            <TableSheet
              key={round}
              event={event}
              place={{ event: view.code, round, table: number }}
              tableKey={/^#(\w{1,64})$/.exec(hash)?.[1]}
            />
          )}
        </section>
        <a class="button" href={pathOf(view)}>
          {say.wholeEvent(isolated(view.settings.name))}
        </a>
      </div>
    </Page>
  );
}

export default function TablePage({ id }: { id?: string }) {
  return <WithEvent id={id} page={AtTable} />;
}
