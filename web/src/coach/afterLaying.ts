import { laidTiles } from "../rules/judge";
import type { Position } from "../rules/position";
import { type Table, without } from "../rules/tiles";

/** The position once the table has become `table`. */
export function afterLaying(position: Position, table: Table): Position {
  return { ...position, table, rack: without(position.rack, laidTiles(position, table)), opened: true };
}
