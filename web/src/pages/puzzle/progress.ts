/** What this browser remembers of its puzzles. */
import { linkTo } from "../../coach/puzzleLinks";
import type { PuzzleView } from "../../connection/protocol";
import type { Table } from "../../rules/tiles";
import { isText, load, save, stored } from "../../storage";
import { afterPuzzle, NEWCOMER_RATING, skill } from "./skill";
import { extended, streak } from "./streak";

const MOST_SOLVED = 100;
const MOST_ATTEMPTS = 12;
const MOST_DAYS = 3;

/** How much has been given away, and what a solution then scores. */
const SCORES = { none: 1, sets: 0.5, step: 0.25, answer: 0 };
export type Help = keyof typeof SCORES;

export interface Attempt {
  readonly link: string;
  readonly help: Help;
  readonly draft?: string;
  readonly solution?: Table;
  /** What it did to the visitor's rating. A puzzle does that once. */
  readonly change?: number;
}

const isTexts = (value: unknown) => Array.isArray(value) && value.every(isText);
const isAttempts = (value: unknown) =>
  Array.isArray(value) && value.every((each) => isText(each?.link) && each.help in SCORES);

/** The links of the puzzles solved lately. */
export const solvedLinks = stored<string[]>("puzzle.solved", 1, [], isTexts);
/** The latest days whose puzzle was opened on that day. It counts for the streak whenever it is finished. */
export const daysOpened = stored<string[]>("puzzle.days", 1, [], isTexts);
const attempts = stored<Attempt[]>("puzzle.attempts", 1, [], isAttempts);

const withFirst = (text: string, most: number) => (texts: string[]) =>
  [text, ...texts.filter((old) => old !== text)].slice(0, most);

export function attemptAt(link: string, all = attempts.value): Attempt {
  const known = all.find((each) => each.link === link);
  if (known) return known;
  // The first release kept one draft, under a key of its own.
  const [of, draft] = load<string[]>("puzzle.draft", 1, isTexts) ?? [];
  return { link, help: "none", draft: of === link ? draft : undefined };
}

export function noteAttempt(link: string, news: Partial<Attempt>): void {
  attempts.update((all) =>
    [{ ...attemptAt(link, all), ...news }, ...all.filter((each) => each.link !== link)].slice(
      0,
      MOST_ATTEMPTS,
    ),
  );
}

export function noteOpened(puzzle: PuzzleView): void {
  const { day, today } = puzzle;
  if (day !== today) return;
  daysOpened.update(withFirst(day, MOST_DAYS));
  if (solvedLinks.value.includes(linkTo(puzzle))) streak.update((now) => extended(now, day));
}

export function noteSolved(puzzle: PuzzleView, solution: Table): void {
  const { day } = puzzle;
  const link = linkTo(puzzle);
  noteAttempt(link, { solution, draft: "" });
  rate(puzzle);
  solvedLinks.update(withFirst(link, MOST_SOLVED));
  if (day && daysOpened.value.includes(day)) streak.update((now) => extended(now, day));
}

export function noteHelp(puzzle: PuzzleView, help: Help): void {
  noteAttempt(linkTo(puzzle), { help });
  if (help === "answer") rate(puzzle);
}

function rate(puzzle: PuzzleView): void {
  const link = linkTo(puzzle);
  const { help, change } = attemptAt(link);
  if (!puzzle.level || change !== undefined || solvedLinks.value.includes(link)) return;
  skill.update((now) => {
    const before = now ?? { rating: NEWCOMER_RATING, puzzles: 0 };
    const after = afterPuzzle(before, puzzle.rating, SCORES[help]);
    noteAttempt(link, { change: after.rating - before.rating });
    return after;
  });
}

/** Numbers in a row never repeat a puzzle, so each level, and the stream, is simply counted up. */
export function takeSeed(series: string): number {
  const seed = (load<number>(`puzzle.seed.${series}`, 1, Number.isSafeInteger) ?? randomStart()) + 1;
  save(`puzzle.seed.${series}`, 1, seed);
  return seed;
}

/** Also gives new puzzles to a browser that can store nothing. */
const randomStart = () => Math.floor(Math.random() * 9000);
