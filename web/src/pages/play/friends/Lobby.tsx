import { useEffect, useRef, useState } from "preact/hooks";
import type { Player, TableRules } from "../../../connection/protocol";
import { ownSeats, seatName } from "../../../game/names";
import { RulesForm, RulesInForce } from "../../../game/settings/RulesForm";
import { levelOptions } from "../../../game/settings/SoloSetup";
import { DEFAULT_LEVEL, LEVELS, mostSeats } from "../../../game/setup";
import { play } from "../../../game/sounds";
import { words as gameWords } from "../../../game/words";
import { Select } from "../../../ui/fields";
import { Icon, IconButton } from "../../../ui/Icon";
import { Page } from "../../../ui/Page";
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

function Adders({ room, view }: AtTable) {
  const say = words();
  const addComputer = () => room.ask({ type: "add_computer", level: DEFAULT_LEVEL });
  const addGuest = () => room.ask({ type: "add_guest", name: suggestName(view.players) });
  if (view.players.length >= mostSeats(view.rules)) {
    return isHost(view) && !view.rules.large_set ? <p class="soft">{say.moreSeats}</p> : null;
  }
  return (
    <div class="row adders">
      {isHost(view) && (
        <button type="button" class="button" onClick={addComputer}>
          <Icon name="computer" />
          {say.addComputer}
        </button>
      )}
      <button type="button" class="button" onClick={addGuest}>
        <Icon name="plus" />
        {say.addGuest}
      </button>
    </div>
  );
}

function Start({ room, view }: AtTable) {
  const [starting, setStarting] = useState(false);
  const isAlone = view.players.length < 2;
  async function start() {
    setStarting(true);
    await room.ask({ type: "start" });
    setStarting(false);
  }
  if (!isHost(view)) return null;
  return (
    <>
      <button type="button" class="button primary" disabled={isAlone || starting} onClick={start}>
        {words().start}
      </button>
      {isAlone && <p class="soft">{words().needsOthers}</p>}
    </>
  );
}

function Players(table: AtTable) {
  const say = gameWords();
  const { players, rules } = table.view;
  const levels = LEVELS.filter((level) => players.some((player) => !player.human && player.level === level));
  const seated = useRef(players.length);
  useEffect(() => {
    if (players.length > seated.current) play("react");
    seated.current = players.length;
  }, [players.length]);
  return (
    <section class="card stack">
      <h2 aria-live="polite" aria-atomic="true">
        {say.players} <span class="soft">{`${players.length}/${mostSeats(rules)}`}</span>
      </h2>
      <ul class="player-rows">
        {players.map((_, seat) => (
          <PlayerRow key={seat} {...table} seat={seat}>
            <SeatControls {...table} seat={seat} />
          </PlayerRow>
        ))}
      </ul>
      {levels.map((level) => (
        <p key={level} class="soft">
          <b>{say.levels[level]}:</b> {say.levelLines[level]}
        </p>
      ))}
      <Watchers view={table.view} />
      {ownSeats(players).length > 0 && (
        <>
          <Adders {...table} />
          <Start {...table} />
        </>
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

/** The host has friends to invite. A guest has only to wait. */
function Welcome({ view }: AtTable) {
  const say = words();
  if (isHost(view)) {
    return (
      <section class="card stack">
        <h2>{say.invite}</h2>
        <Invite view={view} />
      </section>
    );
  }
  return (
    <section class="card stack">
      <h2>{gameWords().waitingForHost}</h2>
      <p role="status">{say.seated}</p>
      <details>
        <summary>{say.invite}</summary>
        <div class="stack">
          <Invite view={view} />
        </div>
      </details>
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
        {isSeated && <Welcome {...table} />}
        <div class="stack lobby-players">
          <Players {...table} />
          {isSeated && (
            <section class="card stack">
              <SeatLink view={view} />
              <Leave {...table} />
            </section>
          )}
        </div>
        <Rules {...table} />
      </div>
    </Page>
  );
}
