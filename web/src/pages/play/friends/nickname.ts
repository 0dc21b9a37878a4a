import { isText, stored } from "../../../storage";
import { words } from "./words";

export const LONGEST_NAME = 24;

/** The name that the visitor last played under. */
export const nickname = stored("name", 1, "", isText);

/** A friendly name that nobody at the table has. */
export function suggestName(taken: readonly { name: string }[]): string {
  const free = words()
    .animals.split(", ")
    .filter((animal) => !taken.some(({ name }) => name === animal));
  return free[Math.floor(Math.random() * free.length)] ?? "";
}

export function ownName(taken: readonly { name: string }[] = []): string {
  const known = nickname.peek();
  return known && !taken.some(({ name }) => name === known) ? known : suggestName(taken);
}

/** The server's test, so that the page can explain it in the visitor's language. */
export function isName(typed: string): boolean {
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(typed);
}
