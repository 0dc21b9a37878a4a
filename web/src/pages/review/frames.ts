import type { GameReview, ReviewedTurn, Situation } from "../../connection/protocol";
import { byColour, type Tile, without } from "../../rules/tiles";

/** Every tile's place at one moment. Frame 0 is the deal, and frame N follows turn N. */
export interface Frame {
  readonly table: Tile[][];
  readonly racks: Tile[][];
  readonly opened: boolean[];
  readonly resigned: number[];
}

function after(frame: Frame, turn: ReviewedTurn): Frame {
  const rack = [...without(frame.racks[turn.seat] ?? [], turn.laid), ...turn.drawn].sort(byColour);
  return {
    table: turn.table ?? frame.table,
    racks: frame.racks.with(turn.seat, rack),
    opened: turn.table ? frame.opened.with(turn.seat, true) : frame.opened,
    resigned: turn.finding === "resigned" ? [...frame.resigned, turn.seat] : frame.resigned,
  };
}

export function framesOf({ table, racks, opened, turns }: GameReview): Frame[] {
  let frame: Frame = { table, racks: racks.map((rack) => rack.toSorted(byColour)), opened, resigned: [] };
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
