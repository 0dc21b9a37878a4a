/** Handing a person's seat to a computer, and taking it back. */
import { useEffect, useRef } from "preact/hooks";
import type { Player } from "../../../connection/protocol";
import { useCountdown } from "../../../game/bar/Clock";
import { describeCountdown } from "../../../game/durations";
import { ownSeats, plainName } from "../../../game/names";
import type { GameState } from "../../../game/state/useGameState";
import { confirm, withdrawQuestion } from "../../../ui/confirm";
import { Icon } from "../../../ui/Icon";
import type { AtTable } from "./PlayerRow";
import { words } from "./words";

type AtSeat = AtTable & { seat: number };

function HandOverButton({ room, view, seat, wait }: AtSeat & { wait: number }) {
  const say = words();
  const isAsking = useRef(false);
  // The player has come back, or has moved.
  useEffect(() => () => void (isAsking.current && withdrawQuestion()), [wait > 0]);
  async function ask() {
    const name = plainName(view.players, seat);
    isAsking.current = true;
    const agreed = await confirm({
      title: say.handOverTitle(name),
      text: say.handOverText,
      yes: say.handOver,
    });
    isAsking.current = false;
    if (agreed) room.ask({ type: "hand_over", seat });
  }
  return (
    <button type="button" class="button chip" disabled={wait > 0} onClick={ask}>
      <Icon name="computer" />
      {wait > 0 ? `${say.handOver} (${describeCountdown(wait)})` : say.handOver}
    </button>
  );
}

/** For a player who is away it counts down their time to come back. For an idle one it appears when that is up. */
export function HandOver(props: AtSeat) {
  const { room, view, seat } = props;
  const { yours, connected, hand_over_in_ms } = view.players[seat] as Player;
  const wait = useCountdown(room, view.game?.hand && !yours ? hand_over_in_ms : null);
  return wait === null || (connected && wait > 0) ? null : <HandOverButton {...props} wait={wait} />;
}

/** In the status line: gets a game going that waits for someone. */
export function StandIn({ state: { room, view, game } }: { state: GameState }) {
  return game.result ? null : <HandOver key={game.to_move} room={room} view={view} seat={game.to_move} />;
}

export function TakeSeatBack({ room, view, seat }: AtSeat) {
  const { yours, level } = view.players[seat] as Player;
  if (!yours || !level) return null;
  return (
    <button type="button" class="button chip" onClick={() => room.ask({ type: "take_back", seat })}>
      {words().takeBack}
    </button>
  );
}

/** While somebody still plays at a shared device, the others find their way back under Players. */
export function TakeBack({ state: { room, view } }: { state: GameState }) {
  const own = ownSeats(view.players);
  if (own.length === 0 || own.some((seat) => !view.players[seat]?.level)) return null;
  return (
    <span class="callout">
      <span role="status">{words().playsForYou}</span>
      <button type="button" class="button primary" onClick={() => room.ask({ type: "take_back" })}>
        {own.length > 1 ? words().takeAllBack : words().takeBack}
      </button>
    </span>
  );
}
