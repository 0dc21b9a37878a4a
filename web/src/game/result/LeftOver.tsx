import { SetView } from "../../board/StaticTiles";
import type { GameResult, RoomView } from "../../connection/protocol";
import { byColour, isJoker, numberOf } from "../../rules/tiles";
import { penalisesNeverOpening } from "../roomPolicy";
import { words } from "../words";

interface Props {
  view: RoomView;
  result: GameResult;
  seat: number;
}

export const isBlocked = ({ ending }: GameResult): boolean => ending !== "went_out" && ending !== "resigned";

/** What a rack adds up to, and how that became its score. */
export function describeRack({ view: { rules, game }, result, seat }: Props): string {
  const say = words();
  const sumOf = (at: number) =>
    (result.racks[at] ?? []).reduce(
      (sum, tile) => sum + (isJoker(tile) ? rules.joker_cost : numberOf(tile)),
      0,
    );
  const [sum, lowest] = [sumOf(seat), sumOf(result.winner)];
  const paid = -(result.scores[seat] ?? 0);
  const hasResigned = game?.resigned[seat];
  const paysInFull = hasResigned || result.ending === "went_out";
  if (paysInFull && penalisesNeverOpening(rules) && !game?.opened[seat]) return say.neverOpened;
  if (hasResigned && paid > sum) return `${say.rackSum(sum)} ${say.leastForResigning(paid)}`;
  const paysDifference = isBlocked(result) && !hasResigned && seat !== result.winner;
  return paysDifference ? `${say.rackSum(sum)} ${say.aboveWinner(sum - lowest)}` : say.rackSum(sum);
}

/** The row under a player's score: the tiles that they were left with. */
export function LeftOver(props: Props) {
  const rack = props.result.racks[props.seat] ?? [];
  if (rack.length === 0) return null;
  return (
    <tr class="left-over">
      <td colSpan={5}>
        <div>
          {props.view.game?.resigned[props.seat] && <p class="tag">{words().resigned}</p>}
          <SetView plain tiles={rack.toSorted(byColour)} size={21} />
          <p class="soft">{describeRack(props)}</p>
        </div>
      </td>
    </tr>
  );
}
