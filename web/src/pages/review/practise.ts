import { describeFailure } from "../../connection/api";
import { CAST, type GameReview, type ReviewedTurn, type Situation } from "../../connection/protocol";
import { openRoom } from "../../connection/rooms";
import { rememberReview } from "../../game/practice";
import { navigate } from "../../ui/navigation";
import { toast } from "../../ui/toast";
import { words } from "./words";

/** Plays on from a turn. A room is opened here, because a practice link cannot hold house rules. */
export async function practise(review: GameReview, number: number, { rules, ...position }: Situation) {
  const { playable } = review.turns[number - 1] as ReviewedTurn;
  const strongest = CAST.findLast(({ name }) => review.players.some(({ level }) => level === name));
  const address = `${location.pathname}?turn=${number}${location.hash}`;
  try {
    const code = await openRoom({
      kind: "practice",
      ...position,
      rules: { ...rules, clock_seconds: null },
      level: strongest?.name,
    });
    const goal = playable.length > 0 ? words().toFind(playable.length) : null;
    rememberReview({ code, address, goal });
    navigate(`/t/${code}`);
  } catch (failure) {
    toast(describeFailure(failure));
  }
}
