import type { GameResult, GameView, PastTurn } from "../../connection/protocol";
import { type Table, type Tile, without } from "../../rules/tiles";

/** A game as it stood after some of its turns. The page shows turns one by one, so it can lag the server. */
export interface Snapshot {
  readonly turns: readonly PastTurn[];
  readonly table: Table;
  readonly pool: number;
  readonly tileCounts: readonly number[];
  readonly opened: readonly boolean[];
  readonly toMove: number;
  readonly rack: readonly Tile[];
  readonly drawn: readonly Tile[];
  readonly result: GameResult | null;
}

export function tableAfter(game: GameView, turns: number): Table {
  return game.turns.findLast((turn, index) => index < turns && turn.table)?.table ?? game.first_table;
}

/** Takes back all but the first `shown` turns. At most one of those taken back may be the visitor's. */
export function snapshotAfter(game: GameView, shown: number): Snapshot {
  const turns = game.turns.slice(0, shown);
  const later = game.turns.slice(shown);
  // A resignation may come out of turn, and moves no tile.
  const moves = later.filter((turn) => turn.kind !== "resign");
  const laterOf = (seat: number) => moves.filter((turn) => turn.seat === seat);
  const lays = (list: PastTurn[], seat: number) => list.some((turn) => turn.seat === seat && turn.table);
  const { rack = [], drawn = [], seat = -1 } = game.hand ?? {};
  const [own] = laterOf(seat);
  return {
    turns,
    table: later.length ? tableAfter(game, shown) : game.table,
    pool: later.reduce((pool, turn) => pool + turn.drawn, game.pool),
    tileCounts: game.tile_counts.map((count, at) =>
      laterOf(at).reduce((sum, turn) => sum + turn.laid.length - turn.drawn, count),
    ),
    opened: game.opened.map((has, at) => has && (lays(turns, at) || !lays(later, at))),
    toMove: moves[0]?.seat ?? game.to_move,
    rack: own ? [...without(rack, drawn), ...own.laid] : rack,
    drawn: own ? [] : drawn,
    result: later.length ? null : game.result,
  };
}

/** The table as `seat` last left it. For someone without a seat, the table before the last turn. */
export function tableLeftBy(game: GameView, shown: number, seat: number | null): Table {
  if (seat === null) return tableAfter(game, shown - 1);
  return tableAfter(game, game.turns.findLastIndex((turn, index) => index < shown && turn.seat === seat) + 1);
}
