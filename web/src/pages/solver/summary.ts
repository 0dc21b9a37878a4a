import type { Question } from "../../coach/solverLinks";
import type { SolverAnswer } from "../../connection/protocol";
import { openingWorth, tableLocked } from "../../rules/judge";
import { isJoker, numberOf } from "../../rules/tiles";
import { words } from "./words";

/** Whether the player can go out, and then what they can do. */
export function summarise(
  { laid, start, table, tidiest }: Omit<SolverAnswer, "steps">,
  { opened, rules }: Pick<Question, "opened" | "rules">,
): string {
  const say = words();
  if (!table)
    return `${say.no} ${opened || !rules.opening_points ? say.noMove : say.noOpening(rules.opening_points)}`;
  const untidy = tidiest ? "" : ` ${say.untidy}`;
  if (laid.length === start.rack.length) return `${say.yes} ${say.goesOut}${untidy}`;
  const position = { ...start, opened, rules };
  const shed = laid.reduce((sum, tile) => sum + (numberOf(tile) || rules.joker_cost), 0);
  // On the table a joker is worth the tile that it stands for, and on the rack its cost.
  const move = tableLocked(position)
    ? say.opens(laid.length, openingWorth(position, table))
    : (laid.some(isJoker) ? say.sheds : say.lays)(laid.length, shed);
  return `${say.no} ${move}${untidy}`;
}
