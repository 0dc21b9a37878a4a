import { CAST, type Level } from "../../connection/protocol";
import { words } from "./words";

export const computerName = (level: Level): string => words().cast[level][0];

/** One sentence on how it plays. */
export const computerLine = (level: Level): string => words().cast[level][1];

export const computerRating = (level: Level): number => CAST.find(({ name }) => name === level)?.rating ?? 0;

/** For a drop-down, weakest first. */
export const levelOptions = () =>
  CAST.map(({ name, rating }) => [name, `${computerName(name)} · ${rating}`] as const);
