import type { PastTurn, Player } from "../connection/protocol";
import { isolated } from "../language";
import { words } from "./words";

interface Named {
  name: string;
  level: string | null;
  yours: boolean;
}

const isComputer = (player: Named) => !player.name && !player.yours && player.level !== null;

/** Counts the computers from 1. Null for a person's seat. */
export function computerNumber(players: readonly Named[], seat: number): number | null {
  const player = players[seat];
  return player && isComputer(player) ? players.slice(0, seat + 1).filter(isComputer).length : null;
}

/** Computers and solo players have no name of their own. */
export function seatName(players: readonly Named[], seat: number): string {
  const player = players[seat];
  if (!player || player.name) return isolated(player?.name ?? "");
  if (player.yours) return words().you;
  const number = computerNumber(players, seat);
  return number === null ? words().player : words().computerNumber(number);
}

export function ownSeats(players: readonly Named[]): number[] {
  return players.flatMap((player, seat) => (player.yours ? [seat] : []));
}

/** Whether the page may say "you" for this seat: it may not when several people share the device. */
export function isOnlyOwnSeat(players: readonly Named[], seat: number): boolean {
  return players.every((player, at) => player.yours === (at === seat));
}

/** Not connected, and with no computer standing in. */
export function isAway(player?: Player): boolean {
  return player !== undefined && !player.connected && player.level === null;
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

/** What the clock did to the player's own turn. Only an unfinished one costs more than one tile. */
export function describeTimeout({ kind, drawn }: PastTurn): string {
  const { timeUp, tiles } = words();
  if (kind !== "draw") return timeUp[kind === "lay" ? "lay" : "pass"];
  return (drawn > 1 ? timeUp.putBack : timeUp.draw)(tiles(drawn));
}

export function signed(score: number): string {
  return score > 0 ? `+${score}` : String(score).replace("-", "−");
}
