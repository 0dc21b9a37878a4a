import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../ui/Icon";
import { toast } from "../../ui/toast";
import type { GameState } from "../state/useGameState";
import { setNotifications, useSubscription } from "./NotifySwitch";
import { canPush, clearNotifications, isBlocked, isOn, notifyHere } from "./subscription";
import { words } from "./words";

/** In the status line: offers notifications while a slow game waits for others, and calls a hidden tab back. */
export function TurnNotice({ state: { view, game } }: { state: GameState }) {
  const mover = game.result ? undefined : view.players[game.to_move];
  const isOwnTurn = mover?.yours === true && !mover.level;
  const others = view.players.filter((player) => player.human && !player.yours);
  const isAsking = useRef(false);
  useSubscription();

  useEffect(() => {
    const names = others.map((player) => player.name).join(", ");
    if (isOwnTurn && document.hidden) notifyHere(words().titles.turn, names, view.code).catch(() => {});
  }, [isOwnTurn]);

  useEffect(() => {
    const clear = () => void (document.hidden || clearNotifications(view.code).catch(() => {}));
    clear();
    document.addEventListener("visibilitychange", clear);
    return () => document.removeEventListener("visibilitychange", clear);
  }, []);

  async function accept() {
    if (isAsking.current) return;
    isAsking.current = true;
    await setNotifications(true);
    isAsking.current = false;
    if (isOn.peek()) toast(words().switchedOn);
  }

  const isWaiting = view.slow && game.hand && mover && !isOwnTurn;
  if (!isWaiting || isOn.value !== false || !canPush() || isBlocked()) return null;
  return (
    <button type="button" class="button chip" onClick={accept}>
      <Icon name="bell" />
      {words().offer}
    </button>
  );
}
