import { useState } from "preact/hooks";
import { Select } from "../app/fields";
import { Icon, IconButton } from "../app/Icon";
import { Page } from "../app/Page";
import type { Player, TableRules } from "../connection/protocol";
import { ownSeats, seatName } from "../game/names";
import { RulesForm, RulesInForce } from "../game/RulesForm";
import { levelOptions } from "../game/SoloSetup";
import { DEFAULT_LEVEL, LEVELS, mostSeats } from "../game/setup";
import { words as gameWords } from "../game/words";
import { Invite, SeatLink } from "./Invite";
import { isName, LONGEST_NAME, nickname, ownName, suggestName } from "./nickname";
import { type AtTable, isHost, PlayerRow, Watchers } from "./PlayerRow";
import { Leave } from "./Seating";
import { words } from "./words";

function JoinForm({ room, view }: AtTable) {
  const say = words();
  const [name, setName] = useState(() => ownName(view.players));
  const [state, setState] = useState<"ready" | "nameless" | "sent">("ready");
  async function join(event: Event) {
    event.preventDefault();
    if (!isName(name)) return setState("nameless");
    setState("sent");
    if (await room.ask({ type: "join", name })) nickname.value = name.trim();
    setState("ready");
  }
  if (view.players.length >= mostSeats(view.rules)) return <p class="card lobby-wide">{say.full}</p>;
  return (
    <form class="card stack lobby-wide" onSubmit={join}>
      <h2>{say.invited}</h2>
      <label for="join-name">{say.yourName}</label>
      <div class="link-field">
        <input
          id="join-name"
          dir="auto"
          autocomplete="nickname"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit" class="button primary" disabled={state === "sent"}>
          {say.join}
        </button>
      </div>
      {state === "nameless" && (
        <p class="error" role="alert">
          {say.nameNeeded}
        </p>
      )}
    </form>
  );
}

function SeatControls({ room, view, seat }: AtTable & { seat: number }) {
  const { human, level, yours } = view.players[seat] as Player;
  const name = seatName(view.players, seat);
  const canRemove = yours ? seat !== ownSeats(view.players)[0] : isHost(view);
  return (
    <>
      {!human && level && (
        <Select
          bare
          label={gameWords().levelOf(name)}
          value={level}
          options={levelOptions()}
          disabled={!isHost(view)}
          onChange={(to) => room.ask({ type: "set_level", seat, level: to })}
        />
      )}
      {canRemove && (
        <IconButton
          icon="close"
          label={words().remove(name)}
          onClick={() => room.ask({ type: "remove_seat", version: view.version, seat })}
        />
      )}
    </>
  );
}

function Players({ room, view }: AtTable) {
  const say = words();
  const { players } = view;
  const isFull = players.length >= mostSeats(view.rules);
  const isSeated = ownSeats(players).length > 0;
  const levels = LEVELS.filter((level) => players.some((player) => !player.human && player.level === level));
  return (
    <section class="card stack">
      <h2>
        {gameWords().players} <span class="soft">{`${players.length}/${mostSeats(view.rules)}`}</span>
      </h2>
      <ul class="player-rows">
        {players.map((_, seat) => (
          <PlayerRow key={seat} room={room} view={view} seat={seat}>
            <SeatControls room={room} view={view} seat={seat} />
          </PlayerRow>
        ))}
      </ul>
      {levels.map((level) => (
        <p key={level} class="soft">
          <b>{gameWords().levels[level]}:</b> {gameWords().levelLines[level]}
        </p>
      ))}
      {isSeated && !isFull && (
        <div class="row adders">
          {isHost(view) && (
            <button
              type="button"
              class="button"
              onClick={() => room.ask({ type: "add_computer", level: DEFAULT_LEVEL })}
            >
              <Icon name="computer" />
              {say.addComputer}
            </button>
          )}
          <button
            type="button"
            class="button"
            onClick={() => room.ask({ type: "add_guest", name: suggestName(players) })}
          >
            <Icon name="plus" />
            {say.addGuest}
          </button>
        </div>
      )}
      {isHost(view) && isFull && !view.rules.large_set && <p class="soft">{say.moreSeats}</p>}
      <Watchers view={view} />
      {isHost(view) && (
        <button
          type="button"
          class="button primary"
          disabled={players.length < 2}
          onClick={() => room.ask({ type: "start" })}
        >
          {say.start}
        </button>
      )}
      {isSeated && (players.length < 2 || !isHost(view)) && (
        <p class="soft" role="status">
          {isHost(view) ? say.needsOthers : gameWords().waitingForHost}
        </p>
      )}
    </section>
  );
}

function Rules({ room, view }: AtTable) {
  // A second change may come before the server has confirmed the first.
  const [proposed, setProposed] = useState<TableRules | null>(null);
  async function change(rules: TableRules) {
    setProposed(rules);
    await room.ask({ type: "set_rules", rules });
    setProposed((now) => (now === rules ? null : now));
  }
  return (
    <section class="card stack">
      <h2>{gameWords().rulesInForce}</h2>
      {isHost(view) ? (
        <RulesForm rules={proposed ?? view.rules} onChange={change} />
      ) : (
        <RulesInForce rules={view.rules} />
      )}
    </section>
  );
}

export function Lobby(table: AtTable) {
  const { view } = table;
  const isSeated = ownSeats(view.players).length > 0;
  return (
    <Page title={words().lobby} back="/">
      <div class="lobby">
        {!isSeated && <JoinForm {...table} />}
        {isSeated && (
          <section class="card stack">
            <h2>{words().invite}</h2>
            <Invite view={view} />
          </section>
        )}
        <Players {...table} />
        <Rules {...table} />
        {isSeated && (
          <section class="card stack">
            <SeatLink view={view} />
            <Leave {...table} />
          </section>
        )}
      </div>
    </Page>
  );
}
