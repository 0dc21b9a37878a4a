/** Giving a game up, and what the page says first. */
import type { GameView, RoomView } from "../connection/protocol";
import { describeRefusal } from "../connection/refusals";
import { confirm } from "../ui/confirm";
import { toast } from "../ui/toast";
import { isOnlyOwnSeat, ownSeats, seatName } from "./names";
import { roomPolicy } from "./roomPolicy";
import type { GameState } from "./state/useGameState";
import { words } from "./words";

/** Until then, giving the game up only calls it off. */
export function hasHadTurn({ turns }: GameView, seat: number): boolean {
  return turns.some((turn) => turn.seat === seat && turn.kind !== "resign");
}

/** The seats at this device that can still resign. */
export function seatsStillIn(view: RoomView, game: GameView): number[] {
  return game.result ? [] : ownSeats(view.players).filter((seat) => !game.resigned[seat]);
}

/** At an event no game is called off, or a bad rack could be swapped. */
export const mustPlayFirst = ({ view, game }: GameState, seat: number): boolean =>
  view.event !== undefined && !hasHadTurn(game, seat);

export function describeGivingUp(view: RoomView, game: GameView, seat: number): string {
  const say = words();
  if (!hasHadTurn(game, seat)) return say.onlyCalledOff;
  const isRated = roomPolicy(view).isRated && isOnlyOwnSeat(view.players, seat);
  return isRated ? say.ratedLoss : say.unratedLoss;
}

export async function resign(state: GameState, seat: number): Promise<void> {
  const { room, view, game, playback } = state;
  const say = words();
  const isBegun = hasHadTurn(game, seat);
  const agreed = await confirm({
    title: isOnlyOwnSeat(view.players, seat)
      ? say.abandonTitle
      : say.resignsTitle(seatName(view.players, seat)),
    text: describeGivingUp(view, game, seat),
    yes: isBegun ? say.resign : say.callOff,
    no: say.keepPlaying,
  });
  if (!agreed) return;
  // Others may have moved meanwhile. That changes nothing, as long as what was agreed to still holds.
  for (let tried = -1; ; ) {
    const now = room.view.peek();
    if (now?.game?.number !== game.number || now.game.result || now.version === tried) return;
    if (hasHadTurn(now.game, seat) !== isBegun) return resign({ ...state, view: now, game: now.game }, seat);
    tried = now.version;
    const refusal = await room.connection.send({ type: "resign", version: tried, seat });
    if (!refusal) return playback.skip();
    if (refusal.code !== "stale") return toast(describeRefusal(refusal));
  }
}
