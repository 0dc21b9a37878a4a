/** The turn timer as a value. It keeps the time of day at which a turn began, so it needs no ticks to stay right. */
import type { Check } from "../storage";

/** A tap this soon after the last is the second half of a double tap. */
export const DOUBLE_TAP_MS = 700;

interface Turn {
  readonly seat: number;
  /** What the turn had used when the timer was last paused, in milliseconds. */
  readonly used: number;
}

export interface Timer extends Turn {
  /** Since when it has been running, or null while it is paused. */
  readonly since: number | null;
  /** The turn before, in case it was ended by mistake. */
  readonly before: Turn | null;
}

export const timerFor = (seat: number): Timer => ({ seat, used: 0, since: null, before: null });

// The device's clock may have been set back.
const usedAt = ({ used, since }: Timer, now: number): number => used + Math.max(0, now - (since ?? now));

export const leftOf = (timer: Timer, seconds: number, now: number): number =>
  seconds * 1000 - usedAt(timer, now);

export const paused = (timer: Timer, now: number): Timer => ({
  ...timer,
  used: usedAt(timer, now),
  since: null,
});

/** One tap starts a paused timer, and passes the turn of a running one to the next of `seats`. */
export function tapped(timer: Timer, seats: readonly number[], now: number): Timer {
  if (timer.since === null) return { ...timer, since: now };
  if (Math.abs(now - timer.since) < DOUBLE_TAP_MS) return timer;
  const seat = seats.find((each) => each > timer.seat) ?? seats[0] ?? 0;
  return { seat, used: 0, since: now, before: { seat: timer.seat, used: usedAt(timer, now) } };
}

export function takenBack(timer: Timer, now: number): Timer {
  return timer.before ? { ...timer.before, since: timer.since && now, before: null } : timer;
}

export const warningSeconds = (seconds: number): number => Math.min(10, Math.floor(seconds / 2));

export const isTimer: Check = (value) => {
  const { since, before, ...turn } = (value ?? {}) as Timer;
  const isTurn = (each?: Turn) => Number.isInteger(each?.seat) && Number.isFinite(each?.used);
  return isTurn(turn) && (before === null || isTurn(before)) && (since === null || Number.isFinite(since));
};
