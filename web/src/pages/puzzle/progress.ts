/** What this browser remembers of its puzzles. Days are the server's, in UTC, so they are the same for all. */
import { isText, load, save, stored } from "../../storage";

const DAY_MS = 86_400_000;
const MOST_REMEMBERED = 100;

export interface Streak {
  /** The last day whose puzzle was solved on that day. */
  readonly day: string;
  readonly length: number;
}

const isStreak = (value: unknown) =>
  isText((value as Streak)?.day) && Number.isInteger((value as Streak).length);
const isTexts = (value: unknown) => Array.isArray(value) && value.every(isText);

export const streak = stored<Streak>("puzzle.streak", 1, { day: "", length: 0 }, isStreak);
/** The links of the puzzles solved lately. */
export const solvedLinks = stored<string[]>("puzzle.solved", 1, [], isTexts);

/** A streak lives until a whole day has passed without a solution. */
export function streakOn(today: string, { day, length }: Streak): number {
  return Date.parse(today) - Date.parse(day) <= DAY_MS ? length : 0;
}

export function extended(before: Streak, today: string): Streak {
  return before.day >= today ? before : { day: today, length: streakOn(today, before) + 1 };
}

export function noteSolved(link: string, day: string | null, today: string): void {
  solvedLinks.value = [link, ...solvedLinks.value.filter((old) => old !== link)].slice(0, MOST_REMEMBERED);
  if (day === today) streak.value = extended(streak.value, today);
}

/** Seeds in a row never repeat a puzzle, so each level is simply counted up. */
export function takeSeed(level: string): number {
  const seed = (load<number>(`puzzle.seed.${level}`, 1, Number.isSafeInteger) ?? randomStart()) + 1;
  save(`puzzle.seed.${level}`, 1, seed);
  return seed;
}

/** Also gives new puzzles to a browser that can store nothing. */
const randomStart = () => Math.floor(Math.random() * 9000);

export function savedDraft(link: string): string | undefined {
  const [of, draft] = load<string[]>("puzzle.draft", 1, isTexts) ?? [];
  return of === link ? draft : undefined;
}

export function saveDraft(link: string, draft: string): void {
  save("puzzle.draft", 1, [link, draft]);
}
