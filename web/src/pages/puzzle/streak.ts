/** The days in a row whose puzzles were solved. Days are the server's, in UTC, so they are the same for all. */
import { isText, stored } from "../../storage";

const DAY_MS = 86_400_000;

interface Run {
  /** The last day. */
  readonly day: string;
  readonly length: number;
}

export interface Streak extends Run {
  /** The run before a gap, which a puzzle that is still open in another tab may close. */
  readonly earlier?: Run;
}

const isRun = (value: unknown) => isText((value as Run)?.day) && Number.isInteger((value as Run).length);

export const streak = stored<Streak>("puzzle.streak", 1, { day: "", length: 0 }, isRun);

export const daysBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** A streak lives until a whole day has passed without a solution. */
export function streakOn(today: string, { day, length }: Run): number {
  return daysBetween(day, today) <= 1 ? length : 0;
}

/** The streak once the puzzle of `day` is solved, be that before or after those of later days. */
export function extended(before: Streak, day: string): Streak {
  const { earlier, ...latest } = before;
  if (day > latest.day) {
    const length = streakOn(day, latest) + 1;
    return { day, length, earlier: length > 1 ? earlier : latest };
  }
  if (daysBetween(day, latest.day) !== latest.length) return before;
  return { day: latest.day, length: latest.length + 1 + (earlier ? streakOn(day, earlier) : 0) };
}
