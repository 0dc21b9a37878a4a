/** Who plays a seat: standing in, taking back and leaving. */

import { useCountdown } from "../../../game/bar/Clock";
import type { GameState } from "../../../game/state/useGameState";
import { confirm } from "../../../ui/confirm";
import { Icon } from "../../../ui/Icon";
import { navigate } from "../../../ui/navigation";
import { type AtTable, isHost } from "./PlayerRow";
import { words } from "./words";

/** The seats that the visitor may hand to a computer: those of absent players, and of an idle one. */
export function useAbsentSeats({ room, view, game }: GameState): number[] {
  const isIdle = useCountdown(room, game.result ? null : game.idle_in_ms) === 0;
  if (!game.hand) return [];
  return view.players.flatMap(({ human, level, yours, connected }, seat) =>
    human && !level && !yours && (!connected || (isIdle && seat === game.to_move)) ? [seat] : [],
  );
}

export function HandOver({ room, seat }: Pick<AtTable, "room"> & { seat: number }) {
  return (
    <button type="button" class="button chip" onClick={() => room.ask({ type: "hand_over", seat })}>
      <Icon name="computer" />
      {words().handOver}
    </button>
  );
}

export function TakeBack({ state: { room, view } }: { state: GameState }) {
  if (!view.players.some((player) => player.yours && player.level)) return null;
  return (
    <span class="callout">
      <span role="status">{words().playsForYou}</span>
      <button type="button" class="button primary" onClick={() => room.ask({ type: "take_back" })}>
        {words().takeBack}
      </button>
    </span>
  );
}

/** In the status line: gets a game going that waits for someone. */
export function StandIn({ state }: { state: GameState }) {
  const { room, game } = state;
  const absent = useAbsentSeats(state);
  return !game.result && absent.includes(game.to_move) ? <HandOver room={room} seat={game.to_move} /> : null;
}

export function Leave({ room, view }: AtTable) {
  const say = words();
  async function leave() {
    const agreed =
      view.phase === "lobby" || (await confirm({ title: say.leave, text: say.leaveText, yes: say.leave }));
    if (agreed && (await room.ask({ type: "leave" }))) navigate("/");
  }
  return (
    <button type="button" class="button" onClick={leave}>
      {say.leave}
    </button>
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
