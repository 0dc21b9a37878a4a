import { useState } from "preact/hooks";
import { words as gameWords } from "../../../game/words";
import { Dialog } from "../../../ui/Dialog";
import { Action } from "../Action";
import { isolatedName, isRunning, LONGEST_NAME, nameOf } from "../event";
import type { EventProps } from "../WithEvent";
import { words } from "../words";
import { TableChoice } from "./Matters";

export function PlayerDialog({
  event,
  player,
  onClose,
}: EventProps & { player: number; onClose: () => void }) {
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
