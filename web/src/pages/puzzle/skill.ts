/** The visitor's puzzle rating, which is on the scale of the puzzles and the computers. */
import { stored } from "../../storage";

export interface Skill {
  readonly rating: number;
  readonly puzzles: number;
}

const TEN_TO_ONE = 400;
const [FIRST_SWING, LAST_SWING] = [300, 60];
const [LOWEST, HIGHEST] = [300, 3000];
/** A puzzle this far below one's rating is solved about two times in three. */
const COMFORT = 100;

export const NEWCOMER_RATING = 900;

const isSkill = (value: unknown) =>
  Number.isInteger((value as Skill)?.rating) && Number.isInteger((value as Skill).puzzles);

export const skill = stored<Skill | null>("puzzle.skill", 1, null, isSkill);

export const ratingToAskFor = ({ rating }: Skill): number => rating - COMFORT;

/** Elo's rule, with large steps at first. `score` is 1 for a solution without help, and 0 for none. */
export function afterPuzzle({ rating, puzzles }: Skill, puzzleRating: number, score: number): Skill {
  const expected = 1 / (1 + 10 ** ((puzzleRating - rating) / TEN_TO_ONE));
  const swing = Math.max(LAST_SWING, FIRST_SWING / Math.sqrt(puzzles + 1));
  const moved = Math.round(rating + swing * (score - expected));
  return { rating: Math.min(HIGHEST, Math.max(LOWEST, moved)), puzzles: puzzles + 1 };
}
