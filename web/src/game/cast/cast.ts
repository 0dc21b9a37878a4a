import { CAST, type CastName, type Level } from "../../connection/protocol";
import { isolated } from "../../language";
import { words } from "./words";

/** Any other computer is a guest: an outside program that this server offers. */
export const isCast = (level: Level): level is CastName => CAST.some(({ name }) => name === level);

export const isGuest = (level: Level | null): boolean => level !== null && !isCast(level);

export const computerName = (level: Level): string =>
  isCast(level) ? words().cast[level][0] : isolated(level);

/** One sentence on how it plays. */
export const computerLine = (level: Level): string =>
  isCast(level) ? words().cast[level][1] : words().guestLine;

/** A guest has none, and says so in its place. */
export const computerRating = (level: Level): number | string =>
  CAST.find(({ name }) => name === level)?.rating ?? words().guest;

/** A drop-down is as wide as its longest option. Versions of a program tend to differ at the end. */
const optionName = (level: Level): string =>
  computerName(level.length > 12 ? `${level.slice(0, 6)}…${level.slice(-5)}` : level);

/** For a drop-down: the cast, weakest first, and then these guests. */
export const levelOptions = (guests: readonly Level[] = []) =>
  [...new Set([...CAST.map(({ name }) => name), ...guests])].map(
    (level) => [level, `${optionName(level)} · ${computerRating(level)}`] as const,
  );
