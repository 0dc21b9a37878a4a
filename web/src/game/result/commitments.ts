/** The hash that each game showed when this browser first saw it, to hold the server to at the end. */
import { load, save } from "../../storage";

type Commitments = [game: string, commitment: string][];

const FORMAT = 1;
const MOST = 30;

export function firstCommitment(code: string, game: { number: number; commitment: string }): string {
  const key = `${code}:${game.number}`;
  const seen = load<Commitments>(
    "commitments",
    FORMAT,
    (list) => Array.isArray(list) && list.every(Array.isArray),
  );
  const known = seen?.find(([name]) => name === key);
  if (!known) save("commitments", FORMAT, [[key, game.commitment], ...(seen ?? [])].slice(0, MOST));
  return known?.[1] ?? game.commitment;
}
