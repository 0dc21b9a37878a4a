import { useEffect, useState } from "preact/hooks";
import { describeCountdown } from "../../game/durations";
import { words as gameWords } from "../../game/words";
import type { EventProps, LiveEvent } from "./WithEvent";
import { words } from "./words";

const TICK_MS = 250;

export const secondsLeft = ({ view, skew }: LiveEvent): number =>
  Math.max(0, Math.ceil((view.ends_at ?? 0) - skew - Date.now() / 1000));

/** Of the round. */
export function TimeLeft({ event }: EventProps) {
  const [, setShown] = useState(0);
  useEffect(() => {
    const ticks = setInterval(() => setShown(secondsLeft(event)), TICK_MS);
    return () => clearInterval(ticks);
  }, [event.view]);
  if (event.view.ends_at === null) return null;
  const left = secondsLeft(event);
  return (
    <bdi class={left ? "time-left" : "time-left is-up"} role="timer" aria-label={gameWords().timeLeft}>
      {left ? describeCountdown(left) : words().timeIsUp}
    </bdi>
  );
}
