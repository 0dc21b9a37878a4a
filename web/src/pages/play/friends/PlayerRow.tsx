import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Player, RoomView } from "../../../connection/protocol";
import type { Room } from "../../../connection/room";
import { PlayerName } from "../../../game/cast/PlayerName";
import { ownSeats, plainName } from "../../../game/names";
import { isName, LONGEST_NAME, nickname } from "../../../game/people/nickname";
import { reportName } from "../../../game/people/report";
import { words as peopleWords } from "../../../game/people/words";
import { roomPolicy } from "../../../game/roomPolicy";
import { words as gameWords } from "../../../game/words";
import { Icon, IconButton } from "../../../ui/Icon";
import { toast } from "../../../ui/toast";
import { words } from "./words";

export interface AtTable {
  room: Room;
  view: RoomView;
}

export const isHost = (view: RoomView): boolean => view.players.some((player) => player.host && player.yours);

function NameField({ room, view, seat }: AtTable & { seat: number }) {
  // Views keep coming while a name is typed, and must not overwrite it.
  const [typed, setTyped] = useState<string | null>(null);
  async function rename(name: string) {
    if (!isName(name)) toast(peopleWords().nameNeeded);
    else if ((await room.ask({ type: "rename", seat, name })) && seat === ownSeats(view.players)[0]) {
      nickname.value = name.trim();
    }
    setTyped((now) => (now === name ? null : now));
  }
  return (
    <input
      dir="auto"
      aria-label={words().name}
      maxLength={LONGEST_NAME}
      autocomplete="off"
      value={typed ?? view.players[seat]?.name}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={(event) => rename(event.currentTarget.value)}
    />
  );
}

/** A player, whether they are here, and in `children` what can be done about them. */
export function PlayerRow({ children, ...props }: AtTable & { seat: number; children?: ComponentChildren }) {
  const { view, seat } = props;
  const player = view.players[seat] as Player;
  const say = words();
  const presence = player.connected ? say.connected : gameWords().away;
  return (
    <li class="player-row">
      {player.human && (
        <span
          role="img"
          aria-label={presence}
          title={presence}
          class={player.connected ? "presence here" : "presence"}
        />
      )}
      {player.yours && !roomPolicy(view).isPaired ? (
        <NameField {...props} />
      ) : (
        <b>
          <PlayerName players={view.players} seat={seat} />
        </b>
      )}
      {player.yours && ownSeats(view.players).length === 1 && <span class="tag">{gameWords().you}</span>}
      {player.host && <span class="tag">{say.host}</span>}
      {player.human && player.level && <span class="tag">{gameWords().standIn}</span>}
      {player.human && !player.yours && player.name && ownSeats(view.players).length > 0 && (
        <IconButton
          icon="flag"
          label={peopleWords().reportName(plainName(view.players, seat))}
          onClick={() => reportName({ room: view.code, seat }, player.name)}
        />
      )}
      {children}
    </li>
  );
}

export function Watchers({ view }: { view: RoomView }) {
  if (view.watchers === 0) return null;
  return (
    <p class="soft row">
      <Icon name="eye" />
      {words().watchers(view.watchers)}
    </p>
  );
}
