import { isBoolean, stored } from "../storage";

/** Whether the visitor has played a turn or taken the lesson, and so needs no invitation to it. */
export const knowsTheGame = stored("played", 1, false, isBoolean);
