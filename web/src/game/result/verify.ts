// Not crypto.subtle: browsers withhold that from pages on plain HTTP.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { GameResult, GameView, TableRules } from "../../connection/protocol";
import type { Tile } from "../../rules/tiles";
import { fullSet } from "../box";

const sameTiles = (a: Tile[], b: Tile[]) => a.toSorted().join() === b.toSorted().join();

/** Whether dealing and drawing from the shuffle gives each seat just the tiles that it laid or still holds. */
function accountsForRacks({ turns }: GameView, { shuffle, racks }: GameResult): boolean {
  const turnsOf = (seat: number) => turns.filter((turn) => turn.seat === seat);
  const held = racks.map((rack, seat) => [...rack, ...turnsOf(seat).flatMap((turn) => turn.laid)]);
  const pool = [...shuffle];
  const received = held.map((tiles, seat) =>
    pool.splice(
      0,
      turnsOf(seat).reduce((dealt, turn) => dealt - turn.drawn, tiles.length),
    ),
  );
  for (const turn of turns) received[turn.seat]?.push(...pool.splice(0, turn.drawn));
  return held.every((tiles, seat) => sameTiles(tiles, received[seat] ?? []));
}

/** Whether the revealed shuffle is the promised one, is a whole box of tiles, and is what was played. */
export function isFairDeal(
  commitment: string,
  game: GameView,
  result: GameResult,
  rules: TableRules,
): boolean {
  return (
    bytesToHex(sha256(utf8ToBytes(`${result.salt}:${result.shuffle.join(" ")}`))) === commitment &&
    sameTiles([...result.shuffle, ...game.first_table.flat()], fullSet(rules)) &&
    accountsForRacks(game, result)
  );
}
