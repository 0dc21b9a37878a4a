import { useEffect, useReducer } from "preact/hooks";
import { play, type Sound } from "../game/sounds";
import { leftOf, type Timer, warningSeconds } from "./timer";

const TICK_MS = 200;

function soundAt(left: number, seconds: number): Sound | null {
  if (left === 0) return "alarm";
  return left === warningSeconds(seconds) ? "warning" : left <= 3 && left > 0 ? "hurry" : null;
}

/** The whole seconds that the turn has left. It sounds the warnings as they fall due. */
export function useSecondsLeft(timer: Timer, seconds: number): number {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const leftNow = () => Math.ceil(leftOf(timer, seconds, Date.now()) / 1000);
  useEffect(() => {
    if (timer.since === null) return;
    let shown = leftNow();
    const ticks = setInterval(() => {
      const left = leftNow();
      if (left === shown) return;
      // A hidden tab ticks once a second at best, and may skip one. A warning that was slept through is dropped.
      const sound = soundAt(left, seconds) ?? (shown - left > 1 ? soundAt(left + 1, seconds) : null);
      if (sound) play(sound);
      shown = left;
      redraw();
    }, TICK_MS);
    return () => clearInterval(ticks);
  }, [timer, seconds]);
  return Math.max(0, leftNow());
}
