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

/** The most telling of `inARow` turns of one seat that had the same thing wrong with them. */
export interface Moment {
  readonly number: number;
  readonly interest: number;
  readonly inARow: number;
}

type JudgedTurn = Pick<ReviewedTurn, "seat" | "finding" | "interest">;

function momentsOf(turns: readonly JudgedTurn[], estimates: Estimates, seat: number): Moment[] {
  const moments: Moment[] = [];
  let lastKind = "";
  for (const [index, turn] of turns.entries()) {
    if (turn.seat !== seat) continue;
    const estimate = estimates.get(index + 1);
    const kind = estimate?.is_clear ? "clear_loss" : turn.finding;
    const own = { number: index + 1, interest: Math.max(turn.interest, estimate?.interest ?? 0) };
    const streak = kind === lastKind ? moments.pop() : undefined;
    const telling = streak && streak.interest >= own.interest ? streak : own;
    moments.push({ ...telling, inARow: (streak?.inARow ?? 0) + 1 });
    lastKind = kind;
  }
  return moments;
}

/** The seat's moments that are most worth a look, the weightiest first. */
export function worthALook(turns: readonly JudgedTurn[], estimates: Estimates, seat: number): Moment[] {
  return momentsOf(turns, estimates, seat)
    .filter(({ interest }) => interest > 0)
    .sort((a, b) => b.interest - a.interest)
    .slice(0, TURNS_WORTH_A_LOOK);
}

export function isMistake(turn: ReviewedTurn, estimate: TurnEstimate | undefined): boolean {
  return turn.finding === "missed_win" || estimate?.is_mistake === true;
}
