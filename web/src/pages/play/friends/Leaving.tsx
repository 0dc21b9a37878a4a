/** Leaving the table or the match, and being told of a lost seat. */
import { useState } from "preact/hooks";
import type { RoomView } from "../../../connection/protocol";
import { ownSeats, seatName } from "../../../game/names";
import type { GameState } from "../../../game/state/useGameState";
import { confirm } from "../../../ui/confirm";
import { Dialog } from "../../../ui/Dialog";
import { navigate } from "../../../ui/navigation";
import { type AtTable, isHost } from "./PlayerRow";
import { words } from "./words";

export function Leave({ room, view }: AtTable) {
  const say = words();
  const [isChoosing, setChoosing] = useState(false);
  const people = ownSeats(view.players).filter((seat) => !view.players[seat]?.level);
  const isLobby = view.phase === "lobby";
  async function leave(seat?: number) {
    setChoosing(false);
    if ((await room.ask({ type: "leave", seat })) && seat === undefined) navigate("/");
  }
  async function ask() {
    if (people.length > 1) setChoosing(true);
    else if (isLobby || (await confirm({ title: say.leave, text: say.leaveText, yes: say.leave }))) leave();
  }
  return (
    <>
      <button type="button" class="button" onClick={ask}>
        {say.leave}
      </button>
      {isChoosing && (
        <Dialog title={say.whoLeaves} onClose={() => setChoosing(false)}>
          {!isLobby && <p>{say.whoLeavesText}</p>}
          {people.map((seat) => (
            <button key={seat} type="button" class="button" onClick={() => leave(seat)}>
              {seatName(view.players, seat)}
            </button>
          ))}
          <button type="button" class="button" onClick={() => leave()}>
            {say.everybodyHere}
          </button>
        </Dialog>
      )}
    </>
  );
}

export function BackToLobby({ state: { room, view } }: { state: GameState }) {
  const say = words();
  async function reopen() {
    const question = { title: say.changeTable, text: say.changeTableText, yes: say.changeTable };
    if (view.match_over || (await confirm(question))) room.ask({ type: "to_lobby", version: view.version });
  }
  if (!isHost(view)) return null;
  return (
    <button type="button" class="button" onClick={reopen}>
      {say.changeTable}
    </button>
  );
}

/** Why somebody who had a seat is watching. */
export function SeatLoss({ view }: { view: RoomView }) {
  if (!view.seat_loss) return null;
  return (
    <p class="seat-loss" role="alert">
      {words().seatLosses[view.seat_loss]}
    </p>
  );
}
