import { useState } from "preact/hooks";
import { randomId } from "../../../connection/randomId";
import { words as gameWords } from "../../../game/words";
import { Dialog } from "../../../ui/Dialog";
import { toast } from "../../../ui/toast";
import { Action } from "../Action";
import {
  byName,
  isolatedName,
  isPresent,
  isRunning,
  LONGEST_NAME,
  nameOf,
  presentPlayers,
  tableOf,
} from "../event";
import { faultIn, NamesField, namesIn, type PastedNames } from "../NamesField";
import type { EventProps } from "../WithEvent";
import { words } from "../words";
import { TableChoice } from "./Matters";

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

function PlayerDialog({ event, player, onClose }: EventProps & { player: number; onClose: () => void }) {
  const { view, send } = event;
  const say = words();
  const [name, setName] = useState(nameOf(view, player));
  const { has_left, is_claimed, is_asked_for } = view.players[player] ?? {};
  const sendAndClose: typeof send = async (command) => {
    const isDone = await send(command);
    if (isDone) onClose();
    return isDone;
  };
  const rename = (submitted: Event) => {
    submitted.preventDefault();
    sendAndClose({ type: "rename_player", player, name });
  };
  return (
    <Dialog title={isolatedName(view, player)} class="event-player" onClose={onClose}>
      <form class="row own-name" onSubmit={rename}>
        <input
          required
          dir="auto"
          maxLength={LONGEST_NAME}
          aria-label={gameWords().player}
          value={name}
          onInput={({ currentTarget: { value } }) => setName(value)}
        />
        <button type="submit" class="button">
          {say.rename}
        </button>
      </form>
      {isRunning(view) && !has_left && <TableChoice event={event} player={player} />}
      {is_claimed ? (
        <Action run={() => sendAndClose({ type: "free_name", player, is_asked_for })}>{say.freeName}</Action>
      ) : (
        !has_left &&
        !view.is_over && (
          <Action run={() => sendAndClose({ type: "claim_name", player })}>{say.thisIsMe}</Action>
        )
      )}
      <Action run={() => sendAndClose({ type: "set_left", player, has_left: !has_left })}>
        {has_left ? say.isBack : say.hasLeft}
      </Action>
      {!has_left && <p class="soft">{say.leavingLine}</p>}
    </Dialog>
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
