/** Reading the names that were typed for a table. */
import { isName, isTaken, LONGEST_NAME } from "../../game/people/nickname";
import type { Player } from "./evening";

export interface NameFault {
  readonly kind: "tooFew" | "twice" | "unseen" | "tooLong";
  /** The field to mend. */
  readonly id: string | undefined;
  readonly name: string;
}

const tidied = (typed: string) =>
  typed
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "")
    .trim();

/** Empty fields are nobody. */
export const playersIn = (fields: readonly Player[]): Player[] =>
  fields.map(({ id, name }) => ({ id, name: tidied(name) })).filter(({ name }) => name);

export function faultIn(fields: readonly Player[]): NameFault | null {
  const players = playersIn(fields);
  for (const [at, player] of players.entries()) {
    if (!isName(player.name)) return { kind: "unseen", ...player };
    if ([...player.name].length > LONGEST_NAME) return { kind: "tooLong", ...player };
    if (isTaken(player.name, players.slice(0, at))) return { kind: "twice", ...player };
  }
  const empty = fields.find(({ name }) => !tidied(name));
  return players.length < 2 ? { kind: "tooFew", id: empty?.id, name: "" } : null;
}
