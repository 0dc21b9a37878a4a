import type { GameReview, ReviewedTurn, Situation, TurnEstimate } from "../../connection/protocol";
import { byColour, type Tile, without } from "../../rules/tiles";

const TURNS_WORTH_A_LOOK = 3;

/** Every tile's place at one moment. Frame 0 is the deal, and frame N follows turn N. */
export interface Frame {
  readonly table: Tile[][];
  readonly racks: Tile[][];
  readonly opened: boolean[];
}

/** Turns are numbered from 1, as the player sees them. */
export type Estimates = ReadonlyMap<number, TurnEstimate>;

export function after(frame: Frame, turn: Pick<ReviewedTurn, "seat" | "table" | "laid" | "drawn">): Frame {
  const rack = [...without(frame.racks[turn.seat] ?? [], turn.laid), ...turn.drawn].sort(byColour);
  return {
    table: turn.table ?? frame.table,
    racks: frame.racks.with(turn.seat, rack),
    opened: turn.table ? frame.opened.with(turn.seat, true) : frame.opened,
  };
}

export function framesOf({ table, racks, opened, turns }: GameReview): Frame[] {
  let frame: Frame = { table, racks: racks.map((rack) => rack.toSorted(byColour)), opened };
  const frames = [frame];
  for (const turn of turns) {
    frame = after(frame, turn);
    frames.push(frame);
  }
  return frames;
}

export function situationOf({ rules }: GameReview, { table, racks, opened }: Frame, seat: number): Situation {
  return { table, rack: racks[seat] ?? [], opened: opened[seat] ?? true, rules };
}

/** The numbers of the seat's turns that are most worth a look, in the order of play. */
export function worthALook(turns: readonly ReviewedTurn[], estimates: Estimates, seat: number): number[] {
  return turns
    .map((turn, index) => ({
      number: index + 1,
      interest: turn.seat === seat ? Math.max(turn.interest, estimates.get(index + 1)?.interest ?? 0) : 0,
    }))
    .filter(({ interest }) => interest > 0)
    .sort((a, b) => b.interest - a.interest)
    .slice(0, TURNS_WORTH_A_LOOK)
    .map(({ number }) => number)
    .sort((a, b) => a - b);
}

export function isMistake(turn: ReviewedTurn, estimate: TurnEstimate | undefined): boolean {
  return turn.finding === "missed_win" || estimate?.is_mistake === true;
}
