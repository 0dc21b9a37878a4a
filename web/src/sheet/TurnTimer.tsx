/** The turn timer for a real table: a button, and the whole screen once it is pressed. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeCountdown } from "../game/durations";
import { play, unlockSoundsOnInput } from "../game/sounds";
import { isolated } from "../language";
import { stored } from "../storage";
import { Dialog } from "../ui/Dialog";
import { Select, Switch } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { rememberInHistory } from "../ui/navigation";
import { soundOn } from "../ui/preferences";
import { isTimer, paused, type Timer, takenBack, tapped, timerFor, warningSeconds } from "./timer";
import { useSecondsLeft } from "./useSecondsLeft";
import { useWakeLock } from "./useWakeLock";
import { words } from "./words";
import "./timer.css";

const saved = stored<(Timer & { game: string }) | null>("timer", 1, null, isTimer);

interface Props {
  /** Names the game that is being timed. Another game's timer begins afresh. */
  game: string;
  /** In the order of play. */
  names: readonly string[];
  /** The seats that take turns, if not all do. */
  seats?: readonly number[];
  leader?: number;
  seconds: number;
  /** More settings, shown while the timer is paused. */
  children?: ComponentChildren;
}

function TimerScreen({ onClose, ...props }: Props & { onClose: () => void }) {
  const { game, names, seats = [...names.keys()], leader = 0, seconds, children } = props;
  const ofThisGame = (kept: typeof saved.value) =>
    kept?.game === game && seats.includes(kept.seat) ? kept : timerFor(leader);
  const change = (how: (timer: Timer, now: number) => Timer) =>
    saved.update((kept) => ({ ...how(ofThisGame(kept), Date.now()), game }));
  const timer = ofThisGame(saved.value);
  const left = useSecondsLeft(timer, seconds);
  const staysAwake = useWakeLock();
  useEffect(unlockSoundsOnInput, []);

  const say = words().timer;
  const isPaused = timer.since === null;
  const isUnused = isPaused && timer.used === 0;
  const state = isPaused
    ? "paused"
    : left === 0
      ? "over"
      : left <= warningSeconds(seconds)
        ? "late"
        : "running";
  const countdown = describeCountdown(left);
  const tap = () => {
    change((now, at) => tapped(now, seats, at));
    if (saved.peek()?.since !== timer.since) play("turn");
  };
  const close = () => {
    change(paused);
    onClose();
  };
  return (
    <Dialog title={say.title} class="turn-timer" onClose={close}>
      <button
        type="button"
        class="timer-face"
        data-timer={state}
        autofocus
        onClick={tap}
        onKeyDown={(event) => event.repeat && event.preventDefault()}
      >
        <bdi class="timer-name">{names[timer.seat]}</bdi>
        <span class="timer-left" role="timer" dir="ltr" style={{ "--digits": countdown.length }}>
          {countdown}
        </span>
        <span>{isUnused ? say.begin : say.tap[state === "late" ? "running" : state]}</span>
      </button>
      <p class="unseen" role="status">
        {state === "over" ? say.tap.over : names[timer.seat]}
      </p>
      {isPaused ? (
        <div class="timer-settings">
          <Select
            label={say.whoseTurn}
            value={timer.seat}
            options={seats.map((seat) => [seat, isolated(names[seat] ?? "")] as const)}
            onChange={(seat) => change(() => timerFor(seat))}
          />
          {children}
          <Switch label={say.sound} value={soundOn.value} onChange={(on) => (soundOn.value = on)} />
          {!staysAwake && <p class="soft">{say.maySleep}</p>}
        </div>
      ) : (
        <div class="timer-buttons">
          <button type="button" class="button" disabled={!timer.before} onClick={() => change(takenBack)}>
            <Icon name="back" />
            {say.back}
          </button>
          <button type="button" class="button" onClick={() => change(paused)}>
            {say.pause}
          </button>
        </div>
      )}
    </Dialog>
  );
}

export function TurnTimer(props: Props) {
  // The history keeps it open through a reload, and in this tab alone.
  const [isOpen, setOpen] = useState(history.state?.isTiming === true);
  const show = (isTiming: boolean) => {
    rememberInHistory({ isTiming });
    setOpen(isTiming);
  };
  return (
    <>
      <button type="button" class="button" onClick={() => show(true)}>
        <Icon name="clock" />
        {words().timer.title}
      </button>
      {isOpen && <TimerScreen {...props} onClose={() => show(false)} />}
    </>
  );
}
