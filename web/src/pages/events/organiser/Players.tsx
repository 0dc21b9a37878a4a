import { useState } from "preact/hooks";
import { randomId } from "../../../connection/randomId";
import { toast } from "../../../ui/toast";
import { Action } from "../Action";
import { byName, isPresent, isRunning, nameOf, presentPlayers, tableOf } from "../event";
import { faultIn, NamesField, namesIn, type PastedNames } from "../NamesField";
import type { EventProps } from "../WithEvent";
import { words } from "../words";
import { PlayerDialog } from "./PlayerDialog";

function AddPlayers({ event: { view, send } }: EventProps) {
  const say = words();
  // The id stays with the text, so that sending it again after a lost answer adds nobody twice.
  const [{ pasted, id }, setEntry] = useState({ pasted: { text: "" } as PastedNames, id: "" });
  const names = namesIn(pasted);
  async function add() {
    const fault = faultIn(names, presentPlayers(view).length);
    if (fault) toast(fault);
    else if (await send({ type: "add_players", id, names })) setEntry({ pasted: { text: "" }, id: "" });
  }
  return (
    <section class="card stack">
      <NamesField
        label={say.morePlayers}
        rows={2}
        pasted={pasted}
        onChange={(to) => setEntry({ pasted: to, id: randomId() })}
      />
      <div class="row end">
        <Action isPrimary disabled={names.length === 0} run={add}>
          {say.add}
        </Action>
      </div>
    </section>
  );
}

export function Players({ event }: EventProps) {
  const { view } = event;
  const say = words();
  const [chosen, choose] = useState<number | null>(null);
  return (
    <>
      {!view.is_over && <AddPlayers event={event} />}
      <section class="card stack">
        <h2>{say.playerCount(presentPlayers(view).length)}</h2>
        <p class="soft">{say.tapAPlayer}</p>
        <div class="player-choices">
          {byName(view, [...view.players.keys()]).map((player) => {
            const table = isRunning(view) ? tableOf(view, view.round, player) : 0;
            const facts = [table > 0 && say.table(table), view.players[player]?.is_claimed && say.hasDevice];
            return (
              <button key={player} type="button" class="button" onClick={() => choose(player)}>
                <bdi class={isPresent(view, player) ? undefined : "has-left"}>{nameOf(view, player)}</bdi>{" "}
                <span class="soft">
                  {isPresent(view, player) ? facts.filter(Boolean).join(" · ") : say.left}
                </span>
              </button>
            );
          })}
        </div>
      </section>
      {chosen !== null && <PlayerDialog event={event} player={chosen} onClose={() => choose(null)} />}
    </>
  );
}
