import type { GameView, PastTurn } from "./protocol";

const turn = { table: null, laid: [], drawn: 0, timed_out: false };

export const drew = (seat: number, drawn = 1): PastTurn => ({ ...turn, seat, kind: "draw", drawn });

export function laid(seat: number, tiles: string[], table = [tiles]): PastTurn {
  return { ...turn, seat, kind: "lay", laid: tiles, table };
}

/** A game of three, as seat 0 sees it. */
export function gameView(fields: Partial<GameView>): GameView {
  return {
    ...{ number: 1, commitment: "", leader: 0, lead_draw: [], first_table: [], table: [], pool: 64 },
    ...{ tile_counts: [14, 14, 14], opened: [false, false, false], to_move: 0, passes: 0 },
    resigned: [false, false, false],
    ...{ turns_from: 0, turns: [], manners: [], preview: null, clock_ms: null, idle_in_ms: 0, result: null },
    hand: { seat: 0, rack: [], drawn: [], last_drawn: [], draft: null },
    ...fields,
  };
}
