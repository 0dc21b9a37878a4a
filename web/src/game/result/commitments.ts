/** The hash that each game showed when this browser first saw it, to hold the server to at the end. */
import type { GameView } from "../../connection/protocol";
import { stored } from "../../storage";

type Sighting = [game: string, commitment: string, isLate?: boolean];

const MOST = 30;
const sightings = stored<Sighting[]>(
  "commitments",
  1,
  [],
  (list) => Array.isArray(list) && list.every(Array.isArray),
);

function firstSighting(known: Sighting[], code: string, game: GameView): Sighting {
  const key = `${code}:${game.number}`;
  // Computers that lead have moved before a player's page shows the deal.
  const isLate = game.result !== null || game.turns.length >= game.tile_counts.length;
  return known.find(([name]) => name === key) ?? [key, game.commitment, isLate];
}

export function noteCommitment(code: string, game: GameView): void {
  sightings.update((known) => {
    const sighting = firstSighting(known, code, game);
    return known.includes(sighting) ? known : [sighting, ...known].slice(0, MOST);
  });
}

/** A hash that was first seen late proves nothing about the deal. */
export function firstCommitment(code: string, game: GameView): { commitment: string; isLate: boolean } {
  const [, commitment, isLate = false] = firstSighting(sightings.peek(), code, game);
  return { commitment, isLate };
}
