import type { Table, Tile } from "./tiles";

/** The rules that bear on one turn. The server's rule set has these fields and more. */
export interface TurnRules {
  readonly opening_points: number;
  readonly play_on: boolean;
  readonly joker_rule: "free" | "exact";
  /** False where the table has switched the bulb off. */
  readonly bulb?: boolean;
}

export const STANDARD: TurnRules = { opening_points: 30, play_on: false, joker_rule: "free" };

/** What one player faces at the start of a turn. */
export interface Position {
  readonly table: Table;
  readonly rack: readonly Tile[];
  readonly opened: boolean;
  readonly rules: TurnRules;
}
