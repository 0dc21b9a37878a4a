import { useEffect, useState } from "preact/hooks";
import type { Room } from "../../connection/room";
import { Icon } from "../../ui/Icon";
import { describeCountdown, UNITS } from "../durations";
import { play } from "../sounds";
import { announce } from "../state/announcements";
import type { GameState } from "../state/useGameState";
import { words } from "../words";

const WARNING_SECONDS = 10;

/** The whole seconds left of `ms`, a time in the room's last view. Renders again when its display would change. */
export function useCountdown(room: Room, ms: number | null): number | null {
  const [, setTicks] = useState(0);
  const left = ms === null ? null : Math.max(0, room.receivedAt + ms - performance.now());
  useEffect(() => {
    if (!left) return;
    const step = 1000 * (left > 1000 * UNITS.hour ? UNITS.minute : 1);
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), (left % step) + 1);
    return () => clearTimeout(timer);
  });
  return left === null ? null : Math.ceil(left / 1000);
}

/** Drains along the lower edge of its parent. The clock in the top bar says the same in figures. */
export function TimeBar({ state: { room, view, game, isLive } }: { state: GameState }) {
  const seconds = useCountdown(room, game.result ? null : game.clock_ms);
  const whole = view.rules.clock_seconds;
  if (seconds === null || !whole || !isLive || (view.slow && seconds > UNITS.hour)) return null;
  return (
    <span class={seconds <= WARNING_SECONDS ? "time-bar low" : "time-bar"}>
      <span key={game.turns.length} style={{ scale: `${Math.min(1, seconds / whole)} 1` }} />
    </span>
  );
}

export function Clock({ state }: { state: GameState }) {
  const { room, game, isOwnTurn } = state;
  const seconds = useCountdown(room, game.result ? null : game.clock_ms);
  const isLow = seconds !== null && seconds <= WARNING_SECONDS;
  useEffect(() => {
    if (!isLow || !isOwnTurn) return;
    play("hurry");
    announce(words().hurry(seconds));
  }, [isLow && isOwnTurn]);
  if (seconds === null) return null;
  return (
    <p class={isLow ? "clock low" : "clock"} role="timer" aria-label={words().timeLeft}>
      <Icon name="clock" />
      {describeCountdown(seconds)}
    </p>
  );
}
