import { useEffect, useRef, useState } from "preact/hooks";
import type { RoomCommand } from "../../../connection/connection";
import type { Player, TableRules } from "../../../connection/protocol";
import { computerLine, computerName, levelOptions } from "../../../game/cast/cast";
import { ownSeats, plainName } from "../../../game/names";
import { suggestName } from "../../../game/people/nickname";
import { Standings } from "../../../game/result/Standings";
import { RulesForm, RulesInForce } from "../../../game/settings/RulesForm";
import { DEFAULT_LEVEL, LEVELS, mostSeats } from "../../../game/setup";
import { play } from "../../../game/sounds";
import { words as gameWords } from "../../../game/words";
import { Select } from "../../../ui/fields";
import { Icon, IconButton } from "../../../ui/Icon";
import { Page } from "../../../ui/Page";
import { Invite, SeatLink } from "./Invite";
import { Invited } from "./Invited";
import { JoinForm } from "./JoinForm";
import { Leave, SeatLoss } from "./Leaving";
import { Pace } from "./Pace";
import { type AtTable, isHost, PlayerRow, Watchers } from "./PlayerRow";
import { words } from "./words";

function SeatControls({ room, view, seat }: AtTable & { seat: number }) {
  const { human, level, yours } = view.players[seat] as Player;
  const name = plainName(view.players, seat);
  const canRemove = yours ? seat !== ownSeats(view.players)[0] : isHost(view);
  return (
    <>
      {!human && level && (
        <Select
          bare
          label={gameWords().levelOf(name)}
          value={level}
          options={levelOptions([...(view.guests ?? []), level])}
          disabled={!isHost(view)}
          onChange={(to) => room.ask({ type: "set_level", seat, level: to })}
        />
      )}
      {canRemove && (
        <IconButton
          class="single-tap"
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
  const isAdding = useRef(false);
  async function add(command: RoomCommand) {
    if (isAdding.current) return;
    isAdding.current = true;
    await room.ask(command);
    isAdding.current = false;
  }
  const addComputer = () => add({ type: "add_computer", level: DEFAULT_LEVEL });
  const addGuest = () => add({ type: "add_guest", name: suggestName(view.players) });
  if (view.players.length >= mostSeats(view.rules)) {
    return isHost(view) && !view.rules.large_set ? <p class="soft">{say.moreSeats}</p> : null;
  }
  return (
    <div class="row adders">
      {isHost(view) && (
        <button type="button" class="button single-tap" onClick={addComputer}>
          <Icon name="computer" />
          {say.addComputer}
        </button>
      )}
      <button type="button" class="button single-tap" onClick={addGuest}>
        <Icon name="plus" />
        {say.addGuest}
      </button>
    </div>
  );
}

function Readmit({ room, view }: AtTable) {
  if (!isHost(view) || view.removed === 0) return null;
  return (
    <button type="button" class="button" onClick={() => room.ask({ type: "readmit" })}>
      {words().readmit}
    </button>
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
  const levels = [...LEVELS, ...(table.view.guests ?? [])].filter((level) =>
    players.some((player) => !player.human && player.level === level),
  );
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
          <b>{computerName(level)}:</b> {computerLine(level)}
        </p>
      ))}
      <Watchers view={table.view} />
      {ownSeats(players).length > 0 && (
        <>
          <Adders {...table} />
          <Start {...table} />
          <Readmit {...table} />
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

const ACCESSES = ["link", "listed", "locked"] as const;

function WhoMayJoin({ room, view }: AtTable) {
  const say = words();
  return (
    <div class="stack access">
      <Select
        label={say.whoMayJoin}
        value={view.access}
        options={ACCESSES.map((access) => [access, say.accesses[access]] as const)}
        onChange={(access) => room.ask({ type: "set_access", access })}
      />
      {view.access === "listed" && <p class="soft">{say.listedLine}</p>}
    </div>
  );
}

/** The host has friends to invite. A guest has only to wait. */
function Welcome({ room, view }: AtTable) {
  const say = words();
  if (isHost(view)) {
    return (
      <section class="card stack">
        <h2>{say.invite}</h2>
        <Invite view={view} />
        <WhoMayJoin room={room} view={view} />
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

function LastMatch({ view }: AtTable) {
  if (!view.last_match) return null;
  return (
    <section class="card stack last-match">
      <h2>{words().lastMatch}</h2>
      <Standings players={view.last_match.map((standing) => ({ ...standing, yours: false }))} />
    </section>
  );
}

export function Lobby(table: AtTable) {
  const { view } = table;
  const isSeated = ownSeats(view.players).length > 0;
  const isKeptOut = view.seat_loss === "removed" && view.removed > 0;
  return (
    <Page title={words().lobby} back="/">
      <SeatLoss view={view} />
      {isSeated && <Invited view={view} />}
      <LastMatch {...table} />
      <div class="lobby">
        {!isSeated && !isKeptOut && <JoinForm {...table} />}
        {isSeated && <Welcome {...table} />}
        <div class="stack lobby-players">
          <Pace {...table} />
          <Players {...table} />
          {isSeated && (
            <section class="card stack ways-out">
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
