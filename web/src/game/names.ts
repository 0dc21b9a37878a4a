import type { Level, PastTurn, Player, RoomView } from "../connection/protocol";
import { isolated } from "../language";
import { computerName, isGuest } from "./cast/cast";
import { words as castWords } from "./cast/words";
import { words } from "./words";

export interface Named {
  name: string;
  level: Level | null;
  yours: boolean;
}

/** The level of a computer's own seat. Null for a person's, also while a computer stands in. */
export const ownLevel = ({ name, yours, level }: Named): Level | null => (name || yours ? null : level);

/** Tells computers of one kind apart, counting from 1. Null if the seat needs no number. */
export function computerNumber(players: readonly Named[], seat: number): number | null {
  const levels = players.map(ownLevel);
  const alike = levels.flatMap((level, at) => (level && level === levels[seat] ? [at] : []));
  return alike.length > 1 ? alike.indexOf(seat) + 1 : null;
}

/** Without a computer's mark, which the caller must show. Computers and solo players bring no name. */
export function plainName(players: readonly Named[], seat: number): string {
  const player = players[seat];
  if (!player || player.name) return isolated(player?.name ?? "");
  if (player.yours) return words().you;
  if (!player.level) return words().player;
  return `${computerName(player.level)} ${computerNumber(players, seat) ?? ""}`.trim();
}

/** The words that say that a computer plays a seat. */
export function computerMark(player: Named): string | null {
  if (isGuest(player.level)) return castWords().guestComputer;
  return player.level && (ownLevel(player) ? castWords().computer : words().standIn);
}

/** For a sentence: "Ann", "Radio 2 (computer)" or "Ann (computer plays)". */
export function seatName(players: readonly Named[], seat: number): string {
  const mark = players[seat] && computerMark(players[seat]);
  return plainName(players, seat) + (mark ? ` (${mark})` : "");
}

export function ownSeats(players: readonly Named[]): number[] {
  return players.flatMap((player, seat) => (player.yours ? [seat] : []));
}

/** Whether the page may say "you" for this seat: it may not when several people share the device. */
export function isOnlyOwnSeat(players: readonly Named[], seat: number): boolean {
  return players.every((player, at) => player.yours === (at === seat));
}

/** Not connected, and with no computer standing in. */
export function isAway({ slow }: RoomView, player?: Player): boolean {
  return !slow && player !== undefined && !player.connected && player.level === null;
}

/** A few words such as "laid 3". */
export function describeTurn(turn: PastTurn): string {
  const say = words();
  const action = {
    lay: say.laid(turn.laid.length),
    draw: say.drew(turn.drawn),
    pass: say.passed,
    resign: say.resigned,
  }[turn.kind];
  return turn.timed_out ? `${action} (${say.timedOut})` : action;
}

/** What the clock did to a seat's last turns, as many as it ended in a row. An unfinished one costs three tiles. */
export function describeTimeouts(turns: readonly PastTurn[], seat: number): string {
  const { timeUp, tiles } = words();
  const own = turns.filter((turn) => turn.seat === seat);
  const missed = own.slice(own.findLastIndex((turn) => !turn.timed_out) + 1);
  const drawn = missed.reduce((sum, turn) => sum + turn.drawn, 0);
  if (missed.length > 1 && drawn > 0) return timeUp.several(missed.length, tiles(drawn));
  const kind = missed.at(-1)?.kind;
  if (kind !== "draw") return timeUp[kind === "lay" ? "lay" : "pass"];
  return (drawn > 1 ? timeUp.putBack : timeUp.draw)(tiles(drawn));
}

export function signed(score: number): string {
  return score > 0 ? `+${score}` : String(score).replace("-", "−");
}
