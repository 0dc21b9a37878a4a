import { isText, stored } from "../../storage";
import { words } from "./words";

export const LONGEST_NAME = 24;

type Players = readonly { name: string }[];

/** The name that the visitor last played under. */
export const nickname = stored("name", 1, "", isText);

/** Looser than the server's comparison, so that no name that passes here is refused there. */
const look = (name: string) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .toUpperCase()
    .replace(/[^\p{L}\p{N}\p{P}\p{S}]|\p{Default_Ignorable_Code_Point}|\u2800/gu, "");

export const isTaken = (name: string, players: Players): boolean =>
  players.some((player) => look(player.name) === look(name));

/** A friendly name that nobody at the table has. */
export function suggestName(players: Players): string {
  const free = words()
    .animals.split(", ")
    .filter((animal) => !isTaken(animal, players));
  return free[Math.floor(Math.random() * free.length)] ?? "";
}

export function ownName(players: Players = []): string {
  const known = nickname.peek();
  return isName(known) && !isTaken(known, players) ? known : suggestName(players);
}

/** The server's test, so that the page can explain it in the visitor's language. */
export const isName = (typed: string): boolean => look(typed) !== "";
